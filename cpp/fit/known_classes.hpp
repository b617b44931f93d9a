#pragma once

#include "data/score_variance.hpp"
#include "factors/outcome.hpp"
#include "model/model.hpp"

namespace jointlca {

/// One regression when each row's weight in each class is given: its M-step, iterated to
/// convergence. Every stepwise method is this with other weights.
class KnownClasses {
 public:
  /// `states` is rows by classes, and may be negative. For a membership, each row must sum to 1.
  KnownClasses(const FactorSpec& regression, Units units, Shared<Matrix> states, Runner& runner);

  /// Finds the coefficients and dispersions. Sigmas follow from the coefficients, and only
  /// `jointly` goes on to the maximum over both, which needs weights that are not negative. Throws
  /// FitError if it fails.
  void solve(bool jointly);

  Model& model() { return model_; }
  Regression& regression() const { return dynamic_cast<Regression&>(model_.factor(0)); }
  /// Null for a membership.
  Outcome* outcome() const { return model_.find<Outcome>(); }
  double loglik() const { return loglik_; }
  /// The number of people whom the regression describes.
  double people() const { return people_; }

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
  void maximise();

  Shared<Matrix> states_;
  Model model_;
  double people_;
  RowBlock block_;
  std::vector<Matrix> class_scores_;
  double loglik_ = 0;
};

}  // namespace jointlca
