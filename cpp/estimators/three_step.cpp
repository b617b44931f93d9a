#include "estimators/three_step.hpp"

#include "estimators/classification.hpp"

namespace jointlca {
namespace {

/// The derivative of the summed scores in each error rate, which reweights the posterior of the
/// rows assigned to its column. Only the last `size` scores are wanted.
Matrix slopes_in_error_rates(Model& model, const Indices& assigned, Index size) {
  const Index classes = model.classes();
  const Matrix rates = model.items().probs();
  const auto add = [&, scores = Scorer(model)](Index begin, Matrix& slopes) mutable {
    RowBlock& block = scores.load(begin);
    for (Index j = 0; j < classes; ++j) {
      const RowValues weights = block.weights(j);
      const Matrix excess = (scores->in_class(j) - scores->of_rows()).rightCols(size);
      for (Index row = 0; row < block.rows(); ++row) {
        const Index s = assigned[begin + row];
        slopes.row((j * classes) + s) += weights[row] / rates(s, j) * excess.row(row);
      }
    }
  };
  return sum_blocks<Matrix>(length(assigned), model.runner(), Matrix::Zero(classes * classes, size),
                            add);
}

Covariance three_step_covariance(Model& model, Classification& classification, Errors errors) {
  const bool shares_held = model.holds(model.membership());
  model.free_all();
  model.hold_indicators();
  const Information found = information(model);
  const Index outcome = model.outcome()->free_size();
  const Index size = shares_held ? outcome : found.observed.rows();
  const Covariance bread =
      invert_information(found.observed.bottomRightCorner(size, size), model.people());

  Covariance meat{found.score_variance.bottomRightCorner(size, size), Matrix(size, 0)};
  if (errors == Errors::kHessian) {
    const RowScores row_scores = [size, scores = Scorer(model)](Index begin) mutable -> Matrix {
      const RowBlock& block = scores.load(begin);
      return Vector((block.counts() > 0).cast<double>()).asDiagonal() *
             scores->of_rows().rightCols(size);
    };
    meat = classification.score_covariance(
        row_scores, slopes_in_error_rates(model, classification.assigned(), size),
        -found.observed.topRightCorner(found.observed.rows() - size, size));
  }
  return model.outcome()->without_baseline(
      with_first_step({Matrix::Zero(size, size), bread.flat}, bread.matrix, meat).tail(outcome));
}

}  // namespace

Estimate estimate_three_step(const Study& study, std::optional<Errors> errors, Runner& runner) {
  Classification classification(study, study.outcome->observed, runner);
  classification.require_informative();
  const Index classes = study.classes.classes();
  const Codes assigned =
      Eigen::VectorX<Index>::Map(classification.assigned().data(), study.sample.rows())
          .cast<std::uint8_t>();
  const Sample sample{share(Answers(assigned, {classes})), study.sample.counts, study.membership,
                      study.sample.design};
  Parameters error_rates;
  error_rates.item_probs = classification.errors().transpose();
  Model model(sample.restricted_to(study.outcome->observed),
              error_rates.with_shares(classification.shares(), study.membership->cols()), runner,
              study.outcome);
  model.hold_indicators();
  if (model.membership().is_constant()) model.hold(model.membership());
  Estimate estimate = maximise(model, study);
  estimate.loglik = NAN;
  if (errors) estimate.covariance = three_step_covariance(model, classification, *errors);
  return estimate;
}

}  // namespace jointlca
