#include "estimators/modal.hpp"

#include "estimators/classification.hpp"
#include "fit/weighted_fit.hpp"

namespace jointlca {

Estimate estimate_modal(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model first_step(study.sample, study.classes, runner);
  const Index classes = first_step.classes();
  const Matrix weights =
      Matrix::Identity(classes, classes)(most_probable(first_step), Eigen::placeholders::all);
  WeightedFit fit(study.outcome, study.sample.counts, weights, runner);
  fit.solve(true);
  Estimate estimate{fit.parameters(), fit.loglik(), {}};
  if (errors) estimate.covariance = invert_information(fit.outcome().curvature(), fit.people());
  if (errors == Errors::kSandwich) {
    estimate.covariance.matrix = sandwich(estimate.covariance.matrix, fit.score_products());
  }
  if (estimate.parameters.log_dispersions.size() == 1) {
    // As in least squares, the residual variance allows for the coefficients fitted.
    const double inflation =
        fit.people() / (fit.people() - static_cast<double>(fit.outcome().mean_size()));
    estimate.parameters.log_dispersions.array() += 0.5 * std::log(inflation);
    if (errors == Errors::kHessian) estimate.covariance.matrix *= inflation;
  }
  return estimate;
}

}  // namespace jointlca
