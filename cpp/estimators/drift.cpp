#include "estimators/drift.hpp"

#include <algorithm>

namespace jointlca {

Drift drift_of(const Study& study, const Parameters& fitted, Runner& runner) {
  require(fitted.classes() == study.classes.classes(), "the fit has other classes than the study");
  const Sample same_rows = study.sample.restricted_to(*study.complete);
  Model best(same_rows, study.classes, runner);
  const double best_loglik =
      study.complete->minCoeff() == 1 ? best.e_step() : refit(best, study.em).value;

  const Index columns = same_rows.membership->cols();
  const Vector shares = Model(study.outcome_sample(), fitted, runner).shares();
  Model moved(same_rows, fitted.with_shares(shares, columns), runner);
  if (columns > 1) {
    // The fit has no coefficients for the model's own covariates alone, so take the best ones.
    moved.hold_indicators();
    refit(moved, study.em);
  }
  const Vector own_shares = best.shares();
  double distance = 0;
  const double moved_loglik = moved.e_step([&](RowBlock& block) {
    const auto difference = block.posterior() - best.e_step_at(block.begin()).posterior();
    distance += (block.counts() * difference.abs().rowwise().sum()).sum() / 2;
  });
  return {std::max(0.0, 2 * (best_loglik - moved_loglik)), distance / moved.people(), own_shares,
          shares - own_shares};
}

Drift drift_from_covariates(const Study& study, Runner& runner) {
  Model model(study.outcome_sample(), study.starting_values(runner), runner);
  refit(model, study.em);
  return drift_of(study, model.parameters().aligned_to(study.classes), runner);
}

}  // namespace jointlca
