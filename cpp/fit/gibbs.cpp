#include "fit/gibbs.hpp"

#include <cmath>

namespace jointlca {
namespace {

/// The curvature costs more than the rest of a sweep, and the burn-in needs only its average.
constexpr Index kSweepsPerCurvature = 4;

Outcome& outcome_of(Model& model) {
  require(model.outcome() != nullptr, "the sampler needs an outcome");
  return *model.outcome();
}

bool is_positive(double value) { return value > 0 && std::isfinite(value); }

}  // namespace

Gibbs::Gibbs(Model& model, const Prior& prior, Random& random)
    : model_(model),
      prior_(prior),
      random_(random),
      block_(model.classes()),
      drawn_(model.sample().rows(), model.classes()),
      membership_(model.membership(), prior.membership,
                  [this] { pass_with_drawn_classes(model_.membership()); }),
      outcome_(outcome_of(model), prior.outcome,
               [this] { pass_with_drawn_classes(outcome_of(model_)); }) {
  prior.membership.validate(model.membership().free_size());
  const Outcome& outcome = outcome_of(model);
  prior.outcome.validate(outcome.is_conjugate() ? outcome.mean_size() : outcome.reported_size());
  require(prior.items.size() == model.items().probs().rows(), "each level needs a concentration");
  require(prior.items.allFinite() && (prior.items.array() > 0).all() && is_positive(prior.shares) &&
              is_positive(prior.precision_shape) && is_positive(prior.precision_rate),
          "a prior's constants must be positive");
}

void Gibbs::sweep(Phase phase) {
  Outcome& outcome = outcome_of(model_);
  sums_curvature_ = phase == Phase::kApproach ||
                    (phase == Phase::kBurnIn && ++burned_ % kSweepsPerCurvature == 0);
  model_.membership().sum_curvature(sums_curvature_);
  outcome.sum_curvature(sums_curvature_ || outcome.is_conjugate());
  model_.free_factors().begin_pass();
  const double loglik = model_.e_step([&](RowBlock& block) {
    block.draw(random_);
    block.rows_of(drawn_) = block.posterior();
    model_.free_factors().accumulate(block);
  });
  if (!std::isfinite(loglik)) throw FitError("A chain reached a point with no likelihood.");

  model_.items().draw(prior_.items, random_);
  if (model_.normals() != nullptr) model_.normals()->draw(random_);
  if (model_.membership().is_constant()) {
    model_.membership().draw_shares(prior_.shares, random_);
  } else {
    update(membership_, phase);
  }
  if (outcome.is_conjugate()) {
    const Vector means =
        phase == Phase::kApproach ? outcome_.mode() : outcome_.conjugate_draw(random_);
    if (outcome.is_least_squares()) {
      outcome.move_quadratically(means);
    } else {
      outcome_.move_to(means);
      pass_with_drawn_classes(outcome);
    }
    outcome.draw_sigmas(prior_.precision_shape, prior_.precision_rate, random_);
  } else {
    if (outcome.baseline()) {
      outcome.draw_baseline(random_);
      pass_with_drawn_classes(outcome);
    }
    update(outcome_, phase);
  }
}

void Gibbs::update(Metropolis& coefficients, Phase phase) {
  if (phase == Phase::kApproach) {
    coefficients.approach_mode();
  } else {
    if (sums_curvature_) coefficients.learn_curvature(0.02 * kSweepsPerCurvature);
    coefficients.step(random_, phase == Phase::kBurnIn);
  }
}

void Gibbs::pass_with_drawn_classes(Regression& factor) {
  weighted_pass(factor, drawn_, *model_.sample().counts, block_, model_.runner());
}

}  // namespace jointlca
