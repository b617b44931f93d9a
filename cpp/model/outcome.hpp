#pragma once

#include "model/parameters.hpp"
#include "model/regression.hpp"
#include "model/sample.hpp"

namespace jointlca {

/// The outcome given the class and covariates. Its coefficients are an intercept for each class,
/// then slopes common to all classes, then any log dispersions.
class Outcome final : public Regression {
 public:
  /// Starts from `values`, or with every coefficient at 0 if they hold no outcome model.
  Outcome(Shared<OutcomeData> data, const Parameters& values);

  void write_to(Parameters& values) const;
  Index classes() const { return length(terms_); }
  /// The number of intercepts and slopes.
  Index mean_size() const { return classes() + slopes(); }
  /// After a pass: the M-step for the log dispersions, with NaN for one that has no maximum.
  Vector dispersion_steps() const;
  /// After a pass with drawn classes: draws each 1 / variance, under a gamma prior.
  void draw_dispersions(double shape, double rate, Random& random);
  /// Whether the log density is quadratic in the intercepts and slopes.
  bool is_conjugate() const { return data_->family->is_conjugate; }
  bool is_least_squares() const { return is_conjugate() && dispersions() == 1; }
  /// Under least squares: moves the intercepts and slopes, and updates the last pass's sum of
  /// squares to match, which saves another pass.
  void move_quadratically(const Vector& means);
  void hold_dispersions(bool held) { holds_dispersions_ = held; }
  /// Throws FitError if a dispersion has shrunk to nothing, where the likelihood has no maximum.
  void require_spread() const { require_spread(coefs_.tail(dispersions())); }
  static void require_spread(const Vector& log_dispersions);

  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override;
  void add_density(RowBlock& block) override;
  void accumulate(RowBlock& block) override;
  void finish_pass(VectorRef gradient, VectorRef step) override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;

 private:
  void accumulate_curvature(const RowBlock& block);
  Index slopes() const { return data_->covariates.cols(); }
  Index dispersions() const { return coefs_.size() - mean_size(); }
  Index dispersion_of(Index k) const { return mean_size() + (dispersions() > 1 ? k : 0); }

  Shared<OutcomeData> data_;
  /// For each class, in the block last seen.
  std::vector<OutcomeTerms> terms_;
  std::vector<RowValues> weights_;
  /// The covariates' cross products under least squares. The first pass serves for all, because a
  /// row's total weight never changes, however it is shared among the classes.
  Matrix gram_;
  Index rows_in_gram_ = 0;
  Vector dispersion_weights_;
  bool holds_dispersions_ = false;
};

}  // namespace jointlca
