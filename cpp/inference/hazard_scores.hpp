#pragma once

#include "factors/outcome_data.hpp"
#include "inference/fitted_outcome.hpp"

namespace jointlca {

/// The scores for each class's log hazard in two periods: that of the earlier half of the events,
/// and that of the later half. They are in the order of the classes, and then of the periods.
struct HazardScores {
  Vector totals;
  /// Their weighted cross products, which estimate the information.
  Matrix information;
  /// The sampling variance of the totals.
  Matrix variance;
};

/// For testing that hazards are proportional. The `posterior` is given the outcome too.
HazardScores hazard_scores(const FittedOutcome& outcome, const OutcomeData& data,
                           const Units& units, const Matrix& posterior, Runner& runner);

}  // namespace jointlca
