#include "estimators/bayes.hpp"

#include <algorithm>

#include "fit/relabel.hpp"

namespace jointlca {
namespace {

constexpr Index kApproachSweeps = 15;

Matrix run_chain(Model& model, const Prior& prior, const ChainOptions& options, Random random) {
  model.items().move_off_boundary(1e-3);
  Gibbs sampler(model, prior, random);
  for (Index sweep = 0; sweep < kApproachSweeps; ++sweep) sampler.sweep(Phase::kApproach);
  for (Index sweep = 0; sweep < options.burn_in; ++sweep) sampler.sweep(Phase::kBurnIn);
  Matrix positions(model.position_size(), options.draws);
  for (Index draw = 0; draw < options.draws; ++draw) {
    for (Index sweep = 0; sweep < options.thin; ++sweep) sampler.sweep(Phase::kSampling);
    positions.col(draw) = model.position();
  }
  return positions;
}

}  // namespace

Draws sample_posterior(const Study& study, const Prior& prior, const ChainOptions& options,
                       Runner& runner) {
  const Index classes = study.classes.classes();
  const Index count = length(options.start_orders);
  require(count >= 1 && options.draws >= 1 && options.thin >= 1, "there must be some draws");
  require(options.draws < 1'000'000'000, "there are too many draws");
  const Indices identity = index_range(0, classes);
  for (const Indices& order : options.start_orders) {
    require(std::is_permutation(order.begin(), order.end(), identity.begin(), identity.end()),
            "a start order must list each class once");
  }
  const Sample sample = study.outcome_sample();
  const Parameters start = study.starting_values(runner);

  std::vector<Matrix> chains(count);
  runner.run(0, count, [&](Index chain) {
    Model model(sample, start.permuted(options.start_orders[chain]), runner, study.outcome);
    chains[chain] = run_chain(model, prior, options, Random(study.seed, Purpose::kChain, chain));
  });

  // The items define the classes, so the outcome has no say in their labels.
  const auto without_outcome = [&] { return Model(sample, start, runner); };
  Model fitted(study.sample.restricted_to(*study.complete), study.classes, runner);
  const auto orders = relabel(chains, without_outcome, fitted);

  const Index reported =
      fitted.parameters().reported_items().size() - fitted.items().position().size();
  Draws draws{Matrix(classes + chains[0].rows() + reported, count * options.draws), 0};
  runner.run(0, count, [&](Index chain) {
    Model model(sample, start, runner, study.outcome);
    for (Index draw = 0; draw < options.draws; ++draw) {
      runner.check();
      model.move_to(chains[chain].col(draw));
      const Indices& order = orders[chain][draw];
      const Parameters values = model.parameters().permuted(order);
      draws.values.col((chain * options.draws) + draw) << model.shares()(order),
          values.membership.rightCols(classes - 1).reshaped(), values.reported_items(),
          values.outcome();
    }
  });
  for (const auto& chain : orders)
    draws.switched += length(chain) - std::count(chain.begin(), chain.end(), chain[0]);
  return draws;
}

}  // namespace jointlca
