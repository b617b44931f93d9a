#pragma once

#include "families/family.hpp"
#include "numeric/count_ranks.hpp"

namespace jointlca::poisson {

inline RowValues expected_counts(const OutcomeRows& rows) {
  return (rows.predictors[0] + rows.offset).exp();
}

inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const RowValues& mean = terms.curvatures[0] = expected_counts(rows);
  terms.log_density = rows.y * rows.predictors[0] - mean;
  terms.slopes[0] = rows.y - mean;
}

inline void mean(const OutcomeRows& rows, OutcomeMeans& means) {
  means.slopes[0] = means.values[0] = expected_counts(rows);
}

/// For any distribution of counts, from its rank_of(count, mean).
template <class RankOf>
OutcomeRanks ranks_by(const OutcomeRows& rows, const RankOf& rank_of) {
  const RowValues means = expected_counts(rows);
  OutcomeRanks found{RowValues(means.size()), RowValues(means.size())};
  for (Index row = 0; row < means.size(); ++row) {
    const Rank rank = rank_of(rows.y[row], means[row]);
    found.below[row] = rank.below;
    found.not_above[row] = rank.not_above;
  }
  return found;
}

inline OutcomeRanks ranks(const OutcomeRows& rows) { return ranks_by(rows, poisson_rank); }

inline void simulate(OutcomeRows& rows, Random& random) {
  rows.y = expected_counts(rows);
  for (double& y : rows.y) y = random.poisson(y);
}

inline bool can_have_mean(double mean) { return mean > 0; }

inline constexpr Family kFamily{evaluate, mean, ranks, simulate, can_have_mean};

}  // namespace jointlca::poisson
