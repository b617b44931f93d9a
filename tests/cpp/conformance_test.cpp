// What every factor, family and latent structure must do. A new one needs only a line in
// `every_kind_of_model`.
#include "examples.hpp"
#include "fit/em.hpp"
#include "fit/gibbs.hpp"
#include "inference/report.hpp"

namespace jointlca::testing {
namespace {

void for_every_kind(const std::function<void(const Shape&)>& check) {
  for (const auto& kind : every_kind_of_model()) {
    INFO(kind.first);
    check(kind.second);
  }
}

bool can_be_simulated(const Shape& shape) {
  return shape.family == nullptr || family_named(shape.family).simulate != nullptr;
}

Vector random_direction(Index size, Index trial = 0) {
  Random random(2, Purpose::kSimulation, trial);
  return uniform_matrix(random, size, 1).array() - 0.5;
}

Model shifted(const Model& from, const Vector& change) {
  Model model(from);
  const FreeLayout layout(model);
  for (Index at = 0; at < model.factors(); ++at) {
    model.factor(at).prepare_scores();
    model.factor(at).shift(change.segment(layout.first(at), layout.size(at)));
  }
  return model;
}

Vector summed_scores(Model& model) {
  Scores scores(model);
  Vector total = Vector::Zero(scores.size());
  for (Index begin = 0; begin < model.units().size(); begin += kBlockRows) {
    const Index rows = scores.load(begin).rows();
    total += scores.of_units().transpose() * model.spec().weights().segment(begin, rows);
  }
  return total;
}

TEST_CASE("the gradient matches finite differences, and the step goes uphill") {
  for_every_kind([](const Shape& shape) {
    const Example made = example(shape);
    Runner runner;
    Model model(made.spec, made.values, runner);
    Vector gradient;
    Vector step;
    model.pass(Curvature::kFresh);
    model.ascent(gradient, step);
    const Vector change = 1e-5 * random_direction(gradient.size());
    const auto loglik_at = [&](double sign) {
      Model moved(model);
      Vector position = model.position() + sign * change;
      moved.move_to(position);
      return moved.e_step();
    };
    CHECK(loglik_at(1) - loglik_at(-1) ==
          doctest::Approx(2 * gradient.dot(change)).epsilon(1e-5).scale(0));
    CHECK(gradient.dot(step) > 0);
  });
}

TEST_CASE("scores, information and reports match finite differences in the free parameters") {
  for_every_kind([](const Shape& shape) {
    const Example made = example(shape);
    Runner runner;
    Model model(made.spec, made.values, runner);
    const Matrix observed = information(model).observed;
    const Vector scores = summed_scores(model);
    const Indices& all = model.free_factors();
    const SparseRows jacobian = reported_jacobian(model, all);
    for (Index trial = 0; trial < 3; ++trial) {
      const Vector change = 2e-4 * random_direction(observed.rows(), trial);
      Model up = shifted(model, change);
      Model down = shifted(model, -change);
      CHECK(up.e_step() - down.e_step() ==
            doctest::Approx(2 * scores.dot(change)).epsilon(1e-4).scale(0));
      CHECK((2 * model.e_step()) - up.e_step() - down.e_step() ==
            doctest::Approx(change.dot(observed * change)).epsilon(1e-4).scale(0));
      const Vector moved = (reported_values(up, all) - reported_values(down, all)) / 2;
      CHECK((moved - jacobian * change).norm() < 1e-6 * moved.norm());
    }
  });
}

TEST_CASE("values, labels, merged units and parts leave the likelihood as it is") {
  for_every_kind([](Shape shape) {
    shape.units = 700;
    const Example made = example(shape);
    Runner runner(3);
    Model model(made.spec, made.values, runner);
    const double loglik = model.pass(Curvature::kFresh);
    Vector whole;
    Vector whole_step;
    model.ascent(whole, whole_step);
    const auto is_same = doctest::Approx(loglik).epsilon(1e-12);
    CHECK(Model(made.spec, model.parameters(), runner).e_step() == is_same);
    if (can_be_simulated(shape))
      CHECK(Model(made.spec.collapsed(), made.values, runner).e_step() == is_same);

    Vector gradient;
    Vector step;
    CHECK(model.pass(Curvature::kFresh, kBlockRows, [](Model&) { return PartWork{}; }) == is_same);
    model.ascent(gradient, step);
    CHECK((gradient - whole).norm() < 1e-9);
    CHECK((step - whole_step).norm() < 1e-8);

    const Matrix posterior = model.posterior();
    Indices order = index_range(0, shape.classes);
    if (!model.has_class_kinds()) std::rotate(order.begin(), order.begin() + 1, order.end());
    model.permute(order);
    CHECK(model.e_step() == is_same);
    CHECK((model.posterior() - posterior(kAll, order)).norm() < 1e-9);
    model.align_to(made.values);
    CHECK((model.posterior() - posterior).norm() < 1e-9);
  });
}

TEST_CASE("a layout covers what is reported") {
  for_every_kind([](const Shape& shape) {
    const Example made = example(shape);
    Runner runner;
    const Model model(made.spec, made.values, runner);
    Vector named = 0 * reported_values(model, model.free_factors());
    for (const auto& entry : reported_layout(model, model.free_factors()))
      named(entry.second.reshaped()).setOnes();
    CHECK(named.isOnes());
  });
}

TEST_CASE("EM never lowers the likelihood") {
  for_every_kind([](const Shape& shape) {
    const Example made = example(shape);
    Runner runner;
    double before = Model(made.spec, made.values, runner).e_step();
    for (const Index iterations : {2, 3, 5, 8, 13}) {
      Model model(made.spec, made.values, runner);
      const double after = run_em(model, {1e-10, iterations}).value;
      CHECK(after >= before - 1e-9);
      CHECK(after == doctest::Approx(model.e_step()).epsilon(1e-12));
      before = after;
    }
  });
}

// If the data follow the model, the scores have mean 0 and their variance is the information.
TEST_CASE("simulated people follow the likelihood") {
  for_every_kind([](Shape shape) {
    if (!can_be_simulated(shape)) return;
    shape.units = 4000;
    const Example made = simulated(shape);
    Runner runner;
    Model model(made.spec, made.values, runner);
    const Information found = information(model);
    const Vector scores = summed_scores(model);
    const Covariance inverse = invert_information(found.score_products, model.people());
    const auto df = static_cast<double>(scores.size() - inverse.flat.cols());
    CHECK(scores.dot(inverse.matrix * scores) < df + (6 * std::sqrt(2 * df)));
    CHECK(inverse.matrix.cwiseProduct(found.observed).sum() == doctest::Approx(df).epsilon(0.1));
  });
}

// In a large sample the posterior is normal about the maximum, so twice the log-likelihood that a
// draw loses is a chi-square on the number of parameters.
TEST_CASE("draws are calibrated against the likelihood") {
  for_every_kind([](Shape shape) {
    if (!can_be_simulated(shape)) return;
    shape.units = 1500;
    const Example made = simulated(shape);
    Runner runner;
    Model model(made.spec, made.values, runner);
    const double most = run_em(model, {1e-7}).value;
    const auto df = static_cast<double>(FreeLayout(model).size());
    model.move_off_boundary(1e-3);
    Random random(1, Purpose::kChain, 0);
    Gibbs sampler(model, weak_prior(model), random);
    for (Index sweep = 0; sweep < 65; ++sweep)
      sampler.sweep(sweep < 5 ? Phase::kApproach : Phase::kBurnIn);
    Vector lost(150);
    for (double& each : lost) {
      sampler.sweep(Phase::kSampling);
      each = 2 * (most - model.e_step());
    }
    CHECK(lost.mean() == doctest::Approx(df).epsilon(0.2));
  });
}

}  // namespace
}  // namespace jointlca::testing
