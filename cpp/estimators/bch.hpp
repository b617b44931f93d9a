#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// A regression on the assigned class, weighted to undo classification error (Bolck, Croon and
/// Hagenaars 2004; Vermunt 2010). Both kinds of errors are sandwiches: kSandwich takes the weights
/// as known, and kHessian adds the first step's uncertainty.
Estimate estimate_bch(const Study& study, std::optional<Errors> errors, Runner& runner);

}  // namespace jointlca
