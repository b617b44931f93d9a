#include "factors/baseline.hpp"

#include <algorithm>
#include <cmath>

namespace jointlca {
namespace {

/// Standard errors then come within about 0.2% of the partial likelihood's.
constexpr double kPeriods = 32;
/// More ties than this at one time share jumps, which changes nothing that could be printed.
constexpr double kMostTies = 10000;

}  // namespace

Baseline::Baseline(const OutcomeData& data, const Units& units) : first_jump_{0, 0} {
  const auto count = static_cast<Index>(data.offset.maxCoeff()) + 1;
  Vector ties = Vector::Zero(count);
  event_weights_ = risk_of_events_ = risk_of_censored_ = through_ = up_to_event_ = log_at_event_ =
      ties;
  for (Index row = 0; row < units.size(); ++row) {
    const double weight = (*units.weights)[row] * data.observed[row];
    const auto time = static_cast<Index>(data.offset[row]);
    const bool is_event = data.y[row] > 0 && weight > 0 && time > 0;
    (is_event ? risk_of_events_ : risk_of_censored_)[time] += weight;
    if (is_event) ties[time] += units.design ? 1 : std::ceil(weight);
  }
  event_weights_ = risk_of_events_;
  if (ties.sum() == 0) throw FitError("Nobody has an event.");

  const double per_period = ties.sum() / kPeriods;
  period_of_time_.push_back(0);
  Index period = 0;
  double in_period = 0;
  for (Index time = 1; time < count; ++time) {
    if (ties[time] > 0 && in_period >= per_period) {
      ++period;
      in_period = 0;
    }
    in_period += ties[time];
    period_of_time_.push_back(period);
    period_of_jump_.insert(period_of_jump_.end(),
                           static_cast<Index>(std::min(ties[time], kMostTies)), period);
    first_jump_.push_back(length(period_of_jump_));
  }
  period_totals_.setZero(period + 1);
  jumps_.setOnes(jumps());
  const auto [seen, expected] = events();
  crude_ = seen.cwiseQuotient(expected).array().log();
}

double Baseline::tied_exposure(Index time, Index jump) const {
  return static_cast<double>(first_jump_[time + 1] - jump) /
         static_cast<double>(first_jump_[time + 1] - first_jump_[time]);
}

void Baseline::move_to(const ConstVectorRef& log_jumps) {
  jumps_ = log_jumps.array().exp();
  for (Index time = 1; time < times(); ++time) {
    const Index size = first_jump_[time + 1] - first_jump_[time];
    through_[time] = up_to_event_[time] = through_[time - 1];
    log_at_event_[time] = size > 0 ? log_jumps.segment(first_jump_[time], size).mean() : 0;
    for (Index jump = first_jump_[time]; jump < first_jump_[time + 1]; ++jump) {
      through_[time] += jumps_[jump];
      up_to_event_[time] += tied_exposure(time, jump) * jumps_[jump];
    }
  }
  period_totals_ = by_period(jumps_);
}

RowValues Baseline::enter(OutcomeRows& rows) {
  row_times_.resize(rows.y.size());
  std::transform(rows.offset.begin(), rows.offset.end(), row_times_.begin(),
                 [](double time) { return static_cast<Index>(time); });
  row_events_ = rows.y;
  const RowValues censored = through_(row_times_);
  const RowValues with_event = up_to_event_(row_times_);
  row_exposures_ = (rows.y > 0).select(with_event, censored).max(1e-200);
  rows.offset = row_exposures_.log();
  return rows.y * log_at_event_(row_times_).array();
}

Matrix Baseline::exposure_shares() const {
  Matrix shares(row_events_.size(), free_periods());
  const RowValues inverse = row_exposures_.inverse();
  double before = 0;
  for (Index period = 1; period <= free_periods(); ++period) {
    before += period_totals_[period - 1];
    shares.col(period - 1) = (row_exposures_ - before).max(0).min(period_totals_[period]) * inverse;
  }
  return shares;
}

Matrix Baseline::event_periods() const {
  Matrix ones = Matrix::Zero(row_events_.size(), free_periods());
  for (Index row = 0; row < ones.rows(); ++row) {
    const Index period = period_of_time_[row_times_[row]];
    if (period > 0) ones(row, period - 1) = row_events_[row];
  }
  return ones;
}

void Baseline::begin_pass() {
  for (Vector* sums : {&event_weights_, &risk_of_events_, &risk_of_censored_}) sums->setZero();
}

void Baseline::accumulate(const RowValues& weights, const RowValues& expected) {
  const RowValues risks = expected / row_exposures_;
  for (Index row = 0; row < weights.size(); ++row) {
    const Index time = row_times_[row];
    event_weights_[time] += weights[row] * row_events_[row];
    (row_events_[row] > 0 ? risk_of_events_ : risk_of_censored_)[time] += risks[row];
  }
}

void Baseline::absorb(const Baseline& clone) {
  event_weights_ += clone.event_weights_;
  risk_of_events_ += clone.risk_of_events_;
  risk_of_censored_ += clone.risk_of_censored_;
}

std::pair<Vector, Vector> Baseline::events() const {
  Vector seen(jumps());
  Vector expected(jumps());
  double risk = 0;
  for (Index time = times() - 1; time > 0; --time) {
    risk += risk_of_censored_[time];
    const auto size = static_cast<double>(first_jump_[time + 1] - first_jump_[time]);
    for (Index jump = first_jump_[time]; jump < first_jump_[time + 1]; ++jump) {
      seen[jump] = event_weights_[time] / size;
      expected[jump] = jumps_[jump] * (risk + (tied_exposure(time, jump) * risk_of_events_[time]));
    }
    risk += risk_of_events_[time];
  }
  return {seen.cwiseMax(1e-100), expected.cwiseMax(1e-100)};
}

Vector Baseline::by_period(const Vector& values) const {
  Vector sums = Vector::Zero(period_totals_.size());
  for (Index jump = 0; jump < jumps(); ++jump) sums[period_of_jump_[jump]] += values[jump];
  return sums;
}

}  // namespace jointlca
