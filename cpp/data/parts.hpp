// Spreading a pass over threads. The parts depend on the rows alone, and their sums are taken in
// order, so the number of threads changes no result.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "data/row_block.hpp"
#include "numeric/runner.hpp"

namespace jointlca {

/// Fewer rows than this are done before a thread could start.
constexpr Index kLeastPartRows = 32768;
/// Scores cost so much more that shorter parts already pay for a thread.
constexpr Index kLeastScoredRows = 8192;

/// Adds what was found in one part to the whole.
using Fold = std::function<void()>;

class Parts {
 public:
  Parts(Index rows, Index least_rows)
      : rows_(rows), count_(std::clamp<Index>(rows / least_rows, 1, kMostParts)) {}

  bool is_single() const { return count_ == 1; }
  Index workers(const Runner& runner) const { return std::min(count_, runner.threads()); }

  /// Calls work(worker, begin, end) for each part, on any thread, and then the folds in turn.
  void run(Runner& runner, const std::function<Fold(Index, Index, Index)>& work) const {
    std::vector<Fold> folds(workers(runner));
    runner.fold_in_order(
        count_,
        [&](Index at, Index part) { folds[at] = work(at, first_row(part), first_row(part + 1)); },
        [&](Index at) { std::exchange(folds[at], nullptr)(); });
  }

 private:
  static constexpr Index kMostParts = 128;

  Index first_row(Index part) const {
    const Index blocks = (rows_ + kBlockRows - 1) / kBlockRows;
    return std::min(rows_, part * blocks / count_ * kBlockRows);
  }

  Index rows_;
  Index count_;
};

/// Calls visit(begin) with the first row of each block in a range, checking now and then whether to
/// stop.
template <class Visit>
void for_each_block(Index begin, Index end, Runner& runner, const Visit& visit) {
  for (; begin < end; begin += kBlockRows) {
    if (begin % (16 * kBlockRows) == 0) runner.check();
    visit(begin);
  }
}

/// Calls add(begin, sum) with the first row of each block, and returns the sum. Each part has its
/// own copies of `add` and `zero`, so `add` must hold by value whatever it changes.
template <class Sum, class Add>
Sum sum_blocks(Index rows, Runner& runner, const Sum& zero, const Add& add) {
  Sum total = zero;
  Parts(rows, kLeastScoredRows).run(runner, [&](Index /*worker*/, Index begin, Index end) -> Fold {
    Sum sum = zero;
    for (Add own = add; begin < end; begin += kBlockRows) {
      runner.check();
      own(begin, sum);
    }
    return [&total, sum = std::move(sum)] { total += sum; };
  });
  return total;
}

}  // namespace jointlca
