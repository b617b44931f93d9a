#include "transitions/transition_fit.hpp"

#include <algorithm>

namespace jointlca {
namespace {

ChainParameters random_chain(ChainParameters values, std::uint64_t seed, Index index) {
  Random random(seed, Purpose::kStart, index);
  values.initial.setZero();
  for (Index at = 0; at < length(values.moves); ++at) {
    values.moves[at].setZero();
    // People mostly stay in their class, which also gives a class one meaning in every wave.
    values.moves[at](0, at % values.classes()) = 2 * random.uniform();
  }
  for (double& weight : values.item_probs[0].reshaped()) weight = random.uniform();
  for (Matrix& probs : values.item_probs) probs = values.item_probs[0];
  return values;
}

Vector first_counts(const Panel& panel) { return panel.stacked.counts->head(panel.people()); }

/// The counts of the rows that one of the moves leads into.
Vector counts_after(const Panel& panel, Index move, Index moves, Index classes) {
  const Index first = moves > classes ? (1 + (move / classes)) * panel.people() : panel.people();
  const Index size = moves > classes ? panel.people() : panel.stacked.rows() - first;
  Vector counts = Vector::Zero(panel.stacked.rows());
  counts.segment(first, size) = panel.stacked.counts->segment(first, size);
  return counts;
}

Matrix block_diagonal(const std::vector<Matrix>& blocks) {
  Index rows = 0;
  Index columns = 0;
  for (const Matrix& block : blocks) {
    rows += block.rows();
    columns += block.cols();
  }
  Matrix whole = Matrix::Zero(rows, columns);
  rows = columns = 0;
  for (const Matrix& block : blocks) {
    whole.block(rows, columns, block.rows(), block.cols()) = block;
    rows += block.rows();
    columns += block.cols();
  }
  return whole;
}

/// The observed information along some directions, by differencing the exact gradient.
Matrix information_along(const Matrix& directions, Chain& chain, Runner& runner) {
  constexpr double kStep = 1e-6;
  Vector at_maximum;
  Vector unused;
  chain.evaluate(at_maximum, unused);
  Matrix drops(directions.cols(), directions.cols());
  runner.run(0, directions.cols(), [&](Index column) {
    Chain moved(chain.panel(), chain.parameters(), runner);
    Vector position = moved.position() + kStep * directions.col(column);
    moved.move_to(position);
    Vector gradient;
    Vector step;
    moved.evaluate(gradient, step);
    drops.col(column) = directions.transpose() * ((at_maximum - gradient) / kStep);
  });
  return (drops + drops.transpose()) / 2;
}

}  // namespace

ChainSearch search_chains(const Panel& panel, const ChainParameters& shape, bool is_start,
                          const SearchOptions& options, Runner& runner) {
  const double people = first_counts(panel).sum();
  Chain best(panel, shape, runner);
  const auto fresh = [&](Index index) {
    Chain chain(panel, is_start ? shape : random_chain(shape, options.seed, index), runner);
    if (is_start) {
      for (Items& items : chain.items()) items.move_off_boundary(1e-3);
    }
    const Climb climbed = run_em(chain, people, options.em);
    return std::pair(climbed, chain.position());
  };
  const Starter starter{fresh, {}, pass_work(panel.stacked, shape.classes() * shape.classes())};
  ChainSearch search{run_starts(options, people, best, runner, starter), {}};
  const Vector shares = best.initial().shares(first_counts(panel));
  Indices order = index_range(0, shares.size());
  if (!is_start)
    std::sort(order.begin(), order.end(), [&](Index a, Index b) {
      return std::pair(-shares[a], a) < std::pair(-shares[b], b);
    });
  search.parameters = Chain(panel, best.parameters().permuted(order), runner).parameters();
  return search;
}

std::pair<Vector, Covariance> chain_estimates(const Panel& panel, const ChainParameters& values,
                                              Runner& runner) {
  Chain chain(panel, values, runner);
  std::vector<double> estimates;
  // For each factor: how its position, and what it reports, move with its free parameters.
  std::vector<Matrix> directions;
  std::vector<Matrix> slopes;
  const auto report = [&](const Vector& some) {
    estimates.insert(estimates.end(), some.begin(), some.end());
  };
  const auto add_logit = [&](Membership& factor, const Vector& counts) {
    report(factor.shares(counts));
    report(factor.position());
    const Matrix& identity =
        directions.emplace_back(Matrix::Identity(factor.free_size(), factor.free_size()));
    Matrix& both = slopes.emplace_back(chain.classes() + identity.rows(), identity.cols());
    both << factor.shares_jacobian(counts), identity;
  };
  add_logit(chain.initial(), first_counts(panel));
  const Index moves = length(chain.moves());
  for (Index at = 0; at < moves; ++at)
    add_logit(chain.moves()[at], counts_after(panel, at, moves, chain.classes()));
  for (const Items& items : chain.items()) {
    report(items.probs().reshaped());
    slopes.emplace_back(items.jacobian());
    directions.emplace_back((2 * items.position()).cwiseInverse().asDiagonal() * slopes.back());
  }
  const Covariance free = invert_information(
      information_along(block_diagonal(directions), chain, runner), first_counts(panel).sum());
  const Matrix jacobian = block_diagonal(slopes);
  return {Vector::Map(estimates.data(), length(estimates)),
          {sandwich(jacobian, free.matrix), jacobian * free.flat}};
}

}  // namespace jointlca
