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
  /// What the factors report, a column per draw, chain after chain.
  Matrix values;
  Layout layout;
  /// The posterior mean of each block, and for a baseline hazard the log of its mean.
  Parameters means;
  /// How many draws had other labels than the first of their chain.
  Index switched = 0;
};

/// A replicate is one chain.
Job chains_job(const Study& study, const Parameters& prior, const ChainOptions& options,
               Runner& runner);

/// Samples the joint model's posterior, with the classes labelled as in the study.
Draws sample_posterior(const Study& study, const Parameters& prior, const ChainOptions& options,
                       Runner& runner);

}  // namespace jointlca
