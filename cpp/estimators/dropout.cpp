#include "estimators/dropout.hpp"

namespace jointlca {

double dropout_statistic(const Study& study, Runner& runner) {
  const EmOptions em = study.em.for_replicates(study.sample.counts->sum());
  const Sample sample = study.outcome_sample();
  Model at_random(sample, study.starting_values(runner), runner);
  at_random.hold_indicators();
  const double usual = refit(at_random, em).value;

  Matrix design(sample.rows(), study.membership->cols() + 1);
  design << *study.membership, study.outcome->observed;
  Parameters values = at_random.parameters();
  values.membership.conservativeResizeLike(Matrix::Zero(design.cols(), values.classes()));
  Model by_class(sample.with_membership(share(std::move(design))), values, runner);
  by_class.hold_indicators();
  return 2 * (refit(by_class, em).value - usual);
}

}  // namespace jointlca
