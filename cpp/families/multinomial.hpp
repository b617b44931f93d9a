#pragma once

#include "families/logistic.hpp"

namespace jointlca::multinomial {

/// Each predictor is the log odds of a level against the first.
inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const Index others = length(rows.predictors);
  RowValues highest = RowValues::Zero(rows.y.size());
  for (const RowValues& predictor : rows.predictors) highest = highest.max(predictor);
  std::vector<RowValues>& chances = terms.slopes;
  RowValues total = (-highest).exp();
  for (Index p = 0; p < others; ++p) total += chances[p] = (rows.predictors[p] - highest).exp();
  terms.log_density = -highest - total.log();
  for (Index p = 0; p < others; ++p) {
    chances[p] /= total;
    for (Index q = 0; q <= p; ++q)
      terms.curvatures[OutcomeTerms::pair(p, q)] = chances[p] * ((p == q ? 1 : 0) - chances[q]);
  }
  for (Index p = 0; p < others; ++p) {
    const RowValues chosen = (rows.y == static_cast<double>(p + 1)).cast<double>();
    terms.log_density += chosen * rows.predictors[p];
    terms.slopes[p] = chosen - chances[p];
  }
}

inline constexpr Family kFamily{evaluate, logistic::can_have_mean, Nuisance::kNone, true};

}  // namespace jointlca::multinomial
