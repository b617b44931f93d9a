#include "estimators/dropout.hpp"

#include "fit/weighted_fit.hpp"

namespace jointlca {
namespace {

double loglik_by_class(const Matrix& posterior, const Vector& counts, const Vector& included,
                       const Vector& shares) {
  constexpr int kSteps = 30;
  const Eigen::ArrayXd stay = counts.cwiseProduct(included);
  const Eigen::ArrayXd leave = counts.array() - stay;
  const Eigen::ArrayXd sizes = (posterior.transpose() * counts).cwiseMax(1e-300);
  Eigen::ArrayXd rates = (stay.sum() * shares.array() / sizes).min(0.99).max(0.01);
  Eigen::ArrayXd chances;
  for (int step = 0; step < kSteps; ++step) {
    chances = (posterior * rates.matrix()).array().min(1 - 1e-12).max(1e-12);
    const Eigen::ArrayXd stayed = rates * (posterior.transpose() * Vector(stay / chances)).array();
    const Eigen::ArrayXd left =
        (1 - rates) * (posterior.transpose() * Vector(leave / (1 - chances))).array();
    rates = stayed / (stayed + left).max(1e-300);
  }
  return (stay * chances.log() + leave * (1 - chances).log()).sum();
}

double loglik_by_answers(const Matrix& posterior, const Sample& sample, const Vector& included,
                         Runner& runner) {
  const Vector ones = Vector::Ones(sample.rows());
  Matrix logs = (posterior.array() + 1e-6).log();
  logs = Matrix(logs.rightCols(logs.cols() - 1).colwise() - logs.col(0));
  const Matrix one_class = ones;
  WeightedFit fit(
      share(OutcomeData{&family_named("logistic"), false, included, ones, std::move(logs)}), sample,
      one_class, runner);
  fit.solve(true);
  return fit.loglik();
}

}  // namespace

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

bool follows_class(const Study& study, const Vector& included, const Vector& shares,
                   Runner& runner) {
  const Parameters marginal =
      study.classes.with_shares(Model(study.sample, study.classes, runner).shares());
  const Matrix posterior = Model(study.sample.without_covariates(), marginal, runner).posterior();
  const auto rival =
      attempt([&] { return loglik_by_answers(posterior, study.sample, included, runner); });
  return rival && loglik_by_class(posterior, *study.sample.counts, included, shares) > *rival;
}

}  // namespace jointlca
