#pragma once

#include "fit/starts.hpp"

namespace jointlca {

/// The bootstrap likelihood-ratio test of a number of classes (McLachlan 1987). Gives twice the
/// gain of the `larger` search in each sample drawn from `smaller`; NaN where a fit failed.
Vector null_likelihood_ratios(Model& smaller, const SearchOptions& larger, Index replicates);

}  // namespace jointlca
