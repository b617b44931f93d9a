#pragma once

#include "model/model.hpp"

namespace jointlca {

/// Observed against expected counts of answer patterns, among people who answered every item.
struct PatternFit {
  double g2 = 0;
  double x2 = 0;
  double people = 0;
};

/// Uses only the patterns that were observed, however large the full table is. NaN unless the
/// indicators are all categorical, and free of covariates.
PatternFit pattern_fit(Model& model);

/// The entropy of the posterior, summed over people.
double total_entropy(Model& model);

}  // namespace jointlca
