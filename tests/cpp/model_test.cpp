#include "check.hpp"
#include "examples.hpp"
#include "fit/starts.hpp"
#include "inference/information.hpp"

namespace jointlca::testing {
namespace {

double log_sum_exp(const Vector& logs) {
  return logs.maxCoeff() + std::log((logs.array() - logs.maxCoeff()).exp().sum());
}

double outcome_log_density(const Example& made, Index row, Index k) {
  const OutcomeData& outcome = *made.outcome;
  const Parameters& values = made.values;
  const double predictor = values.intercepts[k] + outcome.covariates.row(row).dot(values.slopes);
  const double y = outcome.y[row];
  if (values.log_dispersions.size() == 0) return (y * predictor) - std::log1p(std::exp(predictor));
  const double sigma = std::exp(values.log_dispersions[outcome.dispersion_by_class ? k : 0]);
  return (-0.5 * std::pow((y - predictor) / sigma, 2)) - std::log(sigma * std::sqrt(2 * M_PI));
}

/// The textbook formula, a row at a time and all in logs.
double plain_loglik(const Example& made) {
  const Answers& answers = *made.sample.answers;
  double total = 0;
  for (Index row = 0; row < answers.rows(); ++row) {
    Vector logs = made.sample.membership->row(row) * made.values.membership;
    logs.array() -= log_sum_exp(logs);
    for (Index k = 0; k < logs.size(); ++k) {
      for (Index j = 0; j < answers.codes().cols(); ++j) {
        const std::uint8_t code = answers.codes()(row, j);
        if (code == kMissing) continue;
        logs[k] += std::log(made.values.item_probs(answers.tables()[j].first_cell + code, k));
      }
      if (made.outcome && made.outcome->observed[row] == 1)
        logs[k] += outcome_log_density(made, row, k);
    }
    total += (*made.sample.counts)[row] * log_sum_exp(logs);
  }
  return total;
}

void check_loglik(const Shape& shape) {
  const Example made = example(shape);
  Runner runner;
  const double loglik = Model(made.sample, made.values, runner, made.outcome).e_step();
  CHECK(std::abs((loglik / plain_loglik(made)) - 1) < 1e-12);
}

void move_by(Model& model, const Vector& change) {
  Vector position = model.position() + change;
  model.move_to(position);
}

/// The parameters moved by this much in the free parameters.
Example moved_freely(Example made, const Vector& change) {
  Runner runner;
  Model model(made.sample, made.values, runner, made.outcome);
  const FreeLayout layout(model);
  Vector step = Vector::Zero(model.position_size());
  step.head(layout.membership) = change.head(layout.membership);
  step.tail(layout.outcome) = change.tail(layout.outcome);
  move_by(model, step);
  // A free root r moves a probability by 2 r d + d^2, and the likeliest level makes up for it.
  const Eigen::SparseMatrix<double> slopes = model.items().jacobian();
  const Vector roots = change.segment(layout.first_item(), layout.items);
  made.values = model.parameters();
  made.values.item_probs.reshaped() += slopes * roots + slopes.cwiseSign() * roots.cwiseAbs2();
  return made;
}

TEST(loglik_is_the_textbook_one_for_every_kind_of_model) {
  for (const Shape& shape : every_kind_of_model()) check_loglik(shape);
}

TEST(loglik_is_the_textbook_one_for_every_slice_width_and_block_remainder) {
  for (Index classes = 1; classes <= 19; ++classes) check_loglik({250 + classes, 9, classes});
  check_loglik({4000, 12, 5});
}

TEST(thousands_of_items_do_not_underflow) { check_loglik({20, 3000, 3}); }

TEST(gradient_matches_finite_differences) {
  std::vector<Shape> shapes = every_kind_of_model();
  shapes.push_back({133, 70, 11});
  for (const Shape& shape : further_kinds_of_model()) shapes.push_back(shape);
  for (const Shape& shape : shapes) {
    const Example made = example(shape);
    Runner runner;
    Model model(made.sample, made.values, runner, made.outcome);
    Vector gradient;
    Vector step;
    model.em_pass(gradient, step);
    Random random(2, Purpose::kSimulation, 0);
    const Vector change = 1e-6 * uniform_matrix(random, gradient.size(), 1);
    const auto loglik_at = [&](double sign) {
      Model moved(made.sample, made.values, runner, made.outcome);
      move_by(moved, sign * change);
      return moved.e_step();
    };
    CHECK(std::abs(((loglik_at(1) - loglik_at(-1)) / (2 * gradient.dot(change))) - 1) < 1e-5);
  }
}

TEST(information_matches_second_differences) {
  for (const Shape& shape : every_kind_of_model()) {
    const Example made = example(shape);
    Runner runner;
    Model model(made.sample, made.values, runner, made.outcome);
    const Matrix observed = information(model).observed;
    Random random(3, Purpose::kSimulation, 0);
    for (int trial = 0; trial < 5; ++trial) {
      const Vector change = 2e-4 * (uniform_matrix(random, observed.rows(), 1).array() - 0.5);
      const double drop = (2 * plain_loglik(made)) - plain_loglik(moved_freely(made, change)) -
                          plain_loglik(moved_freely(made, -change));
      CHECK(std::abs((drop / change.dot(observed * change)) - 1) < 1e-4);
    }
  }
}

TEST(em_never_lowers_the_likelihood) {
  for (const Shape& shape : every_kind_of_model()) {
    const Example made = example(shape);
    double before = plain_loglik(made);
    for (Index iterations = 2; iterations < 25; ++iterations) {
      Runner runner;
      Model model(made.sample, made.values, runner, made.outcome);
      const double after = run_em(model, {1e-10, iterations}).value;
      CHECK(after >= before - 1e-9);
      CHECK(std::abs(after - model.e_step()) < 1e-9);
      before = after;
    }
  }
}

TEST(em_leaves_a_probability_that_began_at_zero) {
  const Example made = example({300, 7, 2});
  Runner runner;
  SearchOptions options;
  options.classes = 2;
  const Search best = search_classes(made.sample, options, runner);
  Parameters stuck = best.parameters;
  CHECK(stuck.item_probs(5, 0) > 0.05);
  stuck.item_probs(5, 0) = 0;
  Model model(made.sample, stuck, runner);
  run_em(model, {});
  CHECK(model.items().probs()(5, 0) > 0.05);
}

TEST(collapsing_rows_keeps_the_likelihood) {
  const Example made = example({600, 3, 2});
  const Sample collapsed = made.sample.collapsed();
  Runner runner;
  CHECK(collapsed.rows() <= Index{2} * 4 * 4);
  CHECK(std::abs(Model(collapsed, made.values, runner).e_step() - plain_loglik(made)) < 1e-9);
}

TEST(threads_do_not_change_a_search) {
  const Example made = example({});
  SearchOptions options;
  options.classes = 3;
  options.most_starts = 40;
  Runner one(1);
  Runner three(3);
  CHECK(search_classes(made.sample, options, one).parameters.item_probs ==
        search_classes(made.sample, options, three).parameters.item_probs);
}

TEST(a_pass_in_parts_gives_the_sums_of_a_whole_one) {
  for (Shape shape : further_kinds_of_model()) {
    shape.rows = 700;
    const Example made = example(shape);
    Runner runner(3);
    Model model(made.sample, made.values, runner, made.outcome);
    Vector whole;
    Vector whole_step;
    const double loglik = model.em_pass(whole, whole_step);
    Vector gradient;
    Vector step;
    const auto nothing_more = [](Model& /*twin*/) { return PartWork{}; };
    CHECK(std::abs(model.em_pass(gradient, step, kBlockRows, nothing_more) - loglik) < 1e-9);
    CHECK((gradient - whole).norm() < 1e-9 && (step - whole_step).norm() < 1e-8);
    CHECK(information(model).observed.allFinite());
  }
}

TEST(answers_past_the_last_level_are_refused) {
  CHECK(throws<std::invalid_argument>([] { return Answers(Codes::Constant(2, 1, 2), {2}); }));
}

}  // namespace
}  // namespace jointlca::testing
