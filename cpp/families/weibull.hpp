#pragma once

#include <cmath>

#include "families/poisson.hpp"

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

inline constexpr Family kFamily{evaluate, poisson::can_have_mean, Nuisance::kDispersion};

}  // namespace jointlca::weibull
