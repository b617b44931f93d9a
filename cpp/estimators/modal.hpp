#pragma once

#include "estimators/study.hpp"

namespace jointlca {

/// An ordinary regression on each row's most probable class, as if that were known.
Estimate estimate_modal(const Study& study, std::optional<Errors> errors, Runner& runner);

/// The same, with each row weighted by 1 less its posterior's relative entropy, and sandwich
/// errors.
Estimate estimate_entropy(const Study& study, std::optional<Errors> errors, Runner& runner);

/// An ordinary regression in which each row is in the classes with these weights, none negative.
/// With `splits_rows` they are the shares of a row's people, each of whom is in one class.
Estimate regress_on_classes(const Study& study, Matrix weights, std::optional<Errors> errors,
                            Runner& runner, bool splits_rows = false);

}  // namespace jointlca
