#include "fit/em.hpp"

#include <algorithm>

namespace jointlca {
namespace {

constexpr Index kRememberedSteps = 8;
constexpr double kPolishedTolerance = 1e-16;
constexpr Index kMostPolishingSteps = 500;

class EmObjective final : public Objective {
 public:
  explicit EmObjective(Model& model) : model_(model) {}

  Vector position() const override { return model_.position(); }
  void move_to(Vector& position) override { model_.move_to(position); }

  double evaluate(Vector& gradient, Vector& step) override {
    return model_.em_pass(gradient, step);
  }

  bool leave_false_boundary() override {
    return !model_.holds(model_.items()) && model_.items().leave_false_boundary();
  }

 private:
  Model& model_;
};

}  // namespace

Climb run_em(Model& model, const EmOptions& options) {
  EmObjective objective(model);
  return climb(objective,
               {options.tolerance * model.people(), options.max_iterations, kRememberedSteps});
}

Climb polish(Model& model, const EmOptions& options) {
  Climb result = run_em(model, {std::min(kPolishedTolerance, options.tolerance),
                                std::min(kMostPolishingSteps, options.max_iterations)});
  // Short of the last digits, the fit still counts if it meets the tolerance that was asked for.
  if (!result.converged) result = run_em(model, options);
  return result;
}

Climb refit(Model& model, const EmOptions& options) {
  if (!model.holds(model.items())) {
    model.items().move_off_boundary(std::min(1e-3, 0.1 / model.people()));
  }
  const Climb rough = run_em(model, options);
  if (!rough.converged || !options.polishes) return rough;
  Climb polished = polish(model, options);
  polished.evaluations += rough.evaluations;
  return polished;
}

double refit_or_throw(Model& model, const EmOptions& options) {
  const Climb result = refit(model, options);
  if (model.outcome() != nullptr) model.outcome()->require_spread();
  if (!result.converged) {
    throw FitError("EM did not converge in " + std::to_string(result.evaluations) + " iterations.");
  }
  return result.value;
}

}  // namespace jointlca
