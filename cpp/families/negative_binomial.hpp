#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "families/poisson.hpp"

namespace jointlca::negative_binomial {

/// The sum over j < y of log(1 + j alpha), and its first two derivatives in log alpha. Unlike a
/// difference of log gammas, it stays exact as alpha goes to 0.
class RisingSums {
 public:
  RisingSums(double alpha, double most) : alpha_(alpha) {
    table_[0].setZero();
    for (Index j = 0; static_cast<double>(j) < std::min<double>(most, kTabulated); ++j) {
      const double u = static_cast<double>(j) * alpha;
      table_[j + 1] =
          table_[j] + Eigen::Array3d(std::log1p(u), u / (1 + u), u / ((1 + u) * (1 + u)));
    }
    if (most > kTabulated) past_table_ = table_[kTabulated] - integrals(kTabulated);
  }

  Eigen::Array3d operator()(double y) const {
    if (y > kTabulated) return past_table_ + integrals(y);
    return table_[static_cast<Index>(std::max(y, 0.0))];
  }

 private:
  static constexpr Index kTabulated = 48;

  /// By the Euler-Maclaurin formula, up to a constant.
  Eigen::Array3d integrals(double y) const {
    const double u = (y - 0.5) * alpha_;
    const double log = std::log1p(u);
    const double v = 1 / (1 + u);
    return Eigen::Array3d(((1 + u) * log) - u, u - log, log - (u * v)) / alpha_ -
           Eigen::Array3d(v, v * v, (1 - u) * v * v * v) * (alpha_ / 24);
  }

  double alpha_;
  std::array<Eigen::Array3d, kTabulated + 1> table_;
  Eigen::Array3d past_table_ = Eigen::Array3d::Zero();
};

/// The variance is mean + alpha mean^2, and the dispersion is alpha.
inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const double alpha = std::exp(rows.log_dispersion);
  const RowValues mean = poisson::expected_counts(rows);
  const RowValues damping = (1 + alpha * mean).inverse();
  const RowValues log_ratio = (alpha * mean).log1p() / alpha;
  const RowValues expected = (1 + alpha * rows.y) * mean * damping;
  terms.log_density = rows.y * rows.predictors[0] - (1 + alpha * rows.y) * log_ratio;
  terms.slopes[0] = rows.y - expected;
  terms.curvatures[0] = expected * damping;
  terms.cross_curvature = alpha * mean * damping * terms.slopes[0];
  terms.dispersion_slope = log_ratio - expected;
  terms.dispersion_curvature = log_ratio - mean * damping + terms.cross_curvature;
  const RisingSums sums(alpha, rows.y.maxCoeff());
  for (Index row = 0; row < rows.y.size(); ++row) {
    const Eigen::Array3d own = sums(rows.y[row]);
    terms.log_density[row] += own[0];
    terms.dispersion_slope[row] += own[1];
    terms.dispersion_curvature[row] -= own[2];
  }
}

inline OutcomeRanks ranks(const OutcomeRows& rows) {
  const double alpha = std::exp(rows.log_dispersion);
  return poisson::ranks_by(
      rows, [&](double count, double mean) { return negative_binomial_rank(count, mean, alpha); });
}

inline void simulate(OutcomeRows& rows, Random& random) {
  const double alpha = std::exp(rows.log_dispersion);
  rows.y = poisson::expected_counts(rows);
  for (double& y : rows.y) y = random.poisson(y * alpha * random.gamma(1 / alpha));
}

inline constexpr Family kFamily{evaluate, poisson::mean,          ranks,
                                simulate, poisson::can_have_mean, Nuisance::kDispersion};

}  // namespace jointlca::negative_binomial
