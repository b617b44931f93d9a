#pragma once

#include <cstdint>

#include "fit/em.hpp"

namespace jointlca {

struct SearchOptions {
  Index classes = 1;
  Index starts = 20;
  /// More starts are added, up to this many in all, until the best value is replicated.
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
};

/// Runs starts until the best is replicated, and leaves `objective` at that one, polished. `start`
/// gives the climb of the start with some index, and the position where it ended.
Starts run_starts(const SearchOptions& options, double people, Objective& objective, Runner& runner,
                  const std::function<std::pair<Climb, Vector>(Index)>& start);

struct Search : Starts {
  /// The best fit. Classes run from the largest to the smallest, unless a start fixed their order.
  Parameters parameters;
};

/// Fits a latent class model from many starts, each run to convergence.
Search search_classes(const Sample& sample, const SearchOptions& options, Runner& runner);

}  // namespace jointlca
