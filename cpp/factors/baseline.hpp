#pragma once

#include "data/row_block.hpp"
#include "factors/outcome_data.hpp"

namespace jointlca {

/// A baseline hazard with a jump for every event.
///
/// With d events at one time, those who have them are exposed to a share 1 - j/d of the j-th jump.
/// Maximising over the jumps then leaves exactly Efron's partial likelihood.
///
/// Standard errors do not need every jump. They treat the hazard as free to scale in each of some
/// *periods* with about equally many events. The first is held, to identify the intercepts.
class Baseline {
 public:
  /// A row's offset is how many of the study's event times it lived to see, its own included.
  Baseline(const OutcomeData& data, const Units& units);

  Index jumps() const { return first_jump_.back(); }
  Index free_periods() const { return period_totals_.size() - 1; }
  /// The logs of the jumps if everyone had the same hazard.
  const Vector& crude() const { return crude_; }
  void move_to(const ConstVectorRef& log_jumps);
  /// The hazard summed up to and including each event time.
  Vector cumulative() const { return through_.tail(through_.size() - 1); }

  /// Replaces the rows' offsets by the log of the hazard that each was exposed to. Returns the log
  /// hazard of each row's own event, which is the part of the density that the family lacks.
  RowValues enter(OutcomeRows& rows);
  /// For those rows, by free period: the share of the exposure there, and 1 for an event there.
  Matrix exposure_shares() const;
  Matrix event_periods() const;

  void begin_pass();
  /// Takes each row's total weight, and its weighted expected number of events.
  void accumulate(const RowValues& weights, const RowValues& expected);
  void absorb(const Baseline& clone);
  /// After a pass, for each jump: the weighted events that it stands for, and those expected.
  std::pair<Vector, Vector> events() const;
  /// Sums values for the jumps into their periods, the first included; and the way back.
  Vector by_period(const Vector& values) const;
  Vector by_jump(const Vector& values) const { return values(period_of_jump_); }

 private:
  Index times() const { return length(first_jump_) - 1; }
  double tied_exposure(Index time, Index jump) const;

  // Vectors by time count from 1, with 0 for the rows that left before any event.
  Indices first_jump_;
  Indices period_of_time_;
  Indices period_of_jump_;
  Vector crude_;
  Vector jumps_;
  Vector through_;
  Vector up_to_event_;
  Vector log_at_event_;
  Vector period_totals_;

  Indices row_times_;
  RowValues row_events_;
  RowValues row_exposures_;
  Vector event_weights_;
  Vector risk_of_events_;
  Vector risk_of_censored_;
};

}  // namespace jointlca
