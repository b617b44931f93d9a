#pragma once

#include "estimators/study.hpp"
#include "fit/gibbs.hpp"

namespace jointlca {

struct ChainOptions {
  /// For each chain, the order in which it begins with the fitted classes.
  std::vector<Indices> start_orders;
  Index burn_in = 0;
  /// How many each chain keeps, one from every `thin` sweeps.
  Index draws = 1;
  Index thin = 1;
};

struct Draws {
  /// A column per draw, chain after chain, ordered within as in `reported_covariance`.
  Matrix values;
  /// How many draws had other labels than the first of their chain.
  Index switched = 0;
  /// Of any baseline hazard, for someone with the mean of the classes' intercepts.
  Vector mean_jumps;
};

/// Samples the joint model's posterior, with the classes labelled as in the study.
Draws sample_posterior(const Study& study, const Prior& prior, const ChainOptions& options,
                       Runner& runner);

}  // namespace jointlca
