#pragma once

#include "model/regression.hpp"
#include "model/sample.hpp"

namespace jointlca {

/// The probability of each class before any answer is seen: a multinomial logit against the first
/// class. Without covariates it is the same for every row, and needs no work per row.
class Membership final : public Regression {
 public:
  Membership(Shared<Matrix> design, const Matrix& coefs);

  /// A column per class, the first being 0.
  Matrix coefs() const;

  bool is_constant() const { return columns() == 1; }
  /// The probability of class k in each row of the block last seen.
  RowValues prior(const RowBlock& block, Index k) const;
  /// The mean probability of each class over the people counted.
  Vector shares(const Vector& counts);
  /// Their derivatives in the free parameters.
  Matrix shares_jacobian(const Vector& counts);
  /// Without covariates, after a pass with drawn classes: draws the shares, under a Dirichlet
  /// prior.
  void draw_shares(double concentration, Random& random);

  Matrix curvature() const override;

  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override;
  void add_density(RowBlock& block) override;
  void accumulate(RowBlock& block) override;
  void absorb(const Factor& twin) override;
  void finish_pass(VectorRef gradient, VectorRef step) override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;

 private:
  Index columns() const { return design_->cols(); }
  Index classes() const { return prior_.cols(); }
  /// With covariates: fills `prior_`. `log_prior_` is then too high by the log of what this
  /// returns.
  RowValues find_priors(const RowBlock& block);
  /// Calls visit(block, k) with each block's priors in place. Returns the people visited.
  template <class Visit>
  double for_each_prior(const Vector& counts, const Visit& visit);
  /// The derivative of the probability of class k in the log odds of class l.
  RowValues prior_slope(const RowBlock& block, Index k, Index l) const;

  Shared<Matrix> design_;
  /// A row for each row of a block, or just one without covariates.
  Eigen::ArrayXXd prior_;
  Eigen::ArrayXXd log_prior_;
  LaneTable class_totals_;
  /// From the last pass that summed it.
  Matrix last_curvature_;
};

}  // namespace jointlca
