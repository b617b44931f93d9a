#include "estimators/joint.hpp"

namespace jointlca {

Estimate estimate_joint(const Study& study, std::optional<Errors> errors, Runner& runner) {
  require(!study.without_tied, "the joint fit needs every item");
  Model model(study.joint(), study.starting_values(runner), runner);
  Estimate estimate = maximise(model, study);
  if (model.align_to(study.classes)) {
    model.pass(Curvature::kFresh);
    estimate.parameters = model.parameters();
    estimate.report =
        known_class_report(model, model.index_of(study.target().name), model.people());
  }
  if (!errors) return estimate;
  const Information found = information(model);
  Covariance free = invert_information(found.observed, model.people());
  estimate.robust = [bread = free.matrix, meat = found.score_variance,
                     jacobian = reported_jacobian(model, model.free_factors())] {
    return sandwich(jacobian * bread, meat);
  };
  if (is_sandwich(*errors, model.units()))
    free.matrix = sandwich(free.matrix, found.score_variance);
  estimate.report = report(model, model.free_factors(), free);
  return estimate;
}

}  // namespace jointlca
