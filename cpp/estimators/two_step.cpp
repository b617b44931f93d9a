#include "estimators/two_step.hpp"

#include "model/score_variance.hpp"

namespace jointlca {
namespace {

/// A sandwich over both steps at once, since within a cluster their scores can be related. A row
/// pulls the estimates by its scores in this model times `own`, less those in the first times
/// `inherited`.
Matrix stacked_sandwich(Model& model, const Study& study, const Matrix& own,
                        const Matrix& inherited) {
  const Model first_step(study.sample, study.classes, model.runner());
  const auto pulls = [&, first = Scorer(first_step), second = Scorer(model)](Index begin) mutable {
    const RowBlock& block = first.load(begin);
    second.load(begin);
    const Matrix pull = second->of_rows() * own;
    return Matrix(block.rows_of(*study.complete).asDiagonal() * pull -
                  Matrix(first->of_rows() * inherited));
  };
  return variance_of(pulls, own.cols(), study.sample, model.runner());
}

/// V2 + V2 I21 S11 I12 V2, where step one is the factors held and step two is the rest.
Covariance two_step_covariance(Model& model, const Study& study, Errors errors) {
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
  const Covariance own = invert_information(joint.observed(second, second), model.people());
  const Covariance& bread = study.first_step(model.runner()).bread;
  const Matrix sensitivity =
      own.matrix.bottomRows(layout.outcome) * Matrix(joint.observed(second, first));
  Covariance result =
      with_first_step(own.tail(layout.outcome), sensitivity, bread.tail(length(first)));
  if (is_sandwich(errors, study.sample)) {
    Matrix pull = Matrix::Zero(layout.size(), layout.outcome);
    pull(second, Eigen::placeholders::all) = own.matrix.rightCols(layout.outcome);
    result.matrix =
        stacked_sandwich(model, study, pull,
                         bread.matrix.rightCols(length(first)) * Matrix(sensitivity.transpose()));
  }
  const Matrix& inherited = study.first_step(model.runner()).inherited;
  result.matrix += sandwich(sensitivity, inherited.bottomRightCorner(length(first), length(first)));
  return model.outcome()->without_baseline(result);
}

}  // namespace

Estimate estimate_two_step(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Model model(study.outcome_sample(), study.starting_values(runner), runner, study.outcome);
  model.hold_indicators();
  if (study.keeps_shares()) model.hold(model.membership());
  Estimate estimate = maximise(model, study);
  if (errors) estimate.covariance = two_step_covariance(model, study, *errors);
  return estimate;
}

}  // namespace jointlca
