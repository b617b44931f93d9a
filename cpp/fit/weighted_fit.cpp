#include "fit/weighted_fit.hpp"

#include <cmath>
#include <utility>

#include "model/score_variance.hpp"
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
    weighted_pass(fit_.outcome_, fit_.class_weights_, *fit_.sample_.counts, fit_.block_,
                  fit_.runner_);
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
  runner_.check();
  block_.reset(begin, *sample_.counts);
  outcome_.add_density(block_);
  for (Index k = 0; k < block_.classes(); ++k) {
    class_scores_[k].resize(block_.rows(), outcome_.free_size());
    outcome_.class_scores(block_, k, class_scores_[k]);
  }
  return class_scores_;
}

Matrix WeightedFit::row_scores(Index begin) {
  class_scores(begin);
  Matrix total = Matrix::Zero(block_.rows(), outcome_.free_size());
  for (Index k = 0; k < block_.classes(); ++k) {
    total += block_.rows_of(class_weights_).col(k).asDiagonal() * class_scores_[k];
  }
  return total;
}

Matrix WeightedFit::score_variance() {
  ScoreVariance variance(sample_, outcome_.free_size());
  for (Index begin = 0; begin < sample_.rows(); begin += kBlockRows)
    variance.add(row_scores(begin), begin);
  return variance.result();
}

}  // namespace jointlca
