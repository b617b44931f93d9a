#pragma once

#include <optional>

#include "fit/em.hpp"
#include "inference/information.hpp"

namespace jointlca {

/// A fitted latent class model, and an outcome to relate to its classes.
struct Study {
  /// The rows that the classes were fitted to, with the model's own membership covariates.
  Sample sample;
  Parameters classes;
  /// 1 for the rows that have every covariate now in use, else 0.
  Shared<Vector> complete;
  /// The membership design of the likelihoods that include the outcome.
  Shared<Matrix> membership;
  Shared<OutcomeData> outcome;
  EmOptions em;

  void validate() const;
  /// The rows of the likelihoods that include the outcome.
  Sample outcome_sample() const;
  /// Whether the fitted shares also describe `outcome_sample`: same rows, and no covariates.
  bool keeps_shares() const;
  /// The fitted classes with their marginal shares, shaped for `outcome_sample`.
  Parameters starting_values(Runner& runner) const;
};

struct Estimate {
  /// Always the outcome's coefficients; also the rest, from the methods that fit a likelihood.
  Parameters parameters;
  /// NaN where the method has no likelihood.
  double loglik = NAN;
  /// Ends with the outcome's coefficients. The joint fit gives all of `reported_covariance`.
  Covariance covariance;
};

/// A way to estimate class effects. A new one is a file in this folder and a line in registry.cpp.
/// Without `errors` it leaves the covariance out. It throws FitError where it cannot work.
using Estimator = Estimate (*)(const Study& study, std::optional<Errors> errors, Runner& runner);

Estimator estimator_named(std::string_view name);

}  // namespace jointlca
