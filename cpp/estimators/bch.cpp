#include "estimators/bch.hpp"

#include "estimators/classification.hpp"
#include "fit/known_classes.hpp"

namespace jointlca {
namespace {

/// Each row's weight in each class: the row of its inverse error rates for its assignment.
Matrix bch_weights(const ErrorRates& rates) {
  Matrix weights = inverse_of_rates(rates.mean())(rates.assigned(), kAll);
  for (Index row = 0; rates.vary() && row < weights.rows(); ++row)
    weights.row(row) = inverse_of_rates(rates.at(row)).row(rates.assigned()[row]);
  return weights;
}

/// Negative weights can give a class a mean that no intercept reaches, such as a risk below 0. Each
/// class's equations are unbiased by themselves, so the others can go on without that class.
/// Returns what to add to each class's intercept, to put those of the dropped ones far out on the
/// right side.
Vector drop_impossible_classes(const Study& study, Matrix& weights) {
  const OutcomeData& outcome = *study.outcome;
  const Vector counts = study.spec.weights().cwiseProduct(outcome.observed);
  constexpr double kUnbounded = 50;
  Vector shifts = Vector::Zero(weights.cols());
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
      if (!outcome.family->has_levels) shifts[k] = mean > 0 ? kUnbounded : -kUnbounded;
    }
  }
  return shifts;
}

/// The derivative of the summed scores in the error rates D, from d inverse(D) = -inverse(D) dD
/// inverse(D). `kept` is 0 for a class that was dropped.
Matrix error_slopes(KnownClasses& fit, const ErrorRates& rates, const Vector& kept) {
  const Index classes = kept.size();
  const Index size = fit.regression().free_size();
  const Vector& weights = fit.model().spec().weights();
  // `scores` are summed by class over people with these rates who are assigned to s.
  const auto add_people = [&](Index row, const Matrix& inverse, Index s, const Matrix& scores,
                              Matrix& slopes) {
    const Matrix reweighted = inverse * kept.asDiagonal() * scores;
    for (Index j = 0; j < classes; ++j)
      rates.add_slopes(row, j, -inverse(s, j) * reweighted, slopes);
  };
  const auto add_block = [&, own = fit](Index begin, Matrix& sum) mutable {
    const std::vector<Matrix>& scores = own.class_scores(begin);
    Matrix by_class(classes, size);
    for (Index row = begin; row < begin + scores[0].rows(); ++row) {
      for (Index k = 0; k < classes; ++k)
        by_class.row(k) = weights[row] * scores[k].row(row - begin);
      const Index s = rates.assigned()[row];
      if (rates.vary()) {
        add_people(row, inverse_of_rates(rates.at(row)), s, by_class, sum);
      } else {
        sum.middleRows(s * classes, classes) += by_class;
      }
    }
  };
  Matrix slopes = Matrix::Zero(rates.parameters(), size);
  Matrix totals = sum_blocks(weights.size(), fit.model().runner(), slopes, add_block);
  if (rates.vary()) return totals;
  const Matrix inverse = inverse_of_rates(rates.mean());
  for (Index s = 0; s < classes; ++s)
    add_people(0, inverse, s, totals.middleRows(s * classes, classes), slopes);
  return slopes;
}

/// Gives an outcome its sigmas, and the classes that were dropped their intercepts.
void finish_outcome(Outcome& outcome, const Vector& shifts, Matrix& flat) {
  Vector steps = outcome.sigma_steps();
  for (Index at = 0; at < steps.size(); ++at) {
    // Negative weights can make a variance negative. The coefficients do not depend on it.
    if (std::isfinite(steps[at])) continue;
    steps[at] = 0;
    flat.conservativeResize(Eigen::NoChange, flat.cols() + 1);
    flat.rightCols(1) = Vector::Unit(flat.rows(), outcome.mean_size() + at);
  }
  outcome.add_to_dispersions(steps);
  Vector position = outcome.position();
  position(outcome.layout().at("by_class").row(0)) += shifts;
  outcome.move_to(position);
}

}  // namespace

Estimate estimate_bch(const Study& study, std::optional<Errors> errors, Runner& runner) {
  require(!study.outcome || study.outcome->family->nuisance != Nuisance::kBaseline,
          "a risk set cannot take negative weights");
  Classification classification(study, runner);
  Matrix weights = bch_weights(classification.rates());
  const Vector shifts = study.outcome ? drop_impossible_classes(study, weights) : Vector();
  const Vector kept = (weights.array() != 0).colwise().any().cast<double>();
  KnownClasses fit(study.target(), study.target_units(), share(std::move(weights)), runner);
  fit.solve(false);

  // Sigmas only describe the residuals, and get no standard errors.
  Outcome* outcome = fit.outcome();
  const Index all = fit.regression().free_size();
  const Index size = outcome != nullptr && outcome->is_conjugate() ? outcome->mean_size() : all;
  const Covariance bread =
      invert_information(fit.regression().curvature().topLeftCorner(size, size), fit.people());
  const Matrix padding = Matrix::Identity(all, size);
  Covariance covariance{Matrix::Zero(all, all), padding * bread.flat};
  if (errors) {
    const RowScores described = [&, scores = fit.row_scores()](Index begin) mutable -> Matrix {
      const Matrix own = scores(begin);
      return study.observed().segment(begin, own.rows()).asDiagonal() * own;
    };
    const Covariance scores = errors == Errors::kSandwich
                                  ? Covariance{fit.score_variance(), Matrix(all, 0)}
                                  : classification.score_covariance(
                                        described, error_slopes(fit, classification.rates(), kept));
    covariance = with_first_step(covariance, sandwich(padding, bread.matrix), scores);
  }
  if (outcome != nullptr) finish_outcome(*outcome, shifts, covariance.flat);
  return {fit.model().parameters(), NAN, report(fit.model(), {0}, covariance)};
}

}  // namespace jointlca
