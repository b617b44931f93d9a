#include "inference/class_test.hpp"

#include <algorithm>

#include "model/simulation.hpp"

namespace jointlca {
namespace {

/// The values that a sample was drawn from are nearly always its best start.
constexpr Index kStartsUnderTheNull = 3;

}  // namespace

Vector null_likelihood_ratios(Model& smaller, const SearchOptions& larger, Index replicates) {
  require(replicates >= 1 && !smaller.sample().design, "there is nothing to simulate");
  Runner& runner = smaller.runner();
  const Parameters fitted = smaller.parameters();
  const std::vector<Packet> found = runner.map(0, replicates, [&](Index index) -> Packet {
    Random random(larger.seed, Purpose::kClassTest, index);
    Model source(smaller.sample(), fitted, runner);
    const Sample sample = simulate_replicate(source, random);
    SearchOptions free = larger;
    free.seed = random.seed();
    free.em = larger.em.for_replicates(smaller.people());
    const Index starts = fitted.classes() == 1 ? 1 : kStartsUnderTheNull;
    const SearchOptions null{
        fitted.classes(),       starts, starts, free.seed, free.em, fitted, fitted.structures,
        larger.spreads_by_class};
    const auto gain = attempt([&] {
      const Climb low = search_classes(sample, null, runner).best;
      const Climb high = search_classes(sample, free, runner).best;
      return low.converged && high.converged ? std::max(0.0, high.value - low.value) : NAN;
    });
    return {Matrix{{2 * gain.value_or(NAN)}}};
  });
  return Vector::NullaryExpr(replicates, [&](Index index) { return found[index].at(0)(0, 0); });
}

}  // namespace jointlca
