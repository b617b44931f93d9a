#pragma once

#include "model/model.hpp"

namespace jointlca {

/// Undoes label switching within and across chains, by Stephens's (2000) algorithm.
///
/// Each chain has a column per draw, which begins with a position of `model`.
/// Returns, by chain and draw, the class order that makes the draws agree with each other
/// and, as a whole, with the posterior of `reference`, a model of the same rows.
std::vector<std::vector<Indices>> relabel(const std::vector<Matrix>& chains, const Model& model,
                                          Model& reference);

}  // namespace jointlca
