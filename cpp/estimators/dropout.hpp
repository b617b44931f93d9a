#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// Twice the log-likelihood gained if having an outcome predicts class beside the membership
/// covariates. Where outcomes are missing at random it is chi-square on one less than the classes.
double dropout_statistic(const Study& study, Runner& runner);

}  // namespace jointlca
