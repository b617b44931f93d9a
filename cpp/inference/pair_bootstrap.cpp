#include "inference/pair_bootstrap.hpp"

#include <algorithm>

#include "inference/pair_tables.hpp"
#include "model/simulation.hpp"

namespace jointlca {
namespace {

constexpr Index kMostValuesAtOnce = 10'000'000;

}  // namespace

PairBootstrap bootstrap_pairs(Model& model, Index replicates, std::uint64_t seed,
                              const EmOptions& em) {
  const Sample& sample = model.sample();
  require(!sample.design, "a survey design cannot be simulated");
  // Pairs that the model fits exactly differ only by rounding, and count as ties.
  const Eigen::ArrayXd threshold = pair_fits(model).x2.array() - 1e-4;
  const Parameters fitted = model.parameters();

  const auto run_replicate = [&](Index index) -> Packet {
    Random random(seed, Purpose::kSimulation, index);
    Model source(sample, fitted, model.runner());
    Model replicate(simulate_replicate(source, random).collapsed(), fitted, model.runner());
    if (!refit(replicate, em.for_replicates(model.people())).converged) return {};
    return {pair_fits(replicate).x2};
  };
  Eigen::ArrayXd exceeded = Eigen::ArrayXd::Zero(threshold.size());
  Index kept = 0;
  const Index batch = std::max<Index>(16, kMostValuesAtOnce / (1 + threshold.size()));
  for (Index first = 0; first < replicates; first += batch) {
    for (const Packet& found :
         model.runner().map(first, std::min(replicates, first + batch), run_replicate)) {
      if (found.empty()) continue;
      exceeded += (found[0].col(0).array() >= threshold).cast<double>();
      ++kept;
    }
  }
  return {threshold.isNaN().select(NAN, (1 + exceeded) / static_cast<double>(1 + kept)),
          replicates - kept};
}

}  // namespace jointlca
