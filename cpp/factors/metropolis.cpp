#include "factors/metropolis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jointlca {
namespace {

/// Under a normal posterior, either kind of update then has a correlation of about -0.75.
constexpr double kOverRelaxation = 1.75;
const double kSpread = std::sqrt(kOverRelaxation * (2 - kOverRelaxation));
/// With fewer one-pass proposals accepted, the posterior is skewed and they stick in its tail.
constexpr double kLeastSuccess = 0.85;
constexpr int kLeaps = 3;
constexpr double kLongestStride = 0.8;

}  // namespace

Metropolis::Metropolis(Regression& factor, NormalPrior prior, RepeatPass repeat_pass)
    : factor_(factor),
      prior_(std::move(prior)),
      repeat_pass_(std::move(repeat_pass)),
      precision_(prior_.precision),
      stride_(kLongestStride) {}

void Metropolis::update(const Sweep& sweep) {
  if (sweep.phase == Phase::kApproach) {
    approach_mode();
    return;
  }
  if (sweep.has_curvature) learn_curvature(0.02 * kSweepsPerCurvature);
  step(sweep.random, sweep.phase == Phase::kBurnIn);
}

void Metropolis::learn_curvature(double share) {
  const Index size = prior_.mean.size();
  const Matrix blend = (1 - share) * precision_ +
                       share * (factor_.curvature().topLeftCorner(size, size) + prior_.precision);
  const Eigen::LLT<Matrix> root(blend);
  if (root.info() == Eigen::Success) {
    precision_ = blend;
    root_ = root;
  } else if (root_.rows() == 0) {  // later, a dispersion may just be where the curvature is wrong
    throw FitError("The prior is too wide for these data. Give a smaller coef_sd.");
  }
}

double Metropolis::log_posterior() const {
  const Vector away = position() - prior_.mean;
  return factor_.value() - (0.5 * away.dot(prior_.precision * away));
}

Vector Metropolis::whitened_gradient() const {
  const Vector of_prior = prior_.precision * (prior_.mean - position());
  return root_.matrixL().solve(factor_.gradient().head(of_prior.size()) + of_prior);
}

Vector Metropolis::normal_vector(Random& random) const {
  Vector values(prior_.mean.size());
  for (double& value : values) value = random.normal();
  return values;
}

void Metropolis::move_to(const Vector& leading) {
  Vector whole = factor_.position();
  whole.head(leading.size()) = leading;
  factor_.move_to(whole);
}

Vector Metropolis::mode() {
  learn_curvature(1);
  return position() + root_.matrixU().solve(whitened_gradient());
}

void Metropolis::approach_mode() {
  const Vector to_mode = mode() - position();
  move_to(position() + to_mode / std::max(1.0, to_mode.lpNorm<Eigen::Infinity>()));
}

Vector Metropolis::over_relaxed(const Vector& gradient, const Vector& noise) const {
  return position() + root_.matrixU().solve(kOverRelaxation * gradient + kSpread * noise);
}

Vector Metropolis::conjugate_draw(Random& random) {
  learn_curvature(1);
  return over_relaxed(whitened_gradient(), normal_vector(random));
}

double Metropolis::propose_over_relaxed(Random& random) {
  const Vector gradient = whitened_gradient();
  const Vector noise = normal_vector(random);
  const double before = log_posterior() - (noise.squaredNorm() / 2);
  move_to(over_relaxed(gradient, noise));
  repeat_pass_(Curvature::kNone);
  const Vector noise_to_return =
      noise + (kOverRelaxation / kSpread * (gradient + whitened_gradient()));
  return log_posterior() - (noise_to_return.squaredNorm() / 2) - before;
}

double Metropolis::propose_path(double stride, Random& random) {
  Vector momentum = normal_vector(random);
  const double before = log_posterior() - (momentum.squaredNorm() / 2);
  for (int leap = 0; leap < kLeaps; ++leap) {
    momentum += (leap == 0 ? stride / 2 : stride) * whitened_gradient();
    move_to(position() + stride * root_.matrixU().solve(momentum));
    repeat_pass_(Curvature::kNone);
  }
  momentum += stride / 2 * whitened_gradient();
  return log_posterior() - (momentum.squaredNorm() / 2) - before;
}

void Metropolis::step(Random& random, bool adapts) {
  const double choice = random.uniform();
  // An occasional short path gets the chain out of places where the curvature is much higher.
  const bool is_short = choice < 0.1;
  // Three failures are assumed, so that a short burn-in proves nothing.
  const bool is_near_normal = successes_ > kLeastSuccess * (tries_ + 3);
  const bool is_one_pass = is_near_normal ? choice > 0.2 : adapts && choice > 0.8;
  const Vector start = position();
  const double log_ratio = is_one_pass ? propose_over_relaxed(random)
                                       : propose_path(is_short ? stride_ / 3 : stride_, random);
  const bool accepted = std::log(random.uniform()) < log_ratio;
  if (!accepted) move_to(start);
  if (!adapts || is_short) return;
  if (is_one_pass) {
    ++tries_;
    successes_ += accepted ? 1 : 0;
  } else {
    stride_ = std::clamp(stride_ * (accepted ? 1.02 : 0.94), 1e-3, kLongestStride);
  }
}

}  // namespace jointlca
