#pragma once

#include "data/answers.hpp"
#include "data/row_block.hpp"

namespace jointlca {

/// The hot loops of a pass. Each group of items has a table of the probability of every
/// combination of answers, and a table of the same shape that collects expected counts.
class LookupTables {
 public:
  LookupTables(Shared<Answers> answers, Index classes);

  /// Fills the tables from patterns-by-classes probabilities.
  void build(const Matrix& probs);
  /// Multiplies the probability of each row's answers into the block.
  void gather(RowBlock& block);

  void clear_counts() { counts_.clear(); }
  /// Adds each row's expected counts to its cells.
  void scatter(RowBlock& block);
  void absorb(const LookupTables& twin) { counts_.add(twin.counts_); }
  /// Sums the cells down to patterns-by-classes counts, using up the cells.
  void fold(Matrix& pattern_counts);

 private:
  Shared<Answers> answers_;
  Index classes_;
  LaneTable probs_;
  LaneTable counts_;
  LaneTable by_pattern_;
  LaneTable run_product_;
  LaneTable exponents_;
};

}  // namespace jointlca
