#include "estimators/classification.hpp"

#include "estimators/dropout.hpp"

namespace jointlca {

Classification::Classification(const Study& study, const Vector& included, Runner& runner)
    : study_(study),
      first_step_(study.sample, study.classes, runner),
      marginal_(study.sample.without_covariates().restricted_to(included),
                study.classes.with_shares(first_step_.shares()), runner),
      assigned_(marginal_.most_probable()),
      errors_(Matrix::Zero(first_step_.classes(), first_step_.classes())) {
  if (included.minCoeff() == 0 && study.has_own_shares != false)
    has_own_shares_ = fit_own_shares(included);
  marginal_.e_step([&](RowBlock& block) {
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

// If being included depends on the class, the included rows have the same item probabilities and
// other shares. If it depends on the answers themselves, their item probabilities differ too, and
// the posteriors are right as they stand. Refitting the items tells which it is, except for a
// total score, which moves them all a little and is found by the shape of its effect.
bool Classification::fit_own_shares(const Vector& included) {
  const EmOptions em = study_.em.for_replicates(marginal_.people());
  Model own(marginal_.sample(), marginal_.parameters(), marginal_.runner());
  own.hold_indicators();
  const double with_shares = refit(own, study_.em).value;
  const Vector log_odds = own.membership().position();
  if (!study_.has_own_shares) {
    if (!follows_class(study_, included, own.shares(), own.runner())) return false;
    own.free_all();
    const double gain = 2 * (refit(own, em).value - with_shares);
    // By chance it is at most a chi-square, times any design effect.
    const auto df = static_cast<double>(FreeLayout(own).items);
    const double usual = df + (3 * std::sqrt(2 * df));
    if (gain > usual && (!study_.sample.design || gain > usual * design_effect(first_step_)))
      return false;
  }
  marginal_.membership().move_to(log_odds);
  return true;
}

Matrix Classification::chained_to_first_step(const Matrix& derivatives) {
  const Index others = marginal_.classes() - 1;
  const Matrix log_shares = first_step_.shares().cwiseInverse().asDiagonal() *
                            first_step_.membership().shares_jacobian(*first_step_.sample().counts);
  const Matrix log_odds = log_shares.bottomRows(others).rowwise() - log_shares.row(0);
  Matrix chained(FreeLayout(first_step_).size(), derivatives.cols());
  chained << log_odds.transpose() * derivatives.topRows(others),
      derivatives.bottomRows(derivatives.rows() - others);
  return chained;
}

// The error rates solve sum_i posterior_ij (1[assigned_i = s] - errors(j, s)) = 0. So each row
// moves the scores three ways: by its own score, by its term in that sum, and by its pull on the
// shares and the item parameters behind the posteriors. The assignment rule varies too, but that
// has no first-order effect: the scores have mean 0 under any rule, given that rule's true error
// rates.
Covariance Classification::score_covariance(const RowScores& row_scores, const Matrix& slopes,
                                            const Matrix& share_slopes) {
  const Index classes = marginal_.classes();
  const Index size = slopes.cols();
  Runner& runner = first_step_.runner();

  // Row s of effects[j] is what a person of class j who is assigned to s adds to the scores.
  std::vector<Matrix> effects(classes);
  for (Index j = 0; j < classes; ++j) {
    const Matrix own = slopes.middleRows(j * classes, classes);
    effects[j] = own.rowwise() - errors_.row(j) * own;
    if (share_slopes.size() > 0 && j == 0) effects[j].rowwise() -= share_slopes.colwise().sum();
    if (share_slopes.size() > 0 && j > 0) effects[j].rowwise() += share_slopes.row(j - 1);
    effects[j] /= class_sizes_[j];
  }
  const auto effects_in = [&](const RowBlock& block, Index j) -> Matrix {
    const auto assigned = Eigen::VectorX<Index>::Map(&assigned_[block.begin()], block.rows());
    return effects[j](assigned, Eigen::placeholders::all);
  };
  const auto mean_effects = [&](RowBlock& block) {
    Matrix mean = Matrix::Zero(block.rows(), size);
    for (Index j = 0; j < classes; ++j) {
      const Vector posterior = (block.counts() > 0).select(block.posterior().col(j), 0);
      mean += posterior.asDiagonal() * effects_in(block, j);
    }
    return mean;
  };

  // The derivatives, in the marginal model's parameters, of the sum and of the classes' sizes.
  const Index others = classes - 1;
  const Index items = FreeLayout(marginal_).items;
  const auto add_slopes = [&, scores = Scorer(marginal_)](Index begin, Matrix& sum) mutable {
    RowBlock& block = scores.load(begin);
    const Matrix mean = mean_effects(block);
    Matrix excess(block.rows(), size + others);
    for (Index j = 0; j < classes; ++j) {
      excess << effects_in(block, j) - mean, -block.posterior().rightCols(others).matrix();
      if (j > 0) excess.col(size + j - 1).array() += 1;
      excess.array().colwise() *= block.weights(j);
      sum(scores->support(j), Eigen::placeholders::all) +=
          Matrix(scores->in_class(j).transpose() * excess);
    }
  };
  const auto slopes_of = sum_blocks<Matrix>(
      length(assigned_), runner, Matrix::Zero(others + items, size + others), add_slopes);
  const Vector shares = marginal_.shares().tail(others);
  Matrix derivatives = slopes_of.leftCols(size);
  Matrix through_shares = Matrix::Zero(others, size);
  if (has_own_shares_) {
    const Matrix information =
        marginal_.people() * (Matrix(shares.asDiagonal()) - shares * shares.transpose()) -
        slopes_of.topRightCorner(others, others);
    through_shares = invert_information(information, marginal_.people()).matrix *
                     Matrix(derivatives.topRows(others));
    derivatives.topRows(others).setZero();
    derivatives.bottomRows(items) +=
        Matrix(slopes_of.bottomRightCorner(items, others)) * through_shares;
  }
  derivatives = chained_to_first_step(derivatives);
  const auto& [first, inherited] = study_.first_step(runner);
  const Matrix through_parameters = first.matrix * derivatives;

  const auto influence = [&, row_scores, everyone = Scorer(first_step_),
                          marginal = Scorer(marginal_)](Index begin) mutable -> Matrix {
    everyone.load(begin);
    RowBlock& included = marginal.e_step_at(begin);
    const Matrix share_scores =
        (included.posterior().rightCols(others).rowwise() - shares.array().transpose()).colwise() *
        (included.counts() > 0).cast<double>();
    return row_scores(begin) + mean_effects(included) + share_scores * through_shares +
           everyone->of_rows() * through_parameters;
  };
  return {variance_of(influence, size, study_.sample, runner) +
              sandwich(derivatives.transpose(), inherited),
          derivatives.transpose() * first.flat};
}

}  // namespace jointlca
