#pragma once

#include <cmath>

#include "families/poisson.hpp"
#include "families/survival.hpp"

namespace jointlca::weibull {

/// The cumulative hazard is time^shape exp(predictor), and the dispersion is the shape.
inline void evaluate(const OutcomeRows& rows, OutcomeTerms& terms) {
  const RowValues scaled = std::exp(rows.log_dispersion) * rows.offset;
  const RowValues& hazard = terms.curvatures[0] = (rows.predictors[0] + scaled).exp();
  terms.log_density = rows.y * (rows.predictors[0] + scaled + rows.log_dispersion) - hazard;
  terms.slopes[0] = rows.y - hazard;
  terms.dispersion_slope = rows.y + terms.slopes[0] * scaled;
  terms.cross_curvature = hazard * scaled;
  terms.dispersion_curvature = (terms.cross_curvature - terms.slopes[0]) * scaled;
}

inline double cumulative_hazard(double log_time, double log_shape) {
  return std::exp(std::exp(log_shape) * log_time);
}

/// Each row is followed for as long as it was before.
inline void simulate(OutcomeRows& rows, Random& random) {
  for (Index row = 0; row < rows.y.size(); ++row) {
    const double log_time =
        (std::log(random.gamma(1)) - rows.predictors[0][row]) / std::exp(rows.log_dispersion);
    rows.y[row] = log_time < rows.offset[row] ? 1 : 0;
    rows.offset[row] = std::min(rows.offset[row], log_time);
  }
}

inline constexpr Family kFamily{evaluate,
                                survival::mean<cumulative_hazard>,
                                survival::ranks<cumulative_hazard>,
                                simulate,
                                poisson::can_have_mean,
                                Nuisance::kDispersion,
                                false,
                                cumulative_hazard};

}  // namespace jointlca::weibull
