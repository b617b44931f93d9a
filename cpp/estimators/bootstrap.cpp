#include "estimators/bootstrap.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "estimators/classification.hpp"
#include "estimators/drift.hpp"
#include "estimators/joint.hpp"

namespace jointlca {
namespace {

/// More would only take a twentieth of the between-imputation variance out of each replicate.
constexpr Index kMostImputations = 20;

/// A linear predictor that has gone this far along a flat direction was on its way to infinity.
constexpr double kEscaped = 8;

Vector escape(const Vector& values, const Matrix& flat, const Outcome& outcome) {
  const Eigen::SelfAdjointEigenSolver<Matrix> spectrum(Matrix(flat * flat.transpose()));
  const auto sizes = spectrum.eigenvalues().array();
  const Matrix basis =
      spectrum.eigenvectors().rightCols((sizes > 1e-12 * sizes.maxCoeff()).count());
  const Vector along = basis * Vector(basis.transpose() * values);
  if (outcome.furthest_predictor(along) <= kEscaped) return Vector::Zero(values.size());
  return along / along.lpNorm<Eigen::Infinity>();
}

Study resampled(const Study& study, Index index, Runner& runner) {
  Random random(study.seed, Purpose::kBootstrap, index);
  const Vector counts = study.sample.resampled_counts(random);
  if (counts.dot(study.outcome->observed) == 0) throw FitError("Nobody drawn has an outcome.");
  Study replicate = study.with_counts(counts);
  replicate.seed = random.seed();
  replicate.imputations = std::min(study.imputations, kMostImputations);
  replicate.em = study.em.for_replicates(study.sample.counts->sum());
  Model classes(replicate.sample, study.classes, runner);
  refit_or_throw(classes, replicate.em);
  replicate.classes = classes.parameters().aligned_to(study.classes);
  return replicate;
}

}  // namespace

Bootstrap bootstrap(const Study& study, const std::vector<Estimator>& estimators, Index replicates,
                    Runner& runner) {
  require(replicates >= 1, "replicates must be at least 1");
  const Index size = study.outcome->coefficients(study.classes.classes());
  Bootstrap result{
      std::vector<Replicates>(estimators.size(), {Matrix::Constant(size, replicates, NAN), {}, {}}),
      Vector::Constant(replicates, NAN)};
  // Resampling adds its own noise to that test, so replicates take the real sample's answer.
  Study settled = study;
  settled.has_own_shares = Classification(study, study.outcome->observed, runner).has_own_shares();
  // The drift statistic, and then each estimator's values and flat directions.
  const auto run_replicate = [&](Index index) {
    Packet packet(1 + (2 * estimators.size()));
    const auto replicate = attempt([&] { return resampled(settled, index, runner); });
    for (Index at = 0; replicate && at < length(estimators); ++at) {
      const auto found = attempt([&] { return estimators[at](*replicate, std::nullopt, runner); });
      if (!found) continue;
      if (estimators[at] == estimate_joint)
        packet[0] = Matrix{{drift_of(*replicate, found->parameters, runner).statistic}};
      packet[1 + (2 * at)] = found->parameters.outcome();
      packet[2 + (2 * at)] = found->covariance.flat.bottomRows(size);
    }
    return packet;
  };
  const Outcome outcome(study.outcome, study.sample, study.classes);
  Index index = 0;
  for (const Packet& packet : runner.map(0, replicates, run_replicate)) {
    if (packet[0].size() > 0) result.drift[index] = packet[0](0, 0);
    for (Index at = 0; at < length(estimators); ++at) {
      Replicates& kept = result.by_estimator[at];
      if (packet[1 + (2 * at)].size() > 0) kept.values.col(index) = packet[1 + (2 * at)];
      if (packet[2 + (2 * at)].size() == 0) continue;
      kept.flat[index] = packet[2 + (2 * at)];
      kept.escapes[index] = escape(kept.values.col(index), kept.flat[index], outcome);
    }
    ++index;
  }
  return result;
}

}  // namespace jointlca
