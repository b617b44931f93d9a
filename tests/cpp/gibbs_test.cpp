// Simulation-based calibration (Talts et al. 2018): if parameters come from the prior and data from
// the model, each parameter's rank among its posterior draws is uniform.
#include "fit/gibbs.hpp"

#include "check.hpp"
#include "examples.hpp"

namespace jointlca::testing {
namespace {

constexpr Index kRows = 30;
constexpr Index kItems = 3;
constexpr Index kClasses = 2;
constexpr Index kSamples = 600;
constexpr Index kDraws = 9;
constexpr Index kThin = 12;

Matrix normal_matrix(Random& random, Index rows, Index columns) {
  Matrix values(rows, columns);
  std::generate_n(values.data(), values.size(), [&] { return random.normal(); });
  return values;
}

NormalPrior standard_normal(Index size) {
  return {Vector::Zero(size), Matrix::Identity(size, size)};
}

Example from_prior(const Shape& shape, const Prior& prior, Random& random) {
  OutcomeData outcome{&family_named(shape.family), shape.dispersion_by_class, Vector(kRows),
                      Vector::Ones(kRows), normal_matrix(random, kRows, 1)};
  outcome.observed[0] = 0;
  Matrix design = Matrix::Ones(kRows, 1 + shape.membership_covariates);
  design.rightCols(shape.membership_covariates) =
      outcome.covariates.leftCols(shape.membership_covariates);

  Parameters truth;
  truth.membership = Matrix::Zero(design.cols(), kClasses);
  truth.membership.col(1) = normal_matrix(random, design.cols(), 1);
  if (design.cols() == 1)
    truth.membership(0, 1) = std::log(random.gamma(prior.shares) / random.gamma(prior.shares));
  truth.item_probs.resize(2 * kItems, kClasses);
  for (Index at = 0; at < truth.item_probs.size(); at += 2) {
    truth.item_probs(at) = random.uniform();
    truth.item_probs(at + 1) = 1 - truth.item_probs(at);
  }
  truth.intercepts = normal_matrix(random, kClasses, 1);
  truth.slopes = normal_matrix(random, 1, 1);
  truth.log_dispersions.resize(outcome.dispersions(kClasses));
  for (double& value : truth.log_dispersions) {
    value = -0.5 * std::log(random.gamma(prior.precision_shape) / prior.precision_rate);
  }

  const auto with_log_odds = [&](double value) {
    return random.uniform() * (1 + std::exp(-value)) < 1 ? 1 : 0;
  };
  Codes codes(kRows, kItems);
  for (Index row = 0; row < kRows; ++row) {
    const Index k = with_log_odds(design.row(row).dot(truth.membership.col(1)));
    for (Index j = 0; j < kItems; ++j) {
      codes(row, j) = random.uniform() < truth.item_probs(2 * j, k) ? 0 : 1;
    }
    codes(row, row % kItems) = row % 4 == 0 ? kMissing : codes(row, row % kItems);
    const double predictor = truth.intercepts[k] + (truth.slopes[0] * outcome.covariates(row, 0));
    outcome.y[row] =
        truth.log_dispersions.size() == 0
            ? with_log_odds(predictor)
            : predictor + (random.normal() *
                           std::exp(truth.log_dispersions[shape.dispersion_by_class ? k : 0]));
  }
  return {{share(Answers(codes, Indices(kItems, 2))), share<Vector>(Vector::Ones(kRows)),
           share(design)},
          truth,
          share(outcome)};
}

/// Quantities that do not depend on the class labels.
Vector watched(Model& model) {
  const Parameters values = model.parameters();
  const Vector shares = model.shares();
  const double contrast = values.intercepts[1] - values.intercepts[0];
  return Vector{
      {model.e_step(), values.slopes[0], values.intercepts.dot(shares), std::abs(contrast),
       values.log_dispersions.size() > 0 ? values.log_dispersions.sum() : values.intercepts.sum(),
       values.membership.bottomRows(1).norm(),
       contrast * (values.item_probs(0, 1) - values.item_probs(0, 0))}};
}

void check_calibration(const char* family, Index membership_covariates, bool dispersion_by_class) {
  const Shape shape{kRows, kItems, kClasses, membership_covariates, family, dispersion_by_class};
  const Prior prior{2,
                    Vector::Ones(2 * kItems),
                    standard_normal(1 + membership_covariates),
                    standard_normal(kClasses + 1),
                    3,
                    2};
  Matrix ranks = Matrix::Zero(7, kDraws + 1);
  for (Index sample = 0; sample < kSamples; ++sample) {
    Random random(1, Purpose::kSimulation, sample);
    const Example made = from_prior(shape, prior, random);
    Runner runner;
    Model model(made.sample, made.values, runner, made.outcome);
    const Vector truth = watched(model);
    Gibbs sampler(model, prior, random);
    sampler.sweep(Phase::kApproach);
    for (Index sweep = 0; sweep < 60; ++sweep) sampler.sweep(Phase::kBurnIn);
    Eigen::ArrayXi below = Eigen::ArrayXi::Zero(truth.size());
    for (Index draw = 0; draw < kDraws; ++draw) {
      for (Index sweep = 0; sweep < kThin; ++sweep) sampler.sweep(Phase::kSampling);
      below += (watched(model).array() < truth.array()).cast<int>();
    }
    for (Index at = 0; at < truth.size(); ++at) ++ranks(at, below[at]);
  }
  // The 0.9999 quantile of a chi-square on 9 degrees of freedom.
  const double expected = ranks.mean();
  CHECK((ranks.array() - expected).square().rowwise().sum().maxCoeff() / expected < 33.72);
}

TEST(the_gaussian_sampler_is_calibrated) { check_calibration("gaussian", 0, false); }
TEST(the_gaussian_sampler_is_calibrated_with_covariates_and_class_variances) {
  check_calibration("gaussian", 1, true);
}
TEST(the_logistic_sampler_is_calibrated) { check_calibration("logistic", 0, false); }
TEST(the_logistic_sampler_is_calibrated_with_covariates) {
  check_calibration("logistic", 1, false);
}

// With these events the posterior is skewed, yet normal enough for one-pass proposals.
TEST(a_single_log_odds_is_calibrated_against_its_exact_posterior) {
  constexpr Index kPeople = 200;
  constexpr Index kEvents = 30;
  OutcomeData outcome{&family_named("logistic"), false, Vector::Zero(kPeople),
                      Vector::Ones(kPeople), Matrix(kPeople, 0)};
  outcome.y.head(kEvents).setOnes();
  const Sample sample{share(Answers(Codes::Zero(kPeople, 1), {2})),
                      share<Vector>(Vector::Ones(kPeople)),
                      share<Matrix>(Matrix::Ones(kPeople, 1))};
  Parameters start;
  start.membership = Matrix::Zero(1, 1);
  start.item_probs = Matrix::Ones(2, 1);
  Runner runner;
  Model model(sample, start, runner, share(outcome));
  const Prior flat{1, Vector::Ones(2), standard_normal(0), {Vector::Zero(1), Matrix::Zero(1, 1)}};
  Random random(1, Purpose::kChain, 0);
  Gibbs sampler(model, flat, random);
  for (Index sweep = 0; sweep < 300; ++sweep)
    sampler.sweep(sweep < 10 ? Phase::kApproach : Phase::kBurnIn);
  Eigen::ArrayXd risks(100000);
  for (double& risk : risks) {
    sampler.sweep(Phase::kSampling);
    risk = 1 / (1 + std::exp(-model.outcome()->position()[0]));
  }
  // A flat prior on the log odds makes the risk Beta(events, others).
  const double mean = static_cast<double>(kEvents) / kPeople;
  CHECK(std::abs(risks.mean() / mean - 1) < 0.005);
  CHECK(std::abs((risks - mean).square().mean() * (kPeople + 1) / (mean * (1 - mean)) - 1) < 0.03);
}

}  // namespace
}  // namespace jointlca::testing
