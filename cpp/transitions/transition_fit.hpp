#pragma once

#include "fit/starts.hpp"
#include "numeric/linear_algebra.hpp"
#include "transitions/chain.hpp"

namespace jointlca {

struct ChainSearch : Starts {
  ChainParameters parameters;
};

/// Fits a model shaped like `shape`. With `is_start` it climbs from those values alone, and keeps
/// their order of classes. Otherwise starts are random, and classes fall in their first share.
ChainSearch search_chains(const Panel& panel, const ChainParameters& shape, bool is_start,
                          const SearchOptions& options, Runner& runner);

/// What users see, with its covariance. For the first class and then for each move: the mean
/// probability of each class, and the coefficients from the second class on. Then each set of item
/// probabilities, class by class.
std::pair<Vector, Covariance> chain_estimates(const Panel& panel, const ChainParameters& values,
                                              Runner& runner);

}  // namespace jointlca
