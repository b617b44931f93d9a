// The outcome's values, density, gradient and M-step.
#include "factors/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jointlca {
namespace {

/// About 1e-5 of the outcome's own scale.
constexpr double kLeastLogDispersion = -11.5;

}  // namespace

Outcome::Outcome(Shared<OutcomeData> data, Index classes, const Units& units, const Blocks& values)
    : data_(std::move(data)),
      dispersions_(data_->dispersions(classes)),
      from_commons_(data_->predictors),
      terms_(classes, OutcomeTerms(data_->predictors)),
      weights_(classes),
      gram_(Matrix::Zero(commons(), commons())) {
  rows_.predictors.resize(data_->predictors);
  if (data_->family->nuisance == Nuisance::kBaseline) baseline_.emplace(*data_, units);
  const Index jumps = baseline_ ? baseline_->jumps() : 0;
  const Index slopes = mean_size() - common_at(0);
  coefs_.resize(reported_size() + jumps);
  own_coefs() = block_or(values, "by_class", Matrix::Zero(own_coefs().cols(), classes)).transpose();
  coefs_.segment(common_at(0), slopes) = block_or(values, "slopes", Vector::Zero(slopes));
  coefs_.segment(mean_size(), dispersions_) =
      block_or(values, "log_dispersions", Vector::Zero(dispersions_));
  if (baseline_) {
    // Another sample has other event times.
    const bool fits = values.count("baseline") > 0 && values.at("baseline").size() == jumps;
    coefs_.tail(jumps) = fits ? Vector(block_of(values, "baseline", jumps, 1)) : baseline_->crude();
  }
  Outcome::move_to(Vector(coefs_));
}

std::unique_ptr<Factor> Outcome::clone() const {
  auto copy = std::make_unique<Outcome>(*this);
  copy->keeps_gram_ = false;  // its passes may cover other rows each time
  return copy;
}

Blocks Outcome::values() const {
  return {{"by_class", Matrix::Map(coefs_.data(), classes(), common_at(0) / classes()).transpose()},
          {"slopes", coefs_.segment(common_at(0), mean_size() - common_at(0))},
          {"log_dispersions", coefs_.segment(mean_size(), dispersions_)},
          {"baseline", coefs_.tail(coefs_.size() - reported_size())}};
}

Layout Outcome::layout() const {
  const Index columns = 1 + data_->covariates.cols();
  Positions coefs(data_->predictors * columns, classes());
  for (Index row = 0; row < coefs.rows(); ++row) {
    const Index p = row / columns;
    const Index column = row % columns;
    for (Index k = 0; k < classes(); ++k) {
      coefs(row, k) = column <= data_->varying ? own_at(p, column, k)
                                               : common_at(p) + column - 1 - data_->varying;
    }
  }
  return {{"by_class", positions_from(0, classes(), common_at(0) / classes()).transpose()},
          {"slopes", positions_from(common_at(0), mean_size() - common_at(0))},
          {"log_dispersions", positions_from(mean_size(), dispersions_)},
          {"coefs", coefs}};
}

Vector Outcome::mean_jumps() const {
  return (coefs_.tail(coefs_.size() - reported_size()).array() + coefs_.head(classes()).mean())
      .exp();
}

void Outcome::start(Random& /*random*/) {
  Vector position = Vector::Zero(coefs_.size());
  if (baseline_) position.tail(baseline_->jumps()) = baseline_->crude();
  move_to(position);
}

void Outcome::permute(const Indices& order) {
  own_coefs() = Matrix(own_coefs()(order, kAll));
  if (dispersions_ == classes()) {
    auto logs = coefs_.segment(mean_size(), dispersions_);
    logs = Vector(logs(order));
  }
}

void Outcome::shift(const ConstVectorRef& change) {
  Vector position = coefs_;
  position.head(reported_size()) += change.head(reported_size());
  if (baseline_) {
    Vector by_period = Vector::Zero(1 + baseline_->free_periods());
    by_period.tail(baseline_->free_periods()) = change.tail(baseline_->free_periods());
    position.tail(baseline_->jumps()) += baseline_->by_jump(by_period);
  }
  move_to(position);
}

