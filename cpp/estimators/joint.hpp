#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// Classes and regression in one likelihood (Elliott et al. 2020). It climbs from the fitted
/// classes and never searches for a higher maximum, where the classes could mean something else.
Estimate estimate_joint(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
