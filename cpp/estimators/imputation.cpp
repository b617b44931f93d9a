#include "estimators/imputation.hpp"

#include <algorithm>

#include "estimators/modal.hpp"

namespace jointlca {
namespace {

Estimate pool(const std::vector<Estimate>& fits) {
  const auto count = static_cast<double>(fits.size());
  const Index size = fits[0].report.values.size();
  Matrix values(size, length(fits));
  Matrix within = Matrix::Zero(size, size);
  Matrix flat = Matrix::Zero(size, size);
  Estimate pooled = fits[0];
  pooled.parameters.clear();
  for (Index at = 0; at < length(fits); ++at) {
    const Report& own = fits[at].report;
    values.col(at) = own.values;
    within += own.covariance.matrix / count;
    flat += own.covariance.flat * own.covariance.flat.transpose();
    add_share(pooled.parameters, fits[at].parameters, 1 / count);
  }
  pooled.report.values = values.rowwise().mean();
  values.colwise() -= pooled.report.values;
  pooled.loglik = NAN;
  pooled.pooled = length(fits);
  pooled.between = values * values.transpose() * (1 + (1 / count)) / std::max(1.0, count - 1);
  pooled.report.covariance = {within + pooled.between, flat.leftCols(flat.isZero(0) ? 0 : size)};
  return pooled;
}

}  // namespace

Estimate estimate_imputation(const Study& study, std::optional<Errors> errors, Runner& runner) {
  const Matrix posterior = Model(study.measuring(), study.classes, runner).posterior();
  // A weight does not make its row into several people, each with a class of their own.
  const Vector counts = study.spec.units.frequencies();
  std::vector<Estimate> fits(study.imputations);
  runner.run(0, study.imputations, [&](Index index) {
    Random random(study.seed, Purpose::kImputation, index);
    Matrix drawn = posterior;
    for (Index begin = 0; begin < counts.size(); begin += kBlockRows) {
      const Index rows = std::min(kBlockRows, counts.size() - begin);
      draw_classes(drawn.middleRows(begin, rows).array(), counts.segment(begin, rows), random);
    }
    fits[index] =
        regress_on_classes(study, std::move(drawn), errors, runner, counts.maxCoeff() > 1);
  });
  // A chance draw with no events in a class would otherwise leave that class with no estimate.
  const auto is_unbounded = [](const Estimate& fit) {
    return fit.report.covariance.flat.cols() > 0;
  };
  if (2 * std::count_if(fits.begin(), fits.end(), is_unbounded) < study.imputations) {
    fits.erase(std::remove_if(fits.begin(), fits.end(), is_unbounded), fits.end());
  }
  return pool(fits);
}

}  // namespace jointlca
