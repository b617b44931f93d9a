#include "estimators/bootstrap.hpp"

#include <algorithm>
#include <mutex>

#include "estimators/drift.hpp"
#include "estimators/joint.hpp"

namespace jointlca {
namespace {

/// A gain of this much moves an estimate by about 0.001 standard errors.
constexpr double kNegligibleGain = 1e-6;
/// More would only take a twentieth of the between-imputation variance out of each replicate.
constexpr Index kMostImputations = 20;

Study resampled(const Study& study, Index index, Runner& runner) {
  Random random(study.seed, Purpose::kBootstrap, index);
  const double people = study.sample.counts->sum();
  Study replicate = study.with_counts(random.multinomial(people, *study.sample.counts));
  replicate.seed = random.seed();
  replicate.imputations = std::min(study.imputations, kMostImputations);
  replicate.em.tolerance = std::max(study.em.tolerance, kNegligibleGain / people);
  replicate.em.polishes = false;
  if (replicate.outcome->observed.sum() == 0) throw FitError("Nobody drawn has an outcome.");
  Model classes(replicate.sample, study.classes, runner);
  refit_or_throw(classes, replicate.em);
  replicate.classes = classes.parameters().aligned_to(study.classes.item_probs);
  return replicate;
}

/// Nothing if the model cannot be estimated.
template <class Work>
auto attempt(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const FitError&) {
    return std::nullopt;
  }
}

}  // namespace

Bootstrap bootstrap(const Study& study, const std::vector<Estimator>& estimators, Index replicates,
                    Runner& runner) {
  require(replicates >= 1, "replicates must be at least 1");
  const Index classes = study.classes.classes();
  const Index size =
      classes + study.outcome->covariates.cols() + study.outcome->dispersions(classes);
  Bootstrap result{
      std::vector<Replicates>(estimators.size(), {Matrix::Constant(size, replicates, NAN), {}}),
      Vector::Constant(replicates, NAN)};
  std::mutex guard;
  runner.run(0, replicates, [&](Index index) {
    const auto replicate = attempt([&] { return resampled(study, index, runner); });
    if (!replicate) return;
    for (Index at = 0; at < length(estimators); ++at) {
      const auto found = attempt([&] { return estimators[at](*replicate, std::nullopt, runner); });
      if (!found) continue;
      if (estimators[at] == estimate_joint) {
        result.drift[index] = drift_of(*replicate, found->parameters, runner).statistic;
      }
      Replicates& kept = result.by_estimator[at];
      kept.values.col(index) = found->parameters.outcome();
      const std::scoped_lock lock(guard);
      if (found->covariance.flat.cols() > 0)
        kept.flat[index] = found->covariance.flat.bottomRows(size);
    }
  });
  return result;
}

}  // namespace jointlca
