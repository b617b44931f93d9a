#pragma once

#include "model/model.hpp"
#include "numeric/climb.hpp"

namespace jointlca {

struct EmOptions {
  /// In log-likelihood per person.
  double tolerance = 1e-10;
  Index max_iterations = 10000;
  /// Whether `refit` ends with `polish`. Replicates do not need the last digits.
  bool polishes = true;

  /// Stops at a gain that would move an estimate by about 0.001 standard errors.
  EmOptions for_replicates(double people) const {
    return {std::max(tolerance, 1e-6 / people), max_iterations, false};
  }
};

/// Accelerated EM from the present parameters to the nearest maximum.
Climb run_em(Model& model, const EmOptions& options);

/// Goes on from a converged fit to the limit of double precision. Standard errors on a flat
/// likelihood need that, and so does telling a small probability from 0.
Climb polish(Model& model, const EmOptions& options);

/// `run_em` and then `polish`, for a fit that begins at the estimates of another. Item
/// probabilities that are free first move a little off the boundary.
Climb refit(Model& model, const EmOptions& options);

/// `refit`, returning the log-likelihood, or throwing FitError if it finds no maximum.
double refit_or_throw(Model& model, const EmOptions& options);

}  // namespace jointlca
