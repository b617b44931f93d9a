#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// Twice the log-likelihood gained if having an outcome predicts class beside the membership
/// covariates. Where outcomes are missing at random it is chi-square on one less than the classes.
double dropout_statistic(const Study& study, Runner& runner);

/// Whether being included is better predicted by a rate for each class than by a logistic
/// regression on the answers' log odds of each class, which has as many parameters. `shares` are
/// those among the included rows.
bool follows_class(const Study& study, const Vector& included, const Vector& shares,
                   Runner& runner);

}  // namespace jointlca
