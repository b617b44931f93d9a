#pragma once

#include "model/model.hpp"

namespace jointlca {

/// The observed against the expected two-way table of each pair, among those who answered both.
struct PairFits {
  Vector people;
  Vector g2;
  Vector x2;
  /// NaN unless both items have two levels.
  Vector observed_log_odds;
  Vector expected_log_odds;
  Vector log_odds_error;
};

/// In the order of `AllItems::pairs`.
PairFits pair_fits(Model& model);

}  // namespace jointlca
