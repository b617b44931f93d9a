#include "estimators/joint.hpp"

#include <algorithm>

namespace jointlca {

Estimate estimate_joint(const Study& study, std::optional<Errors> errors, Runner& runner) {
  const Sample sample = study.outcome_sample();
  Model model(sample, study.starting_values(runner), runner, study.outcome);
  Estimate estimate = maximise(model, study);
  const Indices order = estimate.parameters.order_like(study.classes);
  if (errors || !std::is_sorted(order.begin(), order.end())) {
    estimate.parameters = estimate.parameters.permuted(order);
    Model aligned(sample, estimate.parameters, runner, study.outcome);
    estimate.covariance = reported_covariance(aligned, errors.value_or(Errors::kHessian));
  }
  return estimate;
}

}  // namespace jointlca