double Outcome::furthest_predictor(const ConstVectorRef& coefs) const {
  double furthest = 0;
  for (Index p = 0; p < data_->predictors; ++p) {
    const Vector common =
        data_->covariates.rightCols(commons()) * coefs.segment(common_at(p), commons());
    for (Index k = 0; k < classes(); ++k) {
      Vector in_class = common.array() + coefs[own_at(p, 0, k)];
      for (Index column = 1; column <= data_->varying; ++column)
        in_class += coefs[own_at(p, column, k)] * data_->covariates.col(column - 1);
      furthest = std::max(furthest, in_class.lpNorm<Eigen::Infinity>());
    }
  }
  return furthest;
}

void Outcome::move_to(const ConstVectorRef& position) {
  coefs_ = position;
  auto dispersions = coefs_.segment(mean_size(), dispersions_);
  dispersions = dispersions.cwiseMax(kLeastLogDispersion);
  if (baseline_) baseline_->move_to(coefs_.tail(baseline_->jumps()));
}

const char* Outcome::degeneracy() const {
  if (!is_conjugate() || !(coefs_.tail(dispersions_).array() <= kLeastLogDispersion + 1).any())
    return nullptr;
  return "The residual variance shrank to zero: a class and the covariates predict the outcome "
         "exactly.";
}

void Outcome::begin_pass(Curvature curvature) {
  Regression::begin_pass(curvature);
  sums_curvature_ = curvature != Curvature::kNone || is_conjugate();
  dispersion_weights_.setZero(dispersions_);
  if (baseline_) baseline_->begin_pass();
}

RowValues Outcome::times_column(const RowBlock& block, Index column,
                                const RowValues& values) const {
  if (column == 0) return values;
  return values * block.rows_of(data_->covariates).col(column - 1).array();
}

RowValues Outcome::predictor(const RowBlock& block, Index p, Index k) const {
  RowValues total = from_commons_[p] + coefs_[own_at(p, 0, k)];
  for (Index column = 1; column <= data_->varying; ++column)
    total +=
        coefs_[own_at(p, column, k)] * block.rows_of(data_->covariates).col(column - 1).array();
  return total;
}

void Outcome::enter(const RowBlock& block) {
  rows_.y = block.rows_of(data_->y);
  rows_.offset.setZero(block.rows());
  if (data_->offset.size() > 0) rows_.offset = block.rows_of(data_->offset);
  for (Index p = 0; p < data_->predictors; ++p) {
    from_commons_[p].resize(block.rows());
    from_commons_[p].matrix().noalias() =
        common_covariates(block) * coefs_.segment(common_at(p), commons());
  }
}

void Outcome::add_density(RowBlock& block) {
  enter(block);
  const RowValues of_baseline = baseline_ ? baseline_->enter(rows_) : RowValues();
  const auto evaluate = [&](Index k) {
    if (dispersions_ > 0) rows_.log_dispersion = coefs_[dispersion_of(k)];
    data_->family->evaluate(rows_, terms_[k]);
    if (baseline_) terms_[k].log_density += of_baseline;
  };
  shares_terms_ = dispersions_ <= 1 && block.is_certain();
  if (shares_terms_) {
    for (Index p = 0; p < data_->predictors; ++p) {
      rows_.predictors[p].setZero(block.rows());
      for (Index k = 0; k < classes(); ++k)
        rows_.predictors[p] += block.posterior().col(k) * predictor(block, p, k);
    }
    evaluate(0);
    return;
  }
  for (Index k = 0; k < classes(); ++k) {
    for (Index p = 0; p < data_->predictors; ++p) rows_.predictors[p] = predictor(block, p, k);
    evaluate(k);
    if (block.has_posterior()) continue;
    block.log_density().col(k) += terms_[k].log_density * block.rows_of(data_->observed).array();
  }
}

void Outcome::accumulate(RowBlock& block) {
  for (Index k = 0; k < classes(); ++k) {
    weights_[k] = block.expected(k) * block.rows_of(data_->observed).array();
    value_ += (weights_[k] * terms_in(k).log_density).sum();
    if (dispersions_ == 0) continue;
    dispersion_weights_[dispersion_of(k) - mean_size()] += weights_[k].sum();
    gradient_[dispersion_of(k)] += (weights_[k] * terms_in(k).dispersion_slope).sum();
  }
  for (Index p = 0; p < data_->predictors; ++p) {
    RowValues row_slope = RowValues::Zero(block.rows());
    for (Index k = 0; k < classes(); ++k) {
      const RowValues slope = weights_[k] * terms_in(k).slopes[p];
      gradient_[own_at(p, 0, k)] += slope.sum();
      for (Index column = 1; column <= data_->varying; ++column)
        gradient_[own_at(p, column, k)] += times_column(block, column, slope).sum();
      row_slope += slope;
    }
    gradient_.segment(common_at(p), commons()).noalias() +=
        common_covariates(block).transpose() * row_slope.matrix();
  }
  if (baseline_) {
    RowValues total = RowValues::Zero(block.rows());
    RowValues expected = total;
    for (Index k = 0; k < classes(); ++k) {
      total += weights_[k];
      expected += weights_[k] * terms_in(k).curvatures[0];
    }
    baseline_->accumulate(total, expected);
  }
  if (sums_curvature_) accumulate_curvature(block);
}

