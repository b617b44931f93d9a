#include <algorithm>

#include "examples.hpp"
#include "numeric/assignment.hpp"
#include "numeric/exponents.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca::testing {
namespace {

TEST_CASE("assignment is the best of all permutations") {
  Random random(1, Purpose::kSimulation, 0);
  for (Index trial = 0; trial < 60; ++trial) {
    const Index size = 1 + (trial % 6);
    const Matrix cost = uniform_matrix(random, size, size);
    const auto total = [&](const Indices& order) {
      return cost(Eigen::placeholders::all, order).trace();
    };
    Indices order = index_range(0, size);
    double least = total(order);
    while (std::next_permutation(order.begin(), order.end())) least = std::min(least, total(order));
    CHECK(std::abs(total(cheapest_assignment(cost)) - least) < 1e-12);
  }
}

/// Whether draws have this mean and variance, to five standard errors of a light-tailed sample.
bool has_moments(const std::function<double()>& draw, double mean, double variance) {
  Eigen::ArrayXd values(100000);
  for (double& value : values) value = (draw() - mean) / std::sqrt(variance);
  const double spread = std::sqrt((values.square() - 1).square().mean());
  const double margin = 5 / std::sqrt(static_cast<double>(values.size()));
  return std::abs(values.mean()) < margin && std::abs(values.square().mean() - 1) < margin * spread;
}

TEST_CASE("distributions have their moments") {
  Random random(1, Purpose::kSimulation, 0);
  CHECK(has_moments([&] { return random.normal(); }, 0, 1));
  for (const double shape : {0.2, 1.0, 30.5}) {
    CHECK(has_moments([&] { return random.gamma(shape); }, shape, shape));
  }
  for (const double mean : {0.3, 12.0, 5000.0})
    CHECK(has_moments([&] { return random.poisson(mean); }, mean, mean));
  for (const double trials : {5.0, 40.0, 1e6}) {
    CHECK(has_moments([&] { return random.binomial(trials, 0.1); }, 0.1 * trials, 0.09 * trials));
  }
  CHECK(has_moments([&] { return random.multinomial(50, Vector{{1, 0, 3, 1}})[2]; }, 30, 12));
  CHECK(has_moments([&] { return random.multinomial(10, Vector::Ones(5))[4]; }, 2, 1.6));
  CHECK(random.multinomial(1000, Vector{{0.1, 0.2, 0}}).head(2).sum() == 1000);
}

TEST_CASE("a dirichlet step keeps its distribution and lands on the far side") {
  Random random(1, Purpose::kSimulation, 0);
  for (const Vector& shapes : {Vector{{4, 5}}, Vector{{4, 0.5, 300}}, Vector{{2e6, 1e6}}}) {
    const double mean = shapes[0] / shapes.sum();
    const double variance = mean * (1 - mean) / (shapes.sum() + 1);
    double products = 0;
    const auto after_a_step = [&] {
      Vector probs = shapes.unaryExpr([&](double shape) { return random.gamma(shape); });
      probs /= probs.sum();
      const double before = probs[0];
      random.step_dirichlet(shapes, probs);
      products += (before - mean) * ((probs[0] / probs.sum()) - mean);
      return probs[0] / probs.sum();
    };
    CHECK(has_moments(after_a_step, mean, variance));
    CHECK(products < 0);
  }
}

TEST_CASE("a flat direction is set aside") {
  const Covariance found = invert_information(Matrix{{1, 1, 0}, {1, 1, 0}, {0, 0, 4}}, 100);
  CHECK(found.flat.cols() == 1);
  CHECK(std::abs(found.flat(0, 0) + found.flat(1, 0)) < 1e-12);
  CHECK(std::abs(found.matrix(2, 2) - 0.25) < 1e-12);
}

TEST_CASE("a newton step goes uphill under any curvature") {
  const Vector gradient{{1, -2}};
  CHECK(newton_step(Matrix{{1, 0}, {0, -3}}, gradient).dot(gradient) > 0);
  CHECK(newton_step(Matrix{{2, 0}, {0, 4}}, gradient).isApprox(Vector{{0.5, -0.5}}));
}

TEST_CASE("the runner does each job once") {
  std::vector<int> calls(100, 0);
  Runner(4).run(10, 100, [&](Index index) { ++calls[index]; });
  CHECK(std::count(calls.begin(), calls.begin() + 10, 0) == 10);
  CHECK(std::count(calls.begin() + 10, calls.end(), 1) == 90);
}

TEST_CASE("a watcher stops every thread") {
  Runner runner(3, [](Index, Index) { throw std::range_error("stop"); });
  const auto forever = [&](Index) {
    for (;;) runner.check();
  };
  CHECK_THROWS_AS(runner.run(0, 3, forever), std::range_error);
}

TEST_CASE("the fast exponential is the standard one") {
  for (const double least : {-1e-3, -1.0, -30.0, -707.0}) {
    const RowValues logs = RowValues::LinSpaced(kBlockRows - 1, least, 0);
    const RowValues found = exp_of_negative(logs);
    for (Index at = 0; at < logs.size(); ++at)
      CHECK(std::abs((found[at] / std::exp(logs[at])) - 1) < 5e-16);
  }
  CHECK(exp_of_negative(RowValues::Constant(1, -INFINITY))[0] < 1e-300);
}

}  // namespace
}  // namespace jointlca::testing
