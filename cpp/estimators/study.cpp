#include "estimators/study.hpp"

namespace jointlca {
namespace {

/// Only the shares are fitted to this sample. They follow any error in the item probabilities.
FirstStep with_given_items(Model& model, const Matrix& information, const Matrix& of_probs) {
  const FreeLayout layout(model);
  const Matrix slopes = model.items().jacobian();
  require(of_probs.rows() == slopes.rows() && of_probs.cols() == slopes.rows() &&
              slopes.cols() == layout.items,
          "the given covariance must be that of the item probabilities");
  // A free root raises one probability, and depends on that one alone.
  const Matrix to_roots = (slopes.array() > 0).select(slopes.cwiseInverse(), 0).transpose();
  const Index size = layout.membership;
  const Covariance shares =
      invert_information(information.topLeftCorner(size, size), model.people());
  Matrix follows(layout.size(), layout.items);
  follows << -shares.matrix * Matrix(information.topRightCorner(size, layout.items)),
      Matrix::Identity(layout.items, layout.items);
  const Matrix padding = Matrix::Identity(layout.size(), size);
  return {{sandwich(padding, shares.matrix), padding * shares.flat},
          sandwich(follows * to_roots, of_probs)};
}

}  // namespace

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
  if (given_items.size() > 0)
    return known_first_step->emplace(with_given_items(model, found.observed, given_items));
  const Covariance bread = invert_information(found.observed, model.people());
  return known_first_step->emplace(
      FirstStep{bread, Matrix::Zero(bread.matrix.rows(), bread.matrix.rows())});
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
  estimate.covariance =
      model.outcome()->without_baseline(known_class_covariance(*model.outcome(), model.people()));
  return estimate;
}

}  // namespace jointlca
