#pragma once

#include "model/model.hpp"
#include "model/score_variance.hpp"

namespace jointlca {

/// The outcome regression when each row's weight in each class is given: one M-step, iterated to
/// convergence. Every stepwise method is this with other weights.
class WeightedFit {
 public:
  /// `class_weights` is rows by classes, and may be negative. It must outlive this object.
  WeightedFit(Shared<OutcomeData> data, Sample sample, const Matrix& class_weights, Runner& runner);

  /// Finds the coefficients and dispersions. Sigmas follow from the coefficients, and only
  /// `jointly` goes on to the maximum over both, which needs weights that are not negative. Throws
  /// FitError if it fails.
  void solve(bool jointly);

  Outcome& outcome() { return outcome_; }
  /// NaN for a dispersion that negative weights leave undefined.
  Parameters parameters() const;
  double loglik() const { return loglik_; }
  /// The number of people with an outcome.
  double people() const { return sample_.counts->dot(data_->observed); }

  /// Moves to the block that begins at this row, and gives each row's score in class k, for every
  /// k.
  const std::vector<Matrix>& class_scores(Index begin);
  /// The same, summed over the classes with their weights.
  RowScores row_scores() const;
  /// The sampling variance of the sum of `row_scores`.
  Matrix score_variance() const;
  /// The same, if the weights are the shares of a row's people who are wholly in each class.
  Matrix score_variance_of_split_rows() const;

 private:
  class Likelihood;
  void pass();

  Shared<OutcomeData> data_;
  Sample sample_;
  const Matrix& class_weights_;
  Runner& runner_;
  RowBlock block_;
  Outcome outcome_;
  std::vector<Matrix> class_scores_;
  Vector dispersion_steps_;
  double loglik_ = 0;
};

}  // namespace jointlca
