#pragma once

#include "inference/scores.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {

/// How standard errors are found.
enum class Errors : std::uint8_t {
  /// From the observed information, with the first step's uncertainty where a method corrects for
  /// classification error.
  kHessian,
  /// Robust to a wrong distribution.
  kSandwich,
};

/// Under a survey design, every kind of standard error is a sandwich.
inline bool is_sandwich(Errors errors, const Sample& sample) {
  return errors == Errors::kSandwich || sample.design != nullptr;
}

struct Information {
  /// Minus the Hessian of the log-likelihood.
  Matrix observed;
  /// The sum over people of the outer product of their scores.
  Matrix score_products;
  /// The sampling variance of the summed scores: the same, unless there is a survey design.
  Matrix score_variance;
};

/// The information in a model's free parameters, by Louis's formula, in one pass.
Information information(Model& model);

/// The mean ratio of design-based variances to ordinary ones (Rao and Scott 1984).
double design_effect(Model& model);

/// The covariance at a model's maximum of what users see, in this order: shares; membership
/// coefficients, class by class from the second; `Parameters::reported_items`; the outcome's
/// coefficients.
Covariance reported_covariance(Model& model, Errors errors);

}  // namespace jointlca
