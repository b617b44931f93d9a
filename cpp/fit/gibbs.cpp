#include "fit/gibbs.hpp"

#include <cmath>

#include "factors/metropolis.hpp"

namespace jointlca {

Gibbs::Gibbs(Model& model, const Parameters& prior, Random& random)
    : model_(model), random_(random) {
  for (const Role role : {Role::kIndicator, Role::kStructural, Role::kOutcome}) {
    for (const Index at : model.with_role(role)) {
      if (!model.is_free(at)) continue;
      updates_.push_back(model.factor(at).sampler(
          blocks_of(prior, model.spec().factors[at].name),
          [this, at](Curvature curvature) { model_.repeat_pass(at, curvature, states_); }));
    }
  }
}

void Gibbs::sweep(Phase phase) {
  const bool has_curvature = phase == Phase::kApproach ||
                             (phase == Phase::kBurnIn && ++burned_ % kSweepsPerCurvature == 0);
  const double loglik =
      model_.drawn_pass(has_curvature ? Curvature::kFresh : Curvature::kNone, random_, states_);
  if (!std::isfinite(loglik)) throw FitError("A chain reached a point with no likelihood.");
  for (const Update& update : updates_) update({phase, has_curvature, random_});
}

}  // namespace jointlca
