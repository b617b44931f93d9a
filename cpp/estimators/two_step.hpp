#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// The joint likelihood with the item probabilities held at the fitted ones (Bakk and Kuha 2018).
/// The shares are held too, where they still apply.
Estimate estimate_two_step(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
