#include "estimators/bch.hpp"

#include "estimators/classification.hpp"
#include "fit/weighted_fit.hpp"

namespace jointlca {
namespace {

/// Negative weights can give a class a mean that no intercept reaches, such as a risk below 0. Each
/// class's equations are unbiased by themselves, so the others can go on without that class.
/// Returns what to add to each intercept, to put those of the dropped classes far out on the right
/// side.
Vector drop_impossible_classes(const Study& study, Matrix& weights) {
  const OutcomeData& outcome = *study.outcome;
  const Vector counts = study.sample.counts->cwiseProduct(outcome.observed);
  constexpr double kUnbounded = 50;
  Matrix shifts = Matrix::Zero(weights.cols(), outcome.predictors * (1 + outcome.varying));
  for (Index k = 0; k < weights.cols(); ++k) {
    const Vector own = counts.cwiseProduct(weights.col(k));
    for (Index level = outcome.family->has_levels ? outcome.predictors : 0; level >= 0; --level) {
      const Vector y =
          outcome.family->has_levels
              ? Vector((outcome.y.array() == static_cast<double>(level)).cast<double>())
              : outcome.y;
      const double mean = own.dot(y) / own.sum();
      if (outcome.family->can_have_mean(mean)) continue;
      weights.col(k).setZero();
      if (!outcome.family->has_levels) shifts(k, 0) = mean > 0 ? kUnbounded : -kUnbounded;
    }
  }
  return shifts.reshaped();
}

/// The derivative of the summed scores in each error rate, from d inverse(D) = -inverse(D) dD
/// inverse(D).
Matrix error_slopes(WeightedFit& fit, const Vector& counts, const Matrix& inverse,
                    const Indices& assigned, const Matrix& weights, Runner& runner) {
  const Index classes = inverse.rows();
  const Matrix zero = Matrix::Zero(classes * classes, fit.outcome().free_size());
  // Row s * classes + k sums the scores in class k over the people assigned to s.
  const auto add = [&, own = fit](Index begin, Matrix& sum) mutable {
    const std::vector<Matrix>& scores = own.class_scores(begin);
    for (Index k = 0; k < classes; ++k) {
      for (Index row = 0; row < scores[k].rows(); ++row)
        sum.row((assigned[begin + row] * classes) + k) += counts[begin + row] * scores[k].row(row);
    }
  };
  const Matrix totals = sum_blocks(counts.size(), runner, zero, add);
  const Vector kept = (weights.array() != 0).colwise().any().cast<double>();
  Matrix slopes = zero;
  for (Index s = 0; s < classes; ++s) {
    const Matrix reweighted = inverse * kept.asDiagonal() * totals.middleRows(s * classes, classes);
    for (Index j = 0; j < classes; ++j)
      slopes.middleRows(j * classes, classes) -= inverse(s, j) * reweighted;
  }
  return slopes;
}

}  // namespace

Estimate estimate_bch(const Study& study, std::optional<Errors> errors, Runner& runner) {
  require(study.outcome->family->nuisance != Nuisance::kBaseline,
          "a risk set cannot take negative weights");
  Classification classification(study, study.outcome->observed, runner);
  const Matrix inverse = classification.inverse_errors();
  Matrix weights = inverse(classification.assigned(), Eigen::placeholders::all);
  const Vector shifts = drop_impossible_classes(study, weights);
  WeightedFit fit(study.outcome, study.sample, weights, runner);
  fit.solve(false);
  Estimate estimate;
  estimate.parameters = fit.parameters();
  estimate.parameters.intercepts += shifts;

  // Sigmas only describe the residuals, and get no standard errors.
  const Index all = fit.outcome().free_size();
  const Index size = fit.outcome().is_conjugate() ? fit.outcome().mean_size() : all;
  const Covariance bread =
      invert_information(fit.outcome().curvature().topLeftCorner(size, size), fit.people());
  const Matrix padding = Matrix::Identity(all, size);
  estimate.covariance = {Matrix::Zero(all, all), padding * bread.flat};
  for (Index at = size; at < all; ++at) {
    // Negative weights can make a variance negative. The coefficients do not depend on it.
    double& log_dispersion = estimate.parameters.log_dispersions[at - size];
    if (std::isfinite(log_dispersion)) continue;
    log_dispersion = 0;
    Matrix& flat = estimate.covariance.flat;
    flat.conservativeResize(all, flat.cols() + 1);
    flat.rightCols(1) = Vector::Unit(all, at);
  }
  if (!errors) return estimate;

  const Covariance scores =
      errors == Errors::kSandwich
          ? Covariance{fit.score_variance(), Matrix(all, 0)}
          : classification.score_covariance(
                fit.row_scores(), error_slopes(fit, *study.sample.counts, inverse,
                                               classification.assigned(), weights, runner));
  estimate.covariance =
      with_first_step(estimate.covariance, sandwich(padding, bread.matrix), scores);
  return estimate;
}

}  // namespace jointlca
