#include "inference/pair_bootstrap.hpp"

#include <algorithm>

#include "inference/pair_tables.hpp"
#include "model/simulation.hpp"

namespace jointlca {
namespace {

constexpr Index kMostValuesAtOnce = 10'000'000;

}  // namespace

Job pairs_job(const Spec& spec, const Parameters& fitted, std::uint64_t seed, const EmOptions& em) {
  require(!spec.units.design, "a survey design cannot be simulated");
  return [=](Index index, Runner& runner) -> Packet {
    Random random(seed, Purpose::kSimulation, index);
    const Simulated drawn = simulate(Model(spec, fitted, runner), spec.weights(), random);
    Model replicate(drawn.spec.collapsed(), fitted, runner);
    if (!refit(replicate, em.for_replicates(replicate.people())).converged) return {};
    return {pair_fits(replicate).x2};
  };
}

PairBootstrap bootstrap_pairs(Model& model, Index replicates, std::uint64_t seed,
                              const EmOptions& em) {
  const Job job = pairs_job(model.spec(), model.parameters(), seed, em);
  // Pairs that the model fits exactly differ only by rounding, and count as ties.
  const Eigen::ArrayXd threshold = pair_fits(model).x2.array() - 1e-4;
  Eigen::ArrayXd exceeded = Eigen::ArrayXd::Zero(threshold.size());
  Index kept = 0;
  const Index batch = std::max<Index>(16, kMostValuesAtOnce / (1 + threshold.size()));
  for (Index first = 0; first < replicates; first += batch) {
    for (const Packet& found :
         model.runner().map(first, std::min(replicates, first + batch), job)) {
      if (found.empty()) continue;
      exceeded += (found[0].col(0).array() >= threshold).cast<double>();
      ++kept;
    }
  }
  return {threshold.isNaN().select(NAN, (1 + exceeded) / static_cast<double>(1 + kept)),
          replicates - kept};
}

}  // namespace jointlca
