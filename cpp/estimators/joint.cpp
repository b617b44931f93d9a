#include "estimators/joint.hpp"

namespace jointlca {

Estimate estimate_joint(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model model(study.joint(), study.starting_values(runner), runner);
  Estimate estimate = maximise(model, study);
  if (model.align_to(study.classes)) {
    model.pass(Curvature::kFresh);
    estimate.parameters = model.parameters();
    estimate.report = known_class_report(model, model.index_of(study.target().name), model.people());
  }
  if (!errors) return estimate;
  const Information found = information(model);
  const Covariance usual = invert_information(found.observed, model.people());
  const Covariance robust{sandwich(usual.matrix, found.score_variance), usual.flat};
  estimate.report = report(model, model.free_factors(), robust);
  estimate.robust = estimate.report.covariance.matrix;
  if (!is_sandwich(*errors, model.units())) estimate.report = report(model, model.free_factors(), usual);
  return estimate;
}

}  // namespace jointlca
