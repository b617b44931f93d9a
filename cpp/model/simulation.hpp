#pragma once

#include "model/model.hpp"

namespace jointlca {

struct Simulated {
  /// The same model with drawn responses, and no survey design.
  Spec spec;
  /// For each of its units: the one whose covariates it has.
  Indices sources;
  /// The class of each, wave after wave.
  Indices classes;
};

struct SimulationOptions {
  /// Whether each person leaves unanswered what their source did.
  bool keeps_missing = true;
  /// Whether people who are alike may be one unit, with their number as its weight.
  bool may_group = true;
};

/// Draws classes and responses for as many people like each unit as `wanted` says.
Simulated simulate(const Model& model, const Vector& wanted, Random& random,
                   const SimulationOptions& options = {});

}  // namespace jointlca
