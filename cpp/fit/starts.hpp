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
};

struct Search {
  /// The best fit. Classes run from the largest to the smallest, unless a start fixed their order.
  Parameters parameters;
  Climb best;
  std::vector<Climb> starts;
  std::vector<bool> reached_best;
};

/// Fits a latent class model from many starts, each run to convergence.
Search search_classes(const Sample& sample, const SearchOptions& options, Runner& runner);

}  // namespace jointlca
