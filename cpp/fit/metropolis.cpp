#include "fit/metropolis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jointlca {

void NormalPrior::validate(Index size) const {
  require(mean.size() == size && precision.rows() == size && precision.cols() == size,
          "a prior does not match its coefficients");
  require(mean.allFinite() && precision.allFinite(), "a prior must be finite");
}

Metropolis::Metropolis(Regression& factor, const NormalPrior& prior,
                       std::function<void()> repeat_pass)
    : factor_(factor), prior_(prior), repeat_pass_(std::move(repeat_pass)) {}

Metropolis::Local Metropolis::here() const {
  const Index size = prior_.mean.size();
  const Vector position = factor_.position().head(size);
  const Vector pull = prior_.precision * (prior_.mean - position);
  Local local{position,
              factor_.value() + (0.5 * pull.dot(position - prior_.mean)),
              Eigen::LLT<Matrix>(factor_.curvature().topLeftCorner(size, size) + prior_.precision),
              {}};
  if (local.curvature.info() != Eigen::Success) {
    throw FitError("The prior is too wide for these data. Give a smaller coef_sd.");
  }
  local.to_mode = local.curvature.solve(factor_.gradient().head(size) + pull);
  return local;
}

Vector Metropolis::Local::propose(double reach, Random& random) const {
  Vector noise(position.size());
  for (double& value : noise) value = random.normal();
  return position + reach * to_mode +
         std::sqrt(reach * (2 - reach)) * curvature.matrixU().solve(noise);
}

double Metropolis::Local::log_proposal_density(const Vector& proposal, double reach) const {
  const Vector noise = curvature.matrixU() * (proposal - position - reach * to_mode);
  return curvature.matrixLLT().diagonal().array().log().sum() -
         (noise.squaredNorm() / (2 * reach * (2 - reach)));
}

void Metropolis::move_to(const Vector& leading) {
  Vector position = factor_.position();
  position.head(leading.size()) = leading;
  factor_.move_to(position);
}

void Metropolis::approach_mode() {
  const Local local = here();
  move_to(local.position + local.to_mode / std::max(1.0, local.to_mode.lpNorm<Eigen::Infinity>()));
}

void Metropolis::draw_conjugate(Random& random) { move_to(here().propose(1, random)); }

void Metropolis::step(Random& random, bool adapts) {
  // An occasional short proposal gets the chain out of tails where the quadratic fits badly.
  const bool is_short = random.uniform() < 0.1;
  const double reach = is_short ? reach_ / 8 : reach_;
  const Local from = here();
  move_to(from.propose(reach, random));
  repeat_pass_();
  const Local to = here();
  const double log_ratio = to.log_posterior + to.log_proposal_density(from.position, reach) -
                           from.log_posterior - from.log_proposal_density(to.position, reach);
  const bool accepted = std::log(random.uniform()) < log_ratio;
  if (!accepted) move_to(from.position);
  if (adapts && !is_short) reach_ = std::clamp(reach_ * (accepted ? 1.05 : 0.95), 1e-3, 1.0);
}

}  // namespace jointlca
