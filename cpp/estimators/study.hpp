#pragma once

#include <optional>

#include "fit/em.hpp"
#include "inference/information.hpp"

namespace jointlca {

/// The uncertainty in the fitted classes, over their free parameters.
struct FirstStep {
  /// The inverse of their information, which turns a row's score into its pull on them.
  Covariance bread;
  /// Their further covariance, if the item probabilities came from a larger model; else 0.
  Matrix inherited;
};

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
  std::uint64_t seed = 0;
  Index imputations = 1;
  /// A joint fit to much the same data, whose regressions the likelihood methods may start from.
  std::optional<Parameters> nearby_fit;
  /// Empty, unless the item probabilities came from a larger model; then their covariance.
  Matrix given_items = Matrix();
  /// Whether the rows with an outcome have shares of their own. If unset, `Classification` tests
  /// it.
  std::optional<bool> has_own_shares = std::nullopt;
  /// Filled by `first_step`, and shared with copies that have another outcome.
  std::shared_ptr<std::optional<FirstStep>> known_first_step =
      std::make_shared<std::optional<FirstStep>>();

  void validate() const;
  /// Found on first use, which must be from one thread.
  const FirstStep& first_step(Runner& runner) const;
  /// The study with these counts, and without the rows where they are 0.
  Study with_counts(const Vector& counts) const;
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
  /// The residual degrees of freedom of least squares.
  double df = INFINITY;
  /// From multiple imputation: how many were pooled, and the part of the covariance due to the
  /// differences between them.
  Index pooled = 1;
  Matrix between;
};

/// A way to estimate class effects. A new one is a file in this folder and a line in registry.cpp.
/// Without `errors`, only the flat directions of the covariance are meaningful. It throws FitError
/// where it cannot work.
using Estimator = Estimate (*)(const Study& study, std::optional<Errors> errors, Runner& runner);

/// The covariance that the coefficients would have if the last pass's class weights were known.
Covariance known_class_covariance(const Outcome& outcome, double people);

/// Climbs a likelihood that includes the outcome. The covariance is `known_class_covariance`.
Estimate maximise(Model& model, const Study& study);

Estimator estimator_named(std::string_view name);

}  // namespace jointlca