void Outcome::absorb(const Factor& clone) {
  Regression::absorb(clone);
  const auto& other = dynamic_cast<const Outcome&>(clone);
  dispersion_weights_ += other.dispersion_weights_;
  if (baseline_ && other.baseline_) baseline_->absorb(*other.baseline_);
}

void Outcome::end_pass() {
  if (!baseline_) return;
  const Index periods = baseline_->free_periods();
  const auto [seen, expected] = baseline_->events();
  gradient_.tail(periods) = baseline_->by_period(seen - expected).tail(periods);
  curvature_.diagonal().tail(periods) = baseline_->by_period(expected).tail(periods);
}

void Outcome::ascent(VectorRef gradient, VectorRef step) {
  if (baseline_) {
    ascent_with_baseline(*baseline_, gradient, step);
    return;
  }
  const Index size = holds_dispersions_ || is_conjugate() ? mean_size() : reported_size();
  gradient = gradient_;
  step.setZero();
  step.head(size) = newton_step(curvature_.topLeftCorner(size, size), gradient_.head(size));
  if (holds_dispersions_) return;
  const Vector wanted = is_conjugate() ? sigma_steps() : Vector(step.tail(dispersions_));
  for (Index d = 0; d < dispersions_; ++d) {
    if (dispersion_weights_[d] <= 0) continue;
    const double to_floor = kLeastLogDispersion - coefs_[mean_size() + d];
    step[mean_size() + d] = wanted[d] > to_floor ? wanted[d] : to_floor;
  }
}

// One Newton step for the coefficients and the periods. Within a period, each jump then takes its
// own M-step, less their common part.
void Outcome::ascent_with_baseline(const Baseline& baseline, VectorRef gradient, VectorRef step) {
  const Index periods = baseline.free_periods();
  const auto [seen, expected] = baseline.events();
  const Vector period_seen = baseline.by_period(seen);
  const Vector period_expected = baseline.by_period(expected);
  const Vector newton = newton_step(curvature_, gradient_);
  Vector by_period = period_expected.cwiseQuotient(period_seen).array().log();
  by_period.tail(periods) += newton.tail(periods);
  gradient << gradient_.head(mean_size()), seen - expected;
  step << newton.head(mean_size()),
      baseline.by_jump(by_period) + seen.cwiseQuotient(expected).array().log().matrix();
}

Vector Outcome::sigma_steps() const {
  if (!is_conjugate()) return Vector::Zero(dispersions_);
  return 0.5 * gradient_.tail(dispersions_).cwiseQuotient(dispersion_weights_).array().log1p();
}

void Outcome::add_by_coefficient(const RowBlock& block, Index p, Index k, const RowValues& values,
                                 MatrixRef rows) const {
  for (Index column = 0; column <= data_->varying; ++column)
    rows.col(own_at(p, column, k)).array() += times_column(block, column, values);
  rows.middleCols(common_at(p), commons()).array() +=
      common_covariates(block).array().colwise() * values;
}

void Outcome::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  const auto observed = block.rows_of(data_->observed).array();
  const OutcomeTerms& terms = terms_in(k);
  scores.setZero();
  for (Index p = 0; p < data_->predictors; ++p)
    add_by_coefficient(block, p, k, terms.slopes[p] * observed, scores);
  if (dispersions_ > 0) scores.col(dispersion_of(k)) = terms.dispersion_slope * observed;
  if (!baseline_) return;
  scores.rightCols(baseline_->free_periods()) =
      (baseline_->event_periods().array() -
       baseline_->exposure_shares().array().colwise() * terms.curvatures[0])
          .colwise() *
      observed;
}

}  // namespace jointlca
