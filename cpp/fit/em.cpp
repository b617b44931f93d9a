#include "fit/em.hpp"

#include <algorithm>

namespace jointlca {
namespace {

constexpr Index kRememberedSteps = 8;
constexpr Index kPassesPerCurvature = 5;
constexpr double kPolishedTolerance = 1e-16;
constexpr Index kMostPolishingSteps = 500;

}  // namespace

// The membership curvature costs more than all the rest of a pass, and changes slowly.
double EmObjective::evaluate(Vector& gradient, Vector& step) {
  model_.membership().sum_curvature(passes_++ % kPassesPerCurvature == 0);
  const double loglik = model_.em_pass(gradient, step);
  model_.membership().sum_curvature(true);
  return loglik;
}

Climb run_em(Objective& objective, double people, const EmOptions& options) {
  return climb(objective, {options.tolerance * people, options.max_iterations, kRememberedSteps});
}

Climb run_em(Model& model, const EmOptions& options) {
  EmObjective objective(model);
  return run_em(objective, model.people(), options);
}

Climb polish(Objective& objective, double people, const EmOptions& options) {
  Climb result = run_em(objective, people,
                        {std::min(kPolishedTolerance, options.tolerance),
                         std::min(kMostPolishingSteps, options.max_iterations)});
  // Short of the last digits, the fit still counts if it meets the tolerance that was asked for.
  if (!result.converged) result = run_em(objective, people, options);
  return result;
}

Climb refit(Model& model, const EmOptions& options) {
  if (!model.holds(model.items())) {
    model.items().move_off_boundary(std::min(1e-3, 0.1 / model.people()));
  }
  const Climb rough = run_em(model, options);
  if (!rough.converged || !options.polishes) return rough;
  EmObjective objective(model);
  Climb polished = polish(objective, model.people(), options);
  polished.evaluations += rough.evaluations;
  return polished;
}

double refit_or_throw(Model& model, const EmOptions& options) {
  const Climb result = refit(model, options);
  if (model.outcome() != nullptr) model.outcome()->require_spread();
  if (model.normals() != nullptr && !model.holds(*model.normals()) &&
      model.normals()->has_collapsed())
    throw FitError("The variance of a continuous indicator collapsed to zero in a class.");
  if (!result.converged) {
    throw FitError("EM did not converge in " + std::to_string(result.evaluations) + " iterations.");
  }
  return result.value;
}

}  // namespace jointlca
