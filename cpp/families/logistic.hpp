#pragma once

#include "families/family.hpp"
#include "numeric/exponents.hpp"

namespace jointlca::logistic {

inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const RowValues& predictor = rows.predictors[0];
  // Odds of the less likely value, which cannot overflow.
  const RowValues odds = exp_of_negative(-predictor.abs());
  const RowValues likelier = (1 + odds).inverse();
  terms.log_density = rows.y * predictor - predictor.max(0) + likelier.log();
  terms.slopes[0] = rows.y - (predictor > 0).select(likelier, odds * likelier);
  terms.curvatures[0] = odds * likelier.square();
}

inline void simulate(OutcomeRows& rows, Random& random) {
  rows.y = (1 + (-rows.predictors[0]).exp()).inverse();
  for (double& y : rows.y) y = random.uniform() < y ? 1 : 0;
}

inline bool can_have_mean(double mean) { return mean > 0 && mean < 1; }

inline constexpr Family kFamily{evaluate, simulate, can_have_mean};

}  // namespace jointlca::logistic
