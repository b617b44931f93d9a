#include "inference/predictions.hpp"

#include "data/score_variance.hpp"

namespace jointlca {
namespace {

/// `scales` is 1 over the total weight in the units that are included, and else 0.
std::vector<Matrix> variances_from_covariates(const FittedOutcome& outcome,
                                              const Matrix& covariates, const Units& units,
                                              const Vector& scales, const Matrix& means,
                                              Runner& runner) {
  const Index classes = outcome.classes();
  std::vector<Matrix> found(outcome.parts(), Matrix::Zero(classes, classes));
  if (!units.design || covariates.cols() == 0) return found;
  std::vector<ScoreVariance> sums(outcome.parts(), ScoreVariance(units, classes));
  for_row_blocks(units.size(), runner, [&](Index begin, Index size) {
    std::vector<Matrix> deviations(outcome.parts(), Matrix(size, classes));
    for (Index k = 0; k < classes; ++k) {
      const OutcomeMeans own =
          outcome.means(k, covariates.middleRows(begin, size), RowValues::Zero(size));
      for (Index part = 0; part < outcome.parts(); ++part) {
        deviations[part].col(k) =
            (own.values[part] - means(part, k)) * scales.segment(begin, size).array();
      }
    }
    for (Index part = 0; part < outcome.parts(); ++part) sums[part].add(deviations[part], begin);
  });
  for (Index part = 0; part < outcome.parts(); ++part) found[part] = sums[part].result();
  return found;
}

}  // namespace

Matrix expected_outcomes(const FittedOutcome& outcome, const Matrix& covariates,
                         const Vector& offset, const Matrix& posterior, Runner& runner) {
  const Index rows = covariates.rows();
  require(offset.size() == rows && posterior.rows() == rows, "row counts differ");
  require(posterior.cols() == outcome.classes(), "class counts differ");
  Matrix expected = Matrix::Zero(rows, outcome.parts());
  for_row_blocks(rows, runner, [&](Index begin, Index size) {
    for (Index k = 0; k < outcome.classes(); ++k) {
      const OutcomeMeans own =
          outcome.means(k, covariates.middleRows(begin, size), offset.segment(begin, size));
      for (Index part = 0; part < outcome.parts(); ++part) {
        expected.col(part).segment(begin, size).array() +=
            posterior.col(k).segment(begin, size).array() * own.values[part];
      }
    }
  });
  return expected;
}

StandardisedMeans standardised_means(const FittedOutcome& outcome, const Matrix& covariates,
                                     const Units& units, const Vector& included, Runner& runner) {
  require(covariates.rows() == units.size() && included.size() == units.size(),
          "row counts differ");
  const Vector scales = included / units.weights->dot(included);
  const Index columns = 1 + covariates.cols();
  StandardisedMeans found;
  found.means.setZero(outcome.parts(), outcome.classes());
  found.gradients.assign(outcome.classes(),
                         Matrix::Zero(outcome.parts(), outcome.predictors() * columns));
  for_row_blocks(units.size(), runner, [&](Index begin, Index size) {
    const auto block = covariates.middleRows(begin, size);
    const RowValues weights =
        units.weights->segment(begin, size).cwiseProduct(scales.segment(begin, size));
    for (Index k = 0; k < outcome.classes(); ++k) {
      const OutcomeMeans own = outcome.means(k, block, RowValues::Zero(size));
      for (Index part = 0; part < outcome.parts(); ++part) {
        found.means(part, k) += (weights * own.values[part]).sum();
        for (Index p = 0; p < outcome.predictors(); ++p) {
          const RowValues slopes = weights * own.slopes[(part * outcome.predictors()) + p];
          auto gradient = found.gradients[k].row(part).segment(p * columns, columns);
          gradient[0] += slopes.sum();
          for (Index column = 1; column < columns; ++column)
            gradient[column] += block.col(column - 1).dot(slopes.matrix());
        }
      }
    }
  });
  found.covariances =
      variances_from_covariates(outcome, covariates, units, scales, found.means, runner);
  return found;
}

Matrix standardised_survival(const FittedOutcome& outcome, const Matrix& covariates,
                             const Vector& weights, const Vector& times, Runner& runner) {
  require(covariates.rows() == weights.size(), "row counts differ");
  const Vector hazards = times.unaryExpr([&](double at) { return outcome.cumulative_hazard(at); });
  Matrix curves = Matrix::Zero(times.size(), outcome.classes());
  // Added up as the curves are, so that they start at exactly 1.
  double total = 0;
  for_row_blocks(weights.size(), runner, [&](Index begin, Index size) {
    const RowValues own = weights.segment(begin, size);
    total += own.sum();
    for (Index k = 0; k < outcome.classes(); ++k) {
      const RowValues ratios =
          outcome.in_class(k, covariates.middleRows(begin, size)).predictors[0].exp();
      for (Index time = 0; time < times.size(); ++time)
        curves(time, k) += RowValues(own * (-hazards[time] * ratios).exp()).sum();
    }
  });
  return curves / total;
}

}  // namespace jointlca
