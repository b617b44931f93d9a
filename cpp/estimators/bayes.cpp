#include "estimators/bayes.hpp"

#include <algorithm>

#include "fit/relabel.hpp"

namespace jointlca {
namespace {

constexpr Index kApproachSweeps = 15;

/// The positions, a column each, without any baseline; and its mean jumps at the mean intercept.
Packet run_chain(Model& model, const Prior& prior, const ChainOptions& options, Random random) {
  model.items().move_off_boundary(1e-3);
  Gibbs sampler(model, prior, random);
  for (Index sweep = 0; sweep < kApproachSweeps; ++sweep) sampler.sweep(Phase::kApproach);
  for (Index sweep = 0; sweep < options.burn_in; ++sweep) sampler.sweep(Phase::kBurnIn);
  Vector mean_jumps = Vector::Zero(model.parameters().baseline.size());
  Matrix positions(model.position_size() - mean_jumps.size(), options.draws);
  for (Index draw = 0; draw < options.draws; ++draw) {
    for (Index sweep = 0; sweep < options.thin; ++sweep) sampler.sweep(Phase::kSampling);
    const Vector position = model.position();
    positions.col(draw) = position.head(positions.rows());
    const double level = model.outcome()->position().head(model.classes()).mean();
    mean_jumps.array() += (position.tail(mean_jumps.size()).array() + level).exp() /
                          static_cast<double>(options.draws);
  }
  return {positions, mean_jumps};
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
  Parameters start = study.starting_values(runner);
  if (study.outcome->family->nuisance == Nuisance::kDispersion) {
    // Far from the mode the curvature can have the wrong sign, so these chains begin near it.
    Model model(sample, start, runner, study.outcome);
    model.hold_indicators();
    run_em(model, {1e-6, 200, false});
    start = model.parameters();
  }

  std::vector<Packet> runs = runner.map(0, count, [&](Index chain) {
    Model model(sample, start.permuted(options.start_orders[chain]), runner, study.outcome);
    return run_chain(model, prior, options, Random(study.seed, Purpose::kChain, chain));
  });
  std::vector<Matrix> chains;
  Vector mean_jumps = Vector::Zero(runs[0][1].size());
  for (Packet& run : runs) {
    chains.push_back(std::move(run[0]));
    mean_jumps += run[1] / static_cast<double>(count);
  }

  // The items define the classes, so the outcome has no say in their labels.
  const auto without_outcome = [&] { return Model(sample, start, runner); };
  Model fitted(study.sample.restricted_to(*study.complete), study.classes, runner);
  const auto orders = relabel(chains, without_outcome, fitted);

  const Index size = classes + ((classes - 1) * sample.membership->cols()) +
                     fitted.parameters().reported_items().size() +
                     study.outcome->coefficients(classes);
  Draws draws{Matrix(size, count * options.draws), 0, mean_jumps};
  runner.run(0, count, [&](Index chain) {
    Model model(sample, start, runner, study.outcome);
    for (Index draw = 0; draw < options.draws; ++draw) {
      runner.check();
      Vector position = model.position();
      position.head(chains[chain].rows()) = chains[chain].col(draw);
      model.move_to(position);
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
