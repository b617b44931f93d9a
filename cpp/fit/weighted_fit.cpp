#include "fit/weighted_fit.hpp"

#include <cmath>
#include <utility>

#include "numeric/climb.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

constexpr double kTolerancePerPerson = 1e-13;
constexpr Index kMostIterations = 200;

Parameters blank_parameters(Index classes) {
  Parameters values;
  values.item_probs.resize(0, classes);
  return values;
}

}  // namespace

class WeightedFit::Likelihood final : public Objective {
 public:
  explicit Likelihood(WeightedFit& fit) : fit_(fit) {}

  Vector position() const override { return fit_.outcome_.position(); }

  void move_to(Vector& position) override {
    fit_.outcome_.move_to(position);
    position = fit_.outcome_.position();
  }

  double evaluate(Vector& gradient, Vector& step) override {
    fit_.pass();
    fit_.outcome_.finish_pass(gradient, step);
    return fit_.outcome_.value();
  }

 private:
  WeightedFit& fit_;
};

WeightedFit::WeightedFit(Shared<OutcomeData> data, Sample sample, const Matrix& class_weights,
                         Runner& runner)
    : data_(std::move(data)),
      sample_(std::move(sample)),
      class_weights_(class_weights),
      runner_(runner),
      block_(class_weights.cols()),
      outcome_(data_, sample_, blank_parameters(class_weights.cols())),
      class_scores_(class_weights.cols()) {}

void WeightedFit::pass() {
  const Parts parts(sample_.rows(), kLeastPartRows);
  if (parts.is_single()) {
    weighted_pass(outcome_, class_weights_, *sample_.counts, block_, runner_);
    return;
  }
  outcome_.forget_cross_products();
  std::vector<Outcome> twins(parts.workers(runner_), outcome_);
  outcome_.begin_pass();
  parts.run(runner_, [&](Index worker, Index begin, Index end) -> Fold {
    RowBlock block(block_.classes());
    weighted_pass(twins[worker], class_weights_, *sample_.counts, block, runner_, begin, end);
    return [this, &twins, worker] { outcome_.absorb(twins[worker]); };
  });
}

void WeightedFit::solve(bool jointly) {
  Likelihood likelihood(*this);
  const auto maximise = [&](bool holding_dispersions) {
    outcome_.hold_dispersions(holding_dispersions);
    const Climb result = climb(likelihood, {kTolerancePerPerson * people(), kMostIterations, 0});
    outcome_.require_spread();
    if (!result.converged) {
      throw FitError("The outcome regression has no solution with these class weights.");
    }
    loglik_ = result.value;
  };
  maximise(true);
  dispersion_steps_ = outcome_.sigma_steps();
  Outcome::require_spread(dispersion_steps_);
  if ((!jointly && outcome_.is_conjugate()) || dispersion_steps_.size() == 0) return;
  maximise(false);
  dispersion_steps_.setZero();
}

Parameters WeightedFit::parameters() const {
  Parameters values = blank_parameters(outcome_.classes());
  outcome_.write_to(values);
  values.log_dispersions += dispersion_steps_;
  return values;
}

const std::vector<Matrix>& WeightedFit::class_scores(Index begin) {
  block_.reset(begin, *sample_.counts);
  outcome_.add_density(block_);
  for (Index k = 0; k < block_.classes(); ++k) {
    class_scores_[k].resize(block_.rows(), outcome_.free_size());
    outcome_.class_scores(block_, k, class_scores_[k]);
  }
  return class_scores_;
}

RowScores WeightedFit::row_scores() const {
  return [fit = *this](Index begin) mutable {
    const std::vector<Matrix>& scores = fit.class_scores(begin);
    Matrix total = Matrix::Zero(scores[0].rows(), scores[0].cols());
    for (Index k = 0; k < length(scores); ++k)
      total += fit.block_.rows_of(fit.class_weights_).col(k).asDiagonal() * scores[k];
    return total;
  };
}

Matrix WeightedFit::score_variance() const {
  return variance_of(row_scores(), outcome_.free_size(), sample_, runner_);
}

Matrix WeightedFit::score_variance_of_split_rows() const {
  Matrix total = Matrix::Zero(outcome_.free_size(), outcome_.free_size());
  for (Index k = 0; k < class_weights_.cols(); ++k) {
    const auto scores = [fit = *this, k](Index begin) mutable {
      return fit.class_scores(begin)[k];
    };
    const Sample own = sample_.with_counts(sample_.counts->cwiseProduct(class_weights_.col(k)));
    total += variance_of(scores, total.rows(), own, runner_);
  }
  return total;
}

}  // namespace jointlca
