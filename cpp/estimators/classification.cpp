#include "estimators/classification.hpp"

namespace jointlca {

Indices most_probable(Model& model) {
  Indices assigned(model.sample().rows());
  model.e_step([&](RowBlock& block) {
    const auto posterior = block.posterior();
    for (Index row = 0; row < block.rows(); ++row) {
      posterior.row(row).maxCoeff(&assigned[block.begin() + row]);
    }
  });
  return assigned;
}

Classification::Classification(const Study& study, const Vector& included, Runner& runner)
    : first_step_(study.sample, study.classes, runner),
      calibrated_(study.sample.without_covariates().restricted_to(included),
                  parameters_from(first_step_.shares(), study.classes.item_probs), runner),
      assigned_(most_probable(calibrated_)),
      errors_(Matrix::Zero(first_step_.classes(), first_step_.classes())) {
  calibrated_.hold(calibrated_.items());
  refit_or_throw(calibrated_, study.em);
  calibrated_.free_all();
  calibrated_.e_step([&](RowBlock& block) {
    for (Index k = 0; k < block.classes(); ++k) {
      const RowValues weights = block.weights(k);
      for (Index row = 0; row < block.rows(); ++row) {
        errors_(k, assigned_[block.begin() + row]) += weights[row];
      }
    }
  });
  class_sizes_ = errors_.rowwise().sum().cwiseMax(1e-300);
  errors_.array().colwise() /= class_sizes_.array();
}

Matrix Classification::inverse_errors() const {
  const std::optional<Matrix> inverse = try_inverse(errors_);
  if (!inverse) {
    throw FitError(
        "Classification error cannot be undone, because some class is nobody's most probable "
        "class, or two classes are assigned alike.");
  }
  return *inverse;
}

// The error rates solve sum_i posterior_ij (1[assigned_i = s] - errors(j, s)) = 0. So each row
// moves the scores three ways: by its own score, by its term in that sum, and by its pull on the
// shares and item probabilities behind the posteriors. The assignment rule varies too, but that has
// no first-order effect: the scores have mean 0 under any rule, given that rule's true error rates.
Covariance Classification::score_covariance(const RowScores& row_scores,
                                            const std::vector<Matrix>& slopes) {
  const Index classes = calibrated_.classes();
  const Index size = slopes[0].cols();
  const FreeLayout layout(calibrated_);

  // Row s of effects[j] is what a person of class j who is assigned to s adds to the scores and,
  // in the last columns, to the equations for the shares.
  std::vector<Matrix> effects(classes, Matrix::Zero(classes, size + layout.membership));
  for (Index j = 0; j < classes; ++j) {
    effects[j].leftCols(size) =
        (slopes[j].rowwise() - errors_.row(j) * slopes[j]) / class_sizes_[j];
    if (j > 0) effects[j].col(size + j - 1).setOnes();
  }
  const auto effects_in = [&](const RowBlock& block, Index j) -> Matrix {
    const auto assigned = Eigen::VectorX<Index>::Map(&assigned_[block.begin()], block.rows());
    return effects[j](assigned, Eigen::placeholders::all);
  };
  const auto mean_effects = [&](RowBlock& block) {
    Matrix mean = Matrix::Zero(block.rows(), size + layout.membership);
    for (Index j = 0; j < classes; ++j) {
      mean += block.posterior().col(j).matrix().asDiagonal() * effects_in(block, j);
    }
    return mean;
  };

  // The derivatives of the summed effects in the shares and the items.
  Matrix derivatives = Matrix::Zero(layout.size(), size + layout.membership);
  Scores scores(calibrated_);
  Vector gradient;
  Vector step;
  calibrated_.em_pass(gradient, step, [&](RowBlock& block) {
    scores.load(block);
    const Matrix mean = mean_effects(block);
    for (Index j = 0; j < classes; ++j) {
      const Matrix excess = block.weights(j).matrix().asDiagonal() * (effects_in(block, j) - mean);
      derivatives(scores.support(j), Eigen::placeholders::all) +=
          Matrix(scores.in_class(j).transpose() * excess);
    }
  });
  const Matrix share_information = calibrated_.membership().curvature() -
                                   derivatives.topRightCorner(layout.membership, layout.membership);
  const Matrix through_shares = invert_information(share_information, calibrated_.people()).matrix *
                                derivatives.topLeftCorner(layout.membership, size);
  const Matrix by_items =
      derivatives.bottomLeftCorner(layout.items, size) +
      derivatives.bottomRightCorner(layout.items, layout.membership) * through_shares;
  const Covariance first = free_covariance(first_step_);
  const Matrix through_items = first.matrix.rightCols(layout.items) * by_items;

  Matrix products = Matrix::Zero(size, size);
  Scores first_scores(first_step_);
  const Vector shares = calibrated_.shares();
  first_step_.e_step([&](RowBlock& block) {
    first_scores.load(block);
    RowBlock& same_rows = calibrated_.e_step_at(block.begin());
    Matrix mean = mean_effects(same_rows);
    mean.rightCols(classes - 1).rowwise() -= shares.tail(classes - 1).transpose();
    const Vector included = (same_rows.counts() > 0).cast<double>();
    const Matrix direct = mean.leftCols(size) + mean.rightCols(classes - 1) * through_shares;
    const Matrix influence = row_scores(block.begin()) + included.asDiagonal() * direct +
                             first_scores.of_rows() * through_items;
    add_outer_products(influence, block.counts(), products);
  });
  return {products.selfadjointView<Eigen::Lower>(),
          by_items.transpose() * first.flat.bottomRows(layout.items)};
}

}  // namespace jointlca
