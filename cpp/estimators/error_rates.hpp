#pragma once

#include "model/model.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {

/// P(assigned s | class j), at row j and column s. Where covariates act on the items, each class's
/// rates follow a multinomial logit in those (Vermunt and Magidson 2021). The rates solve equations
/// in which each row counts in each class by its posterior.
///
/// *Slopes* are the derivatives of a sum of scores in the rates' parameters, which have a row each.
/// Without covariates those are the rates themselves, row by row.
class ErrorRates {
 public:
  /// `model` gives the posteriors and weights. `covariates` may be null.
  ErrorRates(Model& model, Indices assigned, Shared<MembershipData> covariates);

  bool vary() const { return covariates_ != nullptr; }
  const Indices& assigned() const { return assigned_; }
  /// Over everyone, and for one row.
  const Matrix& mean() const { return mean_; }
  Matrix at(Index row) const;
  const Vector& class_sizes() const { return class_sizes_; }
  /// The assigned class as an item with these rates.
  FactorSpec as_item() const;
  Blocks as_values() const;

  Index parameters() const { return classes() * per_class(); }
  /// Adds one row's slopes, given its derivatives in each of class j's rates (rows).
  void add_slopes(Index row, Index j, const Matrix& by_rate, Matrix& slopes) const;
  /// The same, given only that in the log of the rate of the row's own assignment.
  void add_own_slopes(Index row, Index j, const Eigen::RowVectorXd& by_log_rate,
                      Matrix& slopes) const;

  /// By class: what turns a person's term in the rates' equations into a change in the scores.
  std::vector<Matrix> effects(const Matrix& slopes) const;
  /// What each of a block's rows would add to the scores if it were in class j.
  Matrix effects_in(const RowBlock& block, Index j, const Matrix& effects) const;

 private:
  Index classes() const { return mean_.rows(); }
  Index columns() const { return covariates_->covariates().cols(); }
  Index per_class() const { return vary() ? (classes() - 1) * columns() : classes(); }
  void fit_logits(Model& model);

  Indices assigned_;
  Shared<MembershipData> covariates_;
  Matrix mean_;
  Vector class_sizes_;
  // By class, if they vary.
  std::vector<Matrix> coefs_;
  std::vector<Matrix> inverse_information_;
  /// Rows by assigned classes.
  std::vector<Matrix> rates_;
};

}  // namespace jointlca
