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

/// Of each level, the first included.
inline std::vector<RowValues> probabilities(const OutcomeRows& rows) {
  std::vector<RowValues> probs{RowValues::Zero(rows.predictors[0].size())};
  probs.insert(probs.end(), rows.predictors.begin(), rows.predictors.end());
  RowValues highest = probs[0];
  RowValues total = probs[0];
  for (const RowValues& log_odds : probs) highest = highest.max(log_odds);
  for (RowValues& each : probs) total += each = (each - highest).exp();
  for (RowValues& each : probs) each /= total;
  return probs;
}

inline void mean(const OutcomeRows& rows, OutcomeMeans& means) {
  const Index others = length(rows.predictors);
  const std::vector<RowValues>& probs = means.values = probabilities(rows);
  for (Index level = 0; level <= others; ++level) {
    for (Index p = 0; p < others; ++p)
      means.slopes[(level * others) + p] = probs[level] * ((level == p + 1 ? 1 : 0) - probs[p + 1]);
  }
}

inline OutcomeRanks ranks(const OutcomeRows& rows) {
  OutcomeRanks found{RowValues::Zero(rows.y.size()), RowValues::Zero(rows.y.size())};
  double level = 0;
  for (const RowValues& probs : probabilities(rows)) {
    found.below += (rows.y > level).select(probs, 0.0);
    found.not_above += (rows.y >= level).select(probs, 0.0);
    ++level;
  }
  return found;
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

inline constexpr Family kFamily{evaluate,        mean, ranks, simulate, logistic::can_have_mean,
                                Nuisance::kNone, true};

}  // namespace jointlca::multinomial
