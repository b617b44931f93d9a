#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// The joint likelihood with the assigned class as its one item, and that item's error rates held
/// (Vermunt 2010). Its errors are of the same two kinds as BCH's.
Estimate estimate_three_step(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
