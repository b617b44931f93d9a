#pragma once

#include "model/baseline.hpp"
#include "model/parameters.hpp"
#include "model/regression.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {

/// The outcome given the class and covariates. Its coefficients are those that each class has for
/// itself, then the slopes common to all classes, then any log dispersions; see `Parameters`. Any
/// baseline hazard comes last: its jumps in the position, and its periods in the free parameters.
class Outcome final : public Regression {
 public:
  /// Starts from `values`, or with every coefficient at 0 if they hold no outcome model.
  Outcome(Shared<OutcomeData> data, const Sample& sample, const Parameters& values);

  void write_to(Parameters& values) const;
  Index classes() const { return length(terms_); }
  /// The number of intercepts and slopes; and that with the dispersions.
  Index mean_size() const { return common_at(data_->predictors); }
  Index reported_size() const { return mean_size() + dispersions_; }
  const std::optional<Baseline>& baseline() const { return baseline_; }
  /// Leaves the baseline out of a covariance that ends with this factor's free parameters.
  Covariance without_baseline(const Covariance& covariance) const;

  /// The largest size of any linear predictor, in any row and class, at these coefficients.
  double furthest_predictor(const ConstVectorRef& coefs) const;

  /// Whether the log density is quadratic in the intercepts and slopes.
  bool is_conjugate() const { return data_->family->nuisance == Nuisance::kSigma; }
  bool is_least_squares() const { return is_conjugate() && dispersions_ == 1; }
  /// After a pass: the M-step for the log sigmas, with NaN for one that has no maximum.
  Vector sigma_steps() const;
  /// For a factor whose passes cover other rows each time.
  void forget_cross_products() { keeps_gram_ = false; }
  const Shared<OutcomeData>& data() const { return data_; }
  void hold_dispersions(bool held) { holds_dispersions_ = held; }
  /// Throws FitError if a sigma has shrunk to nothing, where the likelihood has no maximum.
  void require_spread() const;
  static void require_spread(const Vector& log_sigmas);

  // For the sampler, after a pass with drawn classes.

  /// Draws each 1 / variance, under a gamma prior.
  void draw_sigmas(double shape, double rate, Random& random);
  /// Draws the jumps under a flat prior on their logs, which leaves the partial likelihood.
  void draw_baseline(Random& random);
  /// Under least squares: moves the intercepts and slopes, and updates the last pass's sum of
  /// squares to match, which saves another pass.
  void move_quadratically(const Vector& means);

  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override;
  void add_density(RowBlock& block) override;
  void accumulate(RowBlock& block) override;
  void absorb(const Factor& twin) override;
  void finish_pass(VectorRef gradient, VectorRef step) override;
  Index free_size() const override {
    return reported_size() + (baseline_ ? baseline_->free_periods() : 0);
  }
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;

 private:
  /// Where predictor p has class k's coefficient of a column, 0 being the intercept.
  Index own_at(Index p, Index column, Index k) const {
    return (((p * (1 + data_->varying)) + column) * classes()) + k;
  }
  /// Where predictor p's common slopes begin.
  Index common_at(Index p) const { return own_at(data_->predictors, 0, 0) + (p * commons()); }
  Index commons() const { return data_->covariates.cols() - data_->varying; }
  Index dispersion_of(Index k) const { return mean_size() + (dispersions_ > 1 ? k : 0); }
  auto common_covariates(const RowBlock& block) const {
    return data_->covariates.block(block.begin(), data_->varying, block.rows(), commons());
  }
  const OutcomeTerms& terms_in(Index k) const { return terms_[shares_terms_ ? 0 : k]; }
  /// Linear predictor p in class k, once `from_commons_` is in place.
  RowValues predictor(const RowBlock& block, Index p, Index k) const;
  /// `values` times one of the columns that each class has its own coefficient for.
  RowValues times_column(const RowBlock& block, Index column, const RowValues& values) const;
  /// Adds `values` times predictor p's derivative in each coefficient, in class k.
  void add_by_coefficient(const RowBlock& block, Index p, Index k, const RowValues& values,
                          MatrixRef rows) const;

  // In outcome_curvature.cpp.
  void accumulate_curvature(const RowBlock& block);
  void accumulate_own_curvature(const RowBlock& block, Index k, Index p, Index q);
  void accumulate_dispersion_curvature(const RowBlock& block);
  void accumulate_baseline_curvature(const RowBlock& block, const Baseline& baseline);

  void finish_with_baseline(const Baseline& baseline, VectorRef gradient, VectorRef step);

  Shared<OutcomeData> data_;
  Index dispersions_;
  std::optional<Baseline> baseline_;
  OutcomeRows rows_;
  std::vector<RowValues> from_commons_;
  /// For each class, in the block last seen.
  std::vector<OutcomeTerms> terms_;
  std::vector<RowValues> weights_;
  /// Where each row's class is given, the first terms hold that class's, and serve for all.
  bool shares_terms_ = false;
  /// The common covariates' cross products under least squares. The first pass serves for all,
  /// because a row's total weight never changes, however it is shared among the classes.
  Matrix gram_;
  Index rows_in_gram_ = 0;
  bool keeps_gram_ = true;
  Vector dispersion_weights_;
  bool holds_dispersions_ = false;
};

}  // namespace jointlca
