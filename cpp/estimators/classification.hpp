#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// Each row's most probable class.
Indices most_probable(Model& model);

/// Rows assigned to classes by their answers alone, and how often that goes wrong.
class Classification {
 public:
  /// The error rates are those among the rows where `included` is 1. Those rows may differ from the
  /// rest both in their class shares and in how many items they answered.
  Classification(const Study& study, const Vector& included, Runner& runner);

  const Indices& assigned() const { return assigned_; }
  /// P(assigned s | class j), at row j and column s.
  const Matrix& errors() const { return errors_; }
  /// Throws FitError if the assignments cannot tell the classes apart.
  Matrix inverse_errors() const;

  /// Gives the scores of the block that begins at a row.
  using RowScores = std::function<Matrix(Index begin)>;

  /// The covariance of a sum of scores that depend on the estimated error rates, allowing for the
  /// first step. Row s of slopes[j] is the derivative of that sum in errors()(j, s).
  Covariance score_covariance(const RowScores& row_scores, const std::vector<Matrix>& slopes);

 private:
  Model first_step_;
  /// The fitted items on the included rows, with those rows' own shares.
  Model calibrated_;
  Indices assigned_;
  Matrix errors_;
  Vector class_sizes_;
};

}  // namespace jointlca
