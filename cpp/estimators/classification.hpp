#pragma once

#include "data/score_variance.hpp"
#include "estimators/error_rates.hpp"
#include "estimators/study.hpp"

namespace jointlca {

/// Rows assigned to classes by their answers alone, and how often that goes wrong.
///
/// With an outcome the error rates are those among the rows that have it, who may have answered
/// more than the rest, and be in other classes.
class Classification {
 public:
  Classification(const Study& study, Runner& runner);

  const ErrorRates& rates() const { return *rates_; }
  /// The class shares among the rows that the rates are for.
  Vector shares() const { return rates().class_sizes() / rates().class_sizes().sum(); }
  bool has_own_shares() const { return has_own_shares_; }

  /// The covariance of a sum of scores that depend on the estimated error rates, allowing for the
  /// first step. `slopes` are as in `ErrorRates`. If the sum depends on `shares` too,
  /// `share_slopes` has a row for its derivative in each log odds.
  Covariance score_covariance(const RowScores& row_scores, const Matrix& slopes,
                              const Matrix& share_slopes = {});
  /// Only the part of that which the first step's parameters pass on through the posteriors.
  Covariance inherited_covariance(const Matrix& slopes);

 private:
  /// How a sum of scores follows the first step.
  struct Sensitivity {
    /// As `ErrorRates::effects`.
    std::vector<Matrix> effects;
    /// Its derivatives in the first step's free parameters.
    Matrix derivatives;
    /// What a row's scores for its own shares add to it.
    Matrix through_shares;
  };
  Sensitivity sensitivity(const Matrix& slopes, const Matrix& share_slopes);
  /// What each row adds to the scores through the rates.
  Matrix mean_effects(RowBlock& block, const std::vector<Matrix>& effects) const;
  /// Gives `included_` the shares of its rows, if those are all that sets them apart.
  bool fit_own_shares(const Vector& included);
  /// Turns derivatives in the parameters of `included_` into ones in those of `first_step_`.
  Matrix chained_to_first_step(const Matrix& derivatives);

  const Study& study_;
  Model first_step_;
  /// The fitted items on the rows that the rates are for. It has the marginal shares or their own;
  /// or, if the rates vary, the first step's covariates, which they need to be found.
  Model included_;
  std::unique_ptr<ErrorRates> rates_;
  bool has_own_shares_ = false;
};

/// Throws FitError if assignments with these error rates cannot tell the classes apart.
Matrix inverse_of_rates(const Matrix& rates);

}  // namespace jointlca
