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

struct Information {
  /// Minus the Hessian of the log-likelihood.
  Matrix observed;
  /// The sum over people of the outer product of their scores.
  Matrix score_products;
};

/// The information in a model's free parameters, by Louis's formula, in one pass.
Information information(Model& model);

/// The covariance of a model's free parameters at its maximum.
Covariance free_covariance(Model& model, Errors errors = Errors::kHessian);

/// The same for what users see, in this order: shares; membership coefficients, class by class from
/// the second; `Parameters::reported_items`; the outcome's coefficients.
Covariance reported_covariance(Model& model, Errors errors);

}  // namespace jointlca
