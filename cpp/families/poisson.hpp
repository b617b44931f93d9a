#pragma once

#include "families/family.hpp"

namespace jointlca::poisson {

inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const RowValues& mean = terms.curvatures[0] = (rows.predictors[0] + rows.offset).exp();
  terms.log_density = rows.y * rows.predictors[0] - mean;
  terms.slopes[0] = rows.y - mean;
}

inline void simulate(OutcomeRows& rows, Random& random) {
  rows.y = (rows.predictors[0] + rows.offset).exp();
  for (double& y : rows.y) y = random.poisson(y);
}

inline bool can_have_mean(double mean) { return mean > 0; }

inline constexpr Family kFamily{evaluate, simulate, can_have_mean};

}  // namespace jointlca::poisson
