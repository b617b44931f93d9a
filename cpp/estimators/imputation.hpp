#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// Ordinary regressions on classes drawn from their posterior, pooled by Rubin's rules.
Estimate estimate_imputation(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
