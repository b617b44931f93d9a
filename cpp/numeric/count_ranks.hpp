// The distribution functions of counts. Their cost is bounded, however large the count.
#pragma once

namespace jointlca {

/// The probability of a value below one that was seen, and of one that is not above it.
struct Rank {
  double below = 0;
  double not_above = 0;
};

Rank poisson_rank(double count, double mean);

/// The variance is mean + alpha mean^2.
Rank negative_binomial_rank(double count, double mean, double alpha);

}  // namespace jointlca
