#include "estimators/study.hpp"

namespace jointlca {

void Study::validate() const {
  sample.validate();
  require(complete && membership && outcome, "the study is incomplete");
  require(complete->size() == sample.rows(), "row counts differ");
  outcome_sample().validate();
  require(imputations >= 1, "imputations must be at least 1");
  Runner runner;
  const Model fitted(sample, classes, runner);  // checks the parameters against the sample
  outcome->validate(sample.rows());
  require((outcome->observed.array() <= complete->array()).all(),
          "an outcome cannot count in a row that lacks a covariate");
  require(sample.counts->dot(outcome->observed) > 0, "no row has an outcome");
}

const FirstStep& Study::first_step(Runner& runner) const {
  if (*known_first_step) return **known_first_step;
  Model model(sample, classes, runner);
  const Information found = information(model);
  const Covariance bread = invert_information(found.observed, model.people());
  // Parameters on a boundary have no scores, and so drop out of both traces.
  const double design_effect = bread.matrix.cwiseProduct(found.score_variance).sum() /
                               bread.matrix.cwiseProduct(found.score_products).sum();
  return known_first_step->emplace(FirstStep{bread, design_effect});
}

Study Study::with_counts(const Vector& counts) const {
  Indices kept;
  for (Index row = 0; row < counts.size(); ++row) {
    if (counts[row] > 0) kept.push_back(row);
  }
  Study result = *this;
  result.known_first_step = std::make_shared<std::optional<FirstStep>>();
  result.sample = sample.rows_at(kept, counts(kept));
  result.complete = share<Vector>((*complete)(kept));
  result.membership = share<Matrix>((*membership)(kept, Eigen::placeholders::all));
  result.outcome = share(outcome->rows_at(kept));
  return result;
}

Sample Study::outcome_sample() const {
  return sample.with_membership(membership).restricted_to(*complete);
}

bool Study::keeps_shares() const {
  return membership->cols() == 1 && sample.membership->cols() == 1 && complete->minCoeff() == 1;
}

Parameters Study::starting_values(Runner& runner) const {
  Parameters values =
      classes.with_shares(Model(sample, classes, runner).shares(), membership->cols());
  if (!nearby_fit) return values;
  if (membership->cols() > 1) values.membership = nearby_fit->membership;
  values.intercepts = nearby_fit->intercepts;
  values.slopes = nearby_fit->slopes;
  values.log_dispersions = nearby_fit->log_dispersions;
  return values;
}

Covariance known_class_covariance(const Outcome& outcome, double people) {
  return invert_information(outcome.curvature(), people);
}

Estimate maximise(Model& model, const Study& study) {
  Estimate estimate;
  estimate.loglik = refit_or_throw(model, study.em);
  estimate.parameters = model.parameters();
  estimate.covariance = known_class_covariance(*model.outcome(), model.people());
  return estimate;
}

}  // namespace jointlca
