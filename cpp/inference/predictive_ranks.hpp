#pragma once

#include "factors/outcome_data.hpp"
#include "inference/fitted_outcome.hpp"

namespace jointlca {

/// How far the mean of some statistic is from what the model expects, in each group of people.
struct GroupMeans {
  /// The groups that have anybody with an outcome. The rest is about these alone.
  Indices present;
  /// Their total weights.
  Vector sizes;
  Vector excess;
  Matrix covariance;
};

/// Where each outcome lies in its distribution given the person's answers and covariates. Under the
/// model, a point drawn evenly between `below` and `not_above` is uniform.
class PredictiveRanks {
 public:
  /// The `posterior` is that of the classes without the outcome.
  PredictiveRanks(const FittedOutcome& outcome, const OutcomeData& data, Units units,
                  const Matrix& posterior, Runner& runner);

  /// NaN where there is no outcome.
  const Vector& below() const { return below_; }
  const Vector& not_above() const { return not_above_; }

  /// The share of everyone's ranks that is in this range, where high - low is expected.
  GroupMeans share_between(double low, double high) const;
  /// The mean rank, where 1/2 is expected. Groups count from 0, and a row with -1 is in none.
  GroupMeans mean_by_group(const Indices& groups, Index count) const;

 private:
  /// The chance that each rank is below this point.
  Eigen::ArrayXd mass_below(double point) const;
  GroupMeans group_means(const Vector& excess, Indices groups, Index count,
                         double least_variance) const;

  Units units_;
  Vector below_;
  Vector not_above_;
  /// The middle of each range, less 1/2; and the mean of its squares.
  Vector centred_;
  double pooled_variance_ = 0;
};

}  // namespace jointlca
