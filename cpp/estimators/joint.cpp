#include "estimators/joint.hpp"

namespace jointlca {

Estimate estimate_joint(const Study& study, std::optional<Errors> errors, Runner& runner) {
  const Sample sample = study.outcome_sample();
  Model model(sample, study.starting_values(runner), runner, study.outcome);
  Estimate estimate;
  estimate.loglik = refit_or_throw(model, study.em);
  estimate.parameters = model.parameters().aligned_to(study.classes.item_probs);
  if (errors) {
    Model aligned(sample, estimate.parameters, runner, study.outcome);
    estimate.covariance = reported_covariance(aligned, *errors);
  }
  return estimate;
}

}  // namespace jointlca
