#pragma once

#include "families/logistic.hpp"

namespace jointlca::multinomial {

/// Each predictor is the log odds of a level against the first.
inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const Index others = length(rows.predictors);
  RowValues highest = RowValues::Zero(rows.y.size());
  for (const RowValues& predictor : rows.predictors) highest = highest.max(predictor);
  std::vector<RowValues>& probs = terms.slopes;
  RowValues total = (-highest).exp();
  for (Index p = 0; p < others; ++p) total += probs[p] = (rows.predictors[p] - highest).exp();
  terms.log_density = -highest - total.log();
  for (Index p = 0; p < others; ++p) {
    probs[p] /= total;
    for (Index q = 0; q <= p; ++q)
      terms.curvatures[OutcomeTerms::pair(p, q)] = probs[p] * ((p == q ? 1 : 0) - probs[q]);
  }
  for (Index p = 0; p < others; ++p) {
    const RowValues chosen = (rows.y == static_cast<double>(p + 1)).cast<double>();
    terms.log_density += chosen * rows.predictors[p];
    terms.slopes[p] = chosen - probs[p];
  }
}

inline void simulate(OutcomeRows& rows, Random& random) {
  Eigen::ArrayXd odds(1 + length(rows.predictors));
  for (Index row = 0; row < rows.y.size(); ++row) {
    odds[0] = 0;
    for (Index p = 1; p < odds.size(); ++p) odds[p] = rows.predictors[p - 1][row];
    odds = (odds - odds.maxCoeff()).exp();
    odds /= odds.sum();
    rows.y[row] = static_cast<double>(random.category(odds));
  }
}

inline constexpr Family kFamily{evaluate, simulate, logistic::can_have_mean, Nuisance::kNone, true};

}  // namespace jointlca::multinomial
