#pragma once

#include "model/model.hpp"

namespace jointlca {

/// Where each item's levels and table are.
class ItemMap {
 public:
  explicit ItemMap(const Answers& answers);

  /// Every pair of items, in the order (0, 1), (0, 2), ..., (1, 2), ...
  std::vector<std::pair<Index, Index>> pairs() const;
  bool share_a_table(Index a, Index b) const { return table_[a] == table_[b]; }
  /// An item's levels-by-classes probabilities, from those of the cells.
  Matrix margin(Index item, const Matrix& probs) const;
  /// The probability of each pair of answers, over all classes.
  Matrix pair_probs(Index a, Index b, const Matrix& probs, const Vector& shares) const;

 private:
  const Answers& answers_;
  Indices table_;
  Indices place_;
};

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

PairFits pair_fits(Model& model);

}  // namespace jointlca
