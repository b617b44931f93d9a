#pragma once

#include "estimators/study.hpp"
#include "model/score_variance.hpp"

namespace jointlca {

/// Rows assigned to classes by their answers alone, and how often that goes wrong.
class Classification {
 public:
  /// The error rates are those among the rows where `included` is 1, who may have answered more
  /// than the rest, and be in other classes.
  Classification(const Study& study, const Vector& included, Runner& runner);

  const Indices& assigned() const { return assigned_; }
  /// P(assigned s | class j), at row j and column s.
  const Matrix& errors() const { return errors_; }
  /// The class shares among the included rows.
  Vector shares() const { return class_sizes_ / class_sizes_.sum(); }
  bool has_own_shares() const { return has_own_shares_; }
  /// These throw FitError if the assignments cannot tell the classes apart.
  Matrix inverse_errors() const;
  void require_informative() const { inverse_errors(); }

  /// The covariance of a sum of scores that depend on the estimated error rates, allowing for the
  /// first step. Row j * classes + s of `slopes` is the derivative of that sum in errors()(j, s).
  /// If it depends on `shares` too, `share_slopes` has a row for its derivative in each log odds.
  Covariance score_covariance(const RowScores& row_scores, const Matrix& slopes,
                              const Matrix& share_slopes = {});

 private:
  /// Gives `marginal_` the shares of the included rows, if those are all that sets them apart.
  bool fit_own_shares(const Vector& included);
  /// Turns derivatives in the parameters of `marginal_` into ones in those of `first_step_`.
  Matrix chained_to_first_step(const Matrix& derivatives);

  const Study& study_;
  Model first_step_;
  /// The fitted items on the included rows, with the marginal shares or their own.
  Model marginal_;
  Indices assigned_;
  Matrix errors_;
  Vector class_sizes_;
  bool has_own_shares_ = false;
};

}  // namespace jointlca
