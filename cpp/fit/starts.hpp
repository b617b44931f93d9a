#pragma once

#include <cstdint>

#include "fit/em.hpp"
#include "numeric/random.hpp"

namespace jointlca {

struct SearchOptions {
  Index classes = 1;
  Index starts = 20;
  /// If above `starts`, more are added while the evidence asks for them: up to this many in all, or
  /// further where they are cheap.
  Index most_starts = 200;
  std::uint64_t seed = 0;
  EmOptions em;
  /// If given, the first start. It also fixes which class is which.
  std::optional<Parameters> start;
  Shared<Structures> structures = share(Structures{});
  bool spreads_by_class = true;
};

struct Starts {
  Climb best;
  /// With a value of minus infinity for one that ended nowhere usable.
  std::vector<Climb> starts;
  std::vector<bool> reached_best;
  /// Whether a higher maximum is unlikely.
  bool settled = false;
};

/// The ways to start one model. Each gives its climb, and the position where that ended.
struct Starter {
  using End = std::pair<Climb, Vector>;

  /// The start with this index, which depends on nothing else.
  std::function<End(Index)> fresh;
  /// A start built from the maximum at this position. It may be empty.
  std::function<End(Vector, Random&)> built;
  /// Roughly the multiplications in one pass over the data.
  double pass_work = 0;
};

/// Runs starts until a higher maximum is unlikely or the budget ends, and leaves `objective` at the
/// best, polished. A built start that only returns to its parent shows nothing, and is not listed.
Starts run_starts(const SearchOptions& options, double people, Objective& objective, Runner& runner,
                  const Starter& starter);

/// `Starter::pass_work` for the indicators and membership of a sample.
double pass_work(const Sample& sample, Index classes);

struct Search : Starts {
  /// The best fit. Classes run from the largest to the smallest, unless a start fixed their order.
  Parameters parameters;
};

/// Fits a latent class model from many starts, each run to convergence.
Search search_classes(const Sample& sample, const SearchOptions& options, Runner& runner);

}  // namespace jointlca
