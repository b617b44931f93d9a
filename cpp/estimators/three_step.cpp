#include "estimators/three_step.hpp"

#include "estimators/classification.hpp"

namespace jointlca {
namespace {

/// An error rate reweights the posterior of the rows assigned to its column. Only the last `size`
/// scores are wanted.
Matrix slopes_in_error_rates(Model& model, const ErrorRates& rates, Index size) {
  const auto add = [&, scores = Scorer(model)](Index begin, Matrix& slopes) mutable {
    RowBlock& block = scores.load(begin);
    Eigen::RowVectorXd own;
    for (Index j = 0; j < block.classes(); ++j) {
      const RowValues expected = block.expected(j);
      const Matrix excess = (scores->in_class(j) - scores->of_units()).rightCols(size);
      for (Index row = 0; row < block.rows(); ++row) {
        own = expected[row] * excess.row(row);
        rates.add_own_slopes(begin + row, j, own, slopes);
      }
    }
  };
  return sum_blocks<Matrix>(model.units().size(), model.runner(),
                            Matrix::Zero(rates.parameters(), size), add);
}

Report three_step_report(Model& model, Classification& classification, Errors errors) {
  const Indices fitted = model.free_factors();
  const Index size = FreeLayout(model).size();
  model.free_all();
  model.hold(Role::kIndicator);
  const Information found = information(model);
  const Covariance bread =
      invert_information(found.observed.bottomRightCorner(size, size), model.people());

  Covariance meat{found.score_variance.bottomRightCorner(size, size), Matrix(size, 0)};
  if (errors == Errors::kHessian) {
    const Matrix slopes = slopes_in_error_rates(model, classification.rates(), size);
    if (model.with_role(Role::kOutcome).empty() && !model.units().design &&
        !classification.rates().vary()) {
      // The published form for predictors (Bakk, Oberski and Vermunt 2014), which covers as well.
      return report(
          model, fitted,
          with_first_step(bread, bread.matrix, classification.inherited_covariance(slopes)));
    }
    const RowScores row_scores = [size, scores = Scorer(model)](Index begin) mutable -> Matrix {
      const RowBlock& block = scores.load(begin);
      return Vector((block.weights() > 0).cast<double>()).asDiagonal() *
             scores->of_units().rightCols(size);
    };
    meat = classification.score_covariance(
        row_scores, slopes, -found.observed.topRightCorner(found.observed.rows() - size, size));
  }
  return report(model, fitted,
                with_first_step({Matrix::Zero(size, size), bread.flat}, bread.matrix, meat));
}

}  // namespace

Estimate estimate_three_step(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Classification classification(study, runner);
  const ErrorRates& rates = classification.rates();
  inverse_of_rates(rates.mean());
  const FactorSpec item = rates.as_item();
  const Spec spec = study.spec.without(Role::kIndicator)
                        .with_membership(study.membership)
                        .with(item)
                        .with(study.target())
                        .restricted_to(study.observed());
  Model model(spec, with_shares({{item.name, rates.as_values()}}, classification.shares(), spec),
              runner);
  model.hold(Role::kIndicator);
  if (study.membership->is_constant() && !rates.vary()) model.hold(Role::kStructural);
  Estimate estimate = maximise(model, study);
  estimate.parameters.erase(item.name);
  if (study.outcome) estimate.loglik = NAN;
  if (errors) estimate.report = three_step_report(model, classification, *errors);
  return estimate;
}

}  // namespace jointlca
