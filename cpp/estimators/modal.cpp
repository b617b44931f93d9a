#include "estimators/modal.hpp"

#include "fit/weighted_fit.hpp"

namespace jointlca {
namespace {

Matrix modal_weights(Model& model) {
  return Matrix::Identity(model.classes(), model.classes())(model.most_probable(),
                                                            Eigen::placeholders::all);
}

}  // namespace

Estimate regress_on_classes(const Study& study, const Matrix& weights, std::optional<Errors> errors,
                            Runner& runner, bool splits_rows) {
  WeightedFit fit(study.outcome, study.sample, weights, runner);
  fit.solve(true);
  Estimate estimate;
  estimate.parameters = fit.parameters();
  estimate.loglik = fit.loglik();
  estimate.covariance = known_class_covariance(fit.outcome(), fit.people());
  if (errors && is_sandwich(*errors, study.sample)) errors = Errors::kSandwich;
  if (errors == Errors::kSandwich) {
    const Matrix meat = splits_rows ? fit.score_variance_of_split_rows() : fit.score_variance();
    estimate.covariance.matrix = sandwich(estimate.covariance.matrix, meat);
  }
  estimate.covariance = fit.outcome().without_baseline(estimate.covariance);
  if (fit.outcome().is_least_squares()) {
    // As in least squares, the residual variance allows for the coefficients fitted.
    estimate.df = fit.people() - static_cast<double>(fit.outcome().mean_size());
    const double inflation = fit.people() / estimate.df;
    estimate.parameters.log_dispersions.array() += 0.5 * std::log(inflation);
    if (errors == Errors::kHessian) estimate.covariance.matrix *= inflation;
  }
  return estimate;
}

Estimate estimate_modal(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model first_step(study.sample, study.classes, runner);
  return regress_on_classes(study, modal_weights(first_step), errors, runner);
}

Estimate estimate_entropy(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model first_step(study.sample, study.classes, runner);
  Matrix weights = modal_weights(first_step);
  const double most_entropy = std::log(static_cast<double>(first_step.classes()));
  first_step.e_step([&](RowBlock& block) {
    const RowValues certainty = (1 - block.entropies() / most_entropy).max(0);
    block.rows_of(weights).array().colwise() *= certainty;
  });
  if (errors) errors = Errors::kSandwich;
  Estimate estimate = regress_on_classes(study, weights, errors, runner);
  estimate.loglik = NAN;
  return estimate;
}

}  // namespace jointlca
