#pragma once

#include <string_view>

#include "numeric/types.hpp"

namespace jointlca {

/// The log density of an outcome in each row of a block, with its derivatives in the linear
/// predictor and in the log of the dispersion. Curvatures are minus the second derivatives.
struct OutcomeTerms {
  RowValues log_density;
  RowValues slope;
  RowValues curvature;
  // Left unset by a family with no dispersion.
  RowValues dispersion_slope;
  RowValues dispersion_curvature;
  RowValues cross_curvature;
};

/// An outcome distribution. A new one is a file in this folder and a line in registry.cpp.
struct Family {
  void (*evaluate)(const RowValues& y, const RowValues& predictor, double log_dispersion,
                   OutcomeTerms& terms);
  /// Whether a class with this mean outcome has a finite intercept.
  bool (*can_have_mean)(double mean);
  /// The M-step for the log dispersion, from its gradient and the total weight; NaN if it has no
  /// maximum. Null for a family with no dispersion.
  double (*dispersion_step)(double gradient, double weight);
  /// Whether normal and gamma priors are conjugate, so that no Metropolis step is needed.
  bool is_conjugate;
};

const Family& family_named(std::string_view name);

}  // namespace jointlca
