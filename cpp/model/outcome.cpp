#include "model/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

/// About 1e-5 of the outcome's own scale.
constexpr double kLeastLogDispersion = -11.5;

}  // namespace

Outcome::Outcome(Shared<OutcomeData> data, const Parameters& values)
    : data_(std::move(data)),
      terms_(values.classes()),
      weights_(values.classes()),
      gram_(Matrix::Zero(slopes(), slopes())) {
  coefs_.setZero(mean_size() + data_->dispersions(classes()));
  if (values.intercepts.size() == 0) return;
  require(values.intercepts.size() == classes() && values.slopes.size() == slopes() &&
              values.log_dispersions.size() == dispersions(),
          "the outcome's coefficients do not match its design");
  coefs_ = values.outcome();
}

void Outcome::write_to(Parameters& values) const {
  values.intercepts = coefs_.head(classes());
  values.slopes = coefs_.segment(classes(), slopes());
  values.log_dispersions = coefs_.tail(dispersions());
}

void Outcome::move_to(const ConstVectorRef& position) {
  coefs_ = position;
  coefs_.tail(dispersions()) = position.tail(dispersions()).cwiseMax(kLeastLogDispersion);
}

void Outcome::require_spread(const Vector& log_dispersions) {
  if (!(log_dispersions.array() <= kLeastLogDispersion + 1).any()) return;
  throw FitError(
      "The residual variance shrank to zero: a class and the covariates predict the outcome "
      "exactly.");
}

void Outcome::begin_pass() {
  Regression::begin_pass();
  dispersion_weights_.setZero(dispersions());
}

void Outcome::add_density(RowBlock& block) {
  const RowValues y = block.rows_of(data_->y);
  RowValues from_covariates(block.rows());
  from_covariates.matrix().noalias() =
      block.rows_of(data_->covariates) * coefs_.segment(classes(), slopes());
  for (Index k = 0; k < classes(); ++k) {
    const double log_dispersion = dispersions() > 0 ? coefs_[dispersion_of(k)] : 0;
    data_->family->evaluate(y, from_covariates + coefs_[k], log_dispersion, terms_[k]);
    block.log_density().col(k) += terms_[k].log_density * block.rows_of(data_->observed).array();
  }
}

void Outcome::accumulate(RowBlock& block) {
  RowValues row_slope = RowValues::Zero(block.rows());
  for (Index k = 0; k < classes(); ++k) {
    const OutcomeTerms& terms = terms_[k];
    RowValues& weights = weights_[k];
    weights = block.weights(k) * block.rows_of(data_->observed).array();
    value_ += (weights * terms.log_density).sum();
    gradient_[k] += (weights * terms.slope).sum();
    row_slope += weights * terms.slope;
    if (dispersions() == 0) continue;
    dispersion_weights_[dispersion_of(k) - mean_size()] += weights.sum();
    gradient_[dispersion_of(k)] += (weights * terms.dispersion_slope).sum();
  }
  gradient_.segment(classes(), slopes()).noalias() +=
      block.rows_of(data_->covariates).transpose() * row_slope.matrix();
  if (sums_curvature_) accumulate_curvature(block);
}

void Outcome::accumulate_curvature(const RowBlock& block) {
  const auto x = block.rows_of(data_->covariates);
  RowValues row_curvature = RowValues::Zero(block.rows());
  RowValues cross = RowValues::Zero(block.rows());
  for (Index k = 0; k < classes(); ++k) {
    const OutcomeTerms& terms = terms_[k];
    const RowValues curvature = weights_[k] * terms.curvature;
    curvature_(k, k) += curvature.sum();
    curvature_.col(k).segment(classes(), slopes()).noalias() += x.transpose() * curvature.matrix();
    row_curvature += curvature;
    if (dispersions() == 0) continue;
    const Index at = dispersion_of(k);
    curvature_(at, at) += (weights_[k] * terms.dispersion_curvature).sum();
    curvature_(at, k) += (weights_[k] * terms.cross_curvature).sum();
    cross += weights_[k] * terms.cross_curvature;
    if (dispersions() == 1 && k + 1 < classes()) continue;
    curvature_.row(at).segment(classes(), slopes()).noalias() += cross.matrix().transpose() * x;
    cross.setZero();
  }

  auto between_slopes = curvature_.block(classes(), classes(), slopes(), slopes());
  if (!is_least_squares()) {
    add_weighted_gram(x, row_curvature, between_slopes);
    return;
  }
  const double precision = terms_[0].curvature[0];
  if (block.begin() == rows_in_gram_) {
    add_weighted_gram(x, row_curvature / precision, gram_);
    rows_in_gram_ += block.rows();
  }
  if (block.begin() + block.rows() == data_->y.size()) between_slopes = precision * gram_;
}

void Outcome::move_quadratically(const Vector& means) {
  const Vector change = means - coefs_.head(mean_size());
  const auto curvature =
      curvature_.topLeftCorner(mean_size(), mean_size()).selfadjointView<Eigen::Lower>();
  gradient_[mean_size()] += change.dot(curvature * change - 2 * gradient_.head(mean_size()));
  coefs_.head(mean_size()) = means;
}

Vector Outcome::dispersion_steps() const {
  Vector steps(dispersions());
  for (Index d = 0; d < dispersions(); ++d) {
    steps[d] = data_->family->dispersion_step(gradient_[mean_size() + d], dispersion_weights_[d]);
  }
  return steps;
}

void Outcome::draw_dispersions(double shape, double rate, Random& random) {
  Vector position = coefs_;
  for (Index d = 0; d < dispersions(); ++d) {
    const Index at = mean_size() + d;
    const double people = dispersion_weights_[d];
    const double squares = std::max(0.0, gradient_[at] + people) * std::exp(2 * coefs_[at]);
    const double precision = random.gamma(shape + (people / 2)) / (rate + (squares / 2));
    position[at] = -0.5 * std::log(std::max(precision, 1e-100));
  }
  move_to(position);
}

void Outcome::finish_pass(VectorRef gradient, VectorRef step) {
  const Index size = mean_size();
  gradient = gradient_;
  step.setZero();
  step.head(size) = newton_step(curvature_.topLeftCorner(size, size), gradient_.head(size));
  if (holds_dispersions_) return;
  const Vector wanted = dispersion_steps();
  for (Index d = 0; d < dispersions(); ++d) {
    if (dispersion_weights_[d] <= 0) continue;
    const double to_floor = kLeastLogDispersion - coefs_[size + d];
    step[size + d] = wanted[d] > to_floor ? wanted[d] : to_floor;
  }
}

void Outcome::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  const auto observed = block.rows_of(data_->observed).array();
  const RowValues slope = terms_[k].slope * observed;
  scores.setZero();
  scores.col(k) = slope;
  scores.middleCols(classes(), slopes()) =
      block.rows_of(data_->covariates).array().colwise() * slope;
  if (dispersions() > 0) scores.col(dispersion_of(k)) = terms_[k].dispersion_slope * observed;
}

}  // namespace jointlca
