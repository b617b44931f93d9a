#include "estimators/two_step.hpp"

namespace jointlca {
namespace {

/// V2 + V2 I21 S11 I12 V2, where step one is the factors held and step two is the rest.
Covariance two_step_covariance(Model& model, Model& first_step, Errors errors) {
  const bool shares_held = model.holds(model.membership());
  model.free_all();
  const FreeLayout layout(model);
  const Information joint = information(model);
  Indices first;
  Indices second;
  for (Index at = 0; at < layout.size(); ++at) {
    const bool held = at < layout.first_outcome() && (shares_held || at >= layout.first_item());
    (held ? first : second).push_back(at);
  }
  Covariance own = invert_information(joint.observed(second, second), model.people());
  const Matrix sensitivity = own.matrix * Matrix(joint.observed(second, first));
  if (errors == Errors::kSandwich) {
    own.matrix = sandwich(own.matrix, joint.score_products(second, second));
  }
  return with_first_step(own, sensitivity, free_covariance(first_step, errors).tail(length(first)))
      .tail(layout.outcome);
}

}  // namespace

Estimate estimate_two_step(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model model(study.outcome_sample(), study.starting_values(runner), runner, study.outcome);
  model.hold(model.items());
  if (study.keeps_shares()) model.hold(model.membership());
  Estimate estimate = maximise(model, study);
  if (errors) {
    Model first_step(study.sample, study.classes, runner);
    estimate.covariance = two_step_covariance(model, first_step, *errors);
  }
  return estimate;
}

}  // namespace jointlca
