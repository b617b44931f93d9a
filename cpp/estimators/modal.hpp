#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// An ordinary regression on each row's most probable class, as if that were known.
Estimate estimate_modal(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
