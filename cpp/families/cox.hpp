#pragma once

#include "families/poisson.hpp"

namespace jointlca::cox {

/// Given the baseline hazard, an event is a Poisson count whose exposure is its integral. That
/// baseline is known only at the event times, so no new times can be simulated.
inline constexpr Family kFamily{poisson::evaluate, nullptr, poisson::can_have_mean,
                                Nuisance::kBaseline};

}  // namespace jointlca::cox
