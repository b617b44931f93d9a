#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// How far a fit with more in it has moved the classes from where the items put them.
struct Drift {
  /// Twice the log-likelihood that the model without the outcome loses at that fit's classes.
  double statistic = 0;
  /// The mean total-variation distance between its posteriors there and at its own maximum.
  double moved = 0;
  /// The shares at that maximum, and that fit's less those.
  Vector shares;
  Vector share_changes;
};

/// The drift of `fitted`, a model of the study's `joint` rows.
Drift drift_of(const Study& study, const Parameters& fitted, Runner& runner);

/// The drift that the membership covariates cause with no outcome in the model.
Drift drift_from_covariates(const Study& study, Runner& runner);

}  // namespace jointlca
