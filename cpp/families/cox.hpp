#pragma once

#include "families/poisson.hpp"

namespace jointlca::cox {

/// Given the baseline hazard, an event is a Poisson count whose exposure is its integral.
inline constexpr Family kFamily{poisson::evaluate, poisson::can_have_mean, Nuisance::kBaseline};

}  // namespace jointlca::cox
