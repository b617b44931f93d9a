#pragma once

#include "families/poisson.hpp"
#include "families/survival.hpp"

namespace jointlca::cox {

inline double cumulative_hazard(double offset, double /*log_dispersion*/) {
  return std::exp(offset);
}

/// Given the baseline hazard, an event is a Poisson count whose exposure is its integral. That
/// baseline is known only at the event times, so no new times can be simulated.
inline constexpr Family kFamily{poisson::evaluate,
                                survival::mean<cumulative_hazard>,
                                survival::ranks<cumulative_hazard>,
                                nullptr,
                                poisson::can_have_mean,
                                Nuisance::kBaseline,
                                false,
                                cumulative_hazard};

}  // namespace jointlca::cox
