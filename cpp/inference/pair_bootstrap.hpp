#pragma once

#include "fit/em.hpp"

namespace jointlca {

struct PairBootstrap {
  /// The share of samples from the model, counting the real one, with as large an X2.
  Vector p_values;
  Index failed = 0;
};

PairBootstrap bootstrap_pairs(Model& model, Index replicates, std::uint64_t seed,
                              const EmOptions& em);

}  // namespace jointlca
