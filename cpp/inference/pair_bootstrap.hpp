#pragma once

#include "fit/em.hpp"

namespace jointlca {

struct PairBootstrap {
  /// The share of samples from the model, counting the real one, with as large an X2.
  Vector p_values;
  Index failed = 0;
};

/// A replicate is each pair's X2 in a sample drawn from the model; nothing if its fit failed.
Job pairs_job(const Spec& spec, const Parameters& fitted, std::uint64_t seed, const EmOptions& em);

PairBootstrap bootstrap_pairs(Model& model, Index replicates, std::uint64_t seed,
                              const EmOptions& em);

}  // namespace jointlca
