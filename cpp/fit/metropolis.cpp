#include "fit/metropolis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jointlca {
namespace {

/// Under a normal posterior, either kind of update then has a correlation of about -0.75.
constexpr double kOverRelaxation = 1.75;
constexpr int kLeaps = 3;
constexpr double kLongestStride = 0.8;

}  // namespace

void NormalPrior::validate(Index size) const {
  require(mean.size() == size && precision.rows() == size && precision.cols() == size,
          "a prior does not match its coefficients");
  require(mean.allFinite() && precision.allFinite(), "a prior must be finite");
}

Metropolis::Metropolis(Regression& factor, const NormalPrior& prior,
                       std::function<void()> repeat_pass)
    : factor_(factor),
      prior_(prior),
      repeat_pass_(std::move(repeat_pass)),
      precision_(prior.precision),
      stride_(kLongestStride) {}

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
  const Vector pull = prior_.precision * (prior_.mean - position());
  return root_.matrixL().solve(factor_.gradient().head(pull.size()) + pull);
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

Vector Metropolis::conjugate_draw(Random& random) {
  learn_curvature(1);
  const double spread = std::sqrt(kOverRelaxation * (2 - kOverRelaxation));
  return position() + root_.matrixU().solve(kOverRelaxation * whitened_gradient() +
                                            spread * normal_vector(random));
}

void Metropolis::step(Random& random, bool adapts) {
  if (adapts) learn_curvature(0.02);
  factor_.sum_curvature(false);
  // An occasional short path gets the chain out of places where the curvature is much higher.
  const bool is_short = random.uniform() < 0.1;
  const double stride = is_short ? stride_ / 3 : stride_;
  const Vector start = position();
  Vector momentum = normal_vector(random);
  const double before = log_posterior() - (momentum.squaredNorm() / 2);
  for (int leap = 0; leap < kLeaps; ++leap) {
    momentum += (leap == 0 ? stride / 2 : stride) * whitened_gradient();
    move_to(position() + stride * root_.matrixU().solve(momentum));
    repeat_pass_();
  }
  momentum += stride / 2 * whitened_gradient();
  const double after = log_posterior() - (momentum.squaredNorm() / 2);
  const bool accepted = std::log(random.uniform()) < after - before;
  if (!accepted) move_to(start);
  if (adapts && !is_short)
    stride_ = std::clamp(stride_ * (accepted ? 1.02 : 0.94), 1e-3, kLongestStride);
}

}  // namespace jointlca
