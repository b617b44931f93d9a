#pragma once

#include "model/model.hpp"

namespace jointlca {

/// For each pair of items, the score test for adding an association common to all classes.
struct PairScores {
  /// NaN where the pair is already in one table, or the data cannot show its association.
  Vector statistic;
  /// Under a survey design, both are corrected, and this is no longer a whole number.
  Vector df;
};

/// The expected information behind the tests is found by simulating from the model, since the table
/// of all answer patterns can be far too large to sum over.
PairScores pair_scores(Model& model, std::uint64_t seed);

}  // namespace jointlca
