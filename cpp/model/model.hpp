#pragma once

#include <functional>
#include <optional>

#include "model/items.hpp"
#include "model/membership.hpp"
#include "model/normals.hpp"
#include "model/outcome.hpp"
#include "model/parts.hpp"

namespace jointlca {

using BlockVisitor = std::function<void(RowBlock&)>;

/// What a pass does with one part of the rows, which may be on any thread: `visit` for each block,
/// and then `fold`, which is called for one part after another.
struct PartWork {
  BlockVisitor visit;
  Fold fold;
};

/// Membership, items, and perhaps continuous indicators and an outcome, joined on one sample. Its
/// pass is the only place where a likelihood is computed. A model is used from one thread, and
/// spreads a large pass over others by itself.
class Model {
 public:
  Model(Sample sample, const Parameters& values, Runner& runner,
        const Shared<OutcomeData>& outcome = nullptr);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() = default;

  /// A model with the same parameters and the same factors held, for another thread.
  std::unique_ptr<Model> twin() const;

  const Sample& sample() const { return sample_; }
  Runner& runner() { return runner_; }
  Index classes() const { return block_.classes(); }
  double people() const { return people_; }
  Parameters parameters() const;
  Membership& membership() { return membership_; }
  Items& items() { return items_; }
  Normals* normals() { return normals_ ? &*normals_ : nullptr; }
  Outcome* outcome() { return outcome_ ? &*outcome_ : nullptr; }

  /// In the order membership, items, normals, outcome.
  Factors& free_factors() { return free_; }
  /// Keeps one of this model's factors at its present parameters, until `free_all`.
  void hold(const Factor& factor);
  /// Holds the items and any continuous indicators.
  void hold_indicators();
  void free_all() { free_ = all_; }
  bool holds(const Factor& factor) const;
  /// The free factors' positions, laid end to end.
  Vector position() const { return free_.position(); }
  Index position_size() const { return free_.position_size(); }
  /// Moves to the nearest valid position, and writes that back.
  void move_to(const VectorRef& position) { free_.move_to(position); }

  /// The E-step. Shows each block, with its posterior, and returns the log-likelihood.
  double e_step(const BlockVisitor& visit = {});
  /// The E-step for just the block that begins at this row, to go in step with another pass.
  RowBlock& e_step_at(Index begin);
  /// The E-step fused with the M-step of the free factors, which gives a step but does not take it.
  double em_pass(Vector& gradient, Vector& step);
  /// The same with more work, planned for each part with the twin of this model that will run it.
  /// The parts depend on the rows alone, and have at least `least_rows`.
  double em_pass(Vector& gradient, Vector& step, Index least_rows,
                 const std::function<PartWork(Model&)>& plan);

  Matrix posterior();
  Indices most_probable();
  Vector shares() { return membership_.shares(*sample_.counts); }

 private:
  double evaluate_block();
  /// Starts the free factors' sums afresh, and takes them over these rows.
  double accumulate_rows(Index begin, Index end, const BlockVisitor& visit);
  /// Brings a twin to the present parameters.
  void match(Model& twin) const;

  Sample sample_;
  Runner& runner_;
  double people_;
  RowBlock block_;
  Membership membership_;
  Items items_;
  std::optional<Normals> normals_;
  std::optional<Outcome> outcome_;
  Factors all_;
  Factors free_;
  std::vector<std::unique_ptr<Model>> twins_;
};

/// Resets `block` to each block of rows, or of a range of them, checking now and then whether to
/// stop.
template <class Visit>
void for_each_block(RowBlock& block, const Vector& counts, Runner& runner, const Visit& visit,
                    Index begin = 0, Index end = PTRDIFF_MAX) {
  for (; begin < std::min(end, counts.size()); begin += kBlockRows) {
    if (begin % (16 * kBlockRows) == 0) runner.check();
    block.reset(begin, counts);
    visit();
  }
}

/// A pass for one regression alone, with each row's weight in each class given.
inline void weighted_pass(Regression& factor, const Matrix& class_weights, const Vector& counts,
                          RowBlock& block, Runner& runner, Index begin = 0,
                          Index end = PTRDIFF_MAX) {
  factor.begin_pass();
  const auto add_block = [&] {
    block.impose(block.rows_of(class_weights));
    factor.add_density(block);
    factor.accumulate(block);
  };
  for_each_block(block, counts, runner, add_block, begin, end);
}

}  // namespace jointlca
