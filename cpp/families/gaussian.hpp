#pragma once

#include <cmath>

#include "families/family.hpp"

namespace jointlca::gaussian {

/// The dispersion is the residual standard deviation.
inline void evaluate(const RowValues& y, const RowValues& predictor, double log_dispersion,
                     OutcomeTerms& terms) {
  constexpr double kLogRootTwoPi = 0.91893853320467274;
  const double precision = std::exp(-2 * log_dispersion);
  terms.slope = (y - predictor) * precision;
  const RowValues squared = terms.slope * (y - predictor);
  terms.log_density = -0.5 * squared - (log_dispersion + kLogRootTwoPi);
  terms.curvature.setConstant(y.size(), precision);
  terms.dispersion_slope = squared - 1;
  terms.dispersion_curvature = 2 * squared;
  terms.cross_curvature = 2 * terms.slope;
}

inline bool can_have_mean(double /*mean*/) { return true; }

inline double dispersion_step(double gradient, double weight) {
  return 0.5 * std::log1p(gradient / weight);
}

inline constexpr Family kFamily{evaluate, can_have_mean, dispersion_step, true};

}  // namespace jointlca::gaussian
