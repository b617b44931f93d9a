#include "numeric/random.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jointlca {

// Marsaglia's polar method, which gives two at a time.
double Random::normal() {
  if (const std::optional<double> spare = std::exchange(spare_normal_, std::nullopt)) return *spare;
  for (;;) {
    const double x = (2 * uniform()) - 1;
    const double y = (2 * uniform()) - 1;
    const double squared = (x * x) + (y * y);
    if (squared >= 1) continue;
    const double scale = std::sqrt(-2 * std::log(squared) / squared);
    spare_normal_ = y * scale;
    return x * scale;
  }
}

// Marsaglia and Tsang (2000).
double Random::gamma(double shape) {
  if (shape < 1) {
    const double shrink = std::pow(uniform(), 1 / shape);
    return shrink * gamma(shape + 1);
  }
  const double mode = shape - (1.0 / 3);
  const double spread = 1 / std::sqrt(9 * mode);
  for (;;) {
    const double z = normal();
    const double root = 1 + (spread * z);
    if (root <= 0) continue;
    const double cube = root * root * root;
    const double u = uniform();
    const bool surely = u < 1 - (0.0331 * z * z * z * z);
    if (surely || std::log(u) < (z * z / 2) + (mode * (1 - cube + std::log(cube))))
      return mode * cube;
  }
}

// The cube root of a gamma is nearly normal. A Metropolis step on Marsaglia and Tsang's ratio of
// the two densities makes up the difference.
double Random::step_gamma(double shape, double present) {
  // A stronger one would mix the means faster, but leave the posterior spreads noisier.
  constexpr double kCorrelation = -0.6;
  // From far out in the tail, only a plain draw gets back.
  if (shape < 4 || uniform() < 0.2) return gamma(shape);
  const double mode = shape - (1.0 / 3);
  const double spread = 1 / std::sqrt(9 * mode);
  const double from = (std::cbrt(present / mode) - 1) / spread;
  const double to =
      (kCorrelation * from) + (std::sqrt(1 - (kCorrelation * kCorrelation)) * normal());
  const double root = 1 + (spread * to);
  if (root <= 0) return present;
  const double proposed = mode * root * root * root;
  const double log_ratio = (((to * to) - (from * from)) / 2) +
                           (mode * std::log(proposed / present)) + present - proposed;
  const double u = uniform();
  return u < 1 + log_ratio || std::log(u) < log_ratio ? proposed : present;
}

// Dirichlet probabilities times an independent gamma total are independent gammas.
void Random::step_dirichlet(const ConstVectorRef& shapes, VectorRef probs) {
  const double total = gamma(shapes.sum());
  for (Index at = 0; at < probs.size(); ++at) probs[at] = step_gamma(shapes[at], total * probs[at]);
}

// Halves the trials at a time, by drawing the median of their uniforms from its beta distribution.
double Random::binomial(double trials, double prob) {
  double successes = 0;
  while (trials > 16) {
    const double middle = std::ceil(trials / 2);
    const double below = gamma(middle);
    const double median = below / (below + gamma(trials + 1 - middle));
    if (median <= prob) {
      successes += middle;
      trials -= middle;
      prob = (prob - median) / (1 - median);
    } else {
      trials = middle - 1;
      prob /= median;
    }
  }
  for (auto left = static_cast<int>(trials); left > 0; --left)
    successes += uniform() < prob ? 1 : 0;
  return successes;
}

// Counts the arrivals of a process of rate 1, leaping over many at a time while the mean is large.
double Random::poisson(double mean) {
  double arrivals = 0;
  while (mean > 16) {
    const double leap = std::floor(mean * 7 / 8);
    const double time = gamma(leap);
    if (time > mean) return arrivals + binomial(leap - 1, mean / time);
    arrivals += leap;
    mean -= time;
  }
  while (true) {
    mean += std::log(uniform());
    if (!(mean > 0)) return arrivals;
    ++arrivals;
  }
}

Vector Random::multinomial(double trials, const ConstVectorRef& weights) {
  require(weights.size() > 0 && std::isfinite(trials), "there is nothing to draw from");
  Vector counts = Vector::Zero(weights.size());
  if ((weights.array() == weights[0]).all() &&
      trials <= 4.0 * static_cast<double>(weights.size())) {
    for (auto left = static_cast<Index>(trials); left > 0; --left) {
      ++counts[static_cast<Index>(uniform() * static_cast<double>(weights.size()))];
    }
    return counts;
  }
  // Summed from the end, so that the last category with any weight gets a probability of exactly 1.
  Vector rest(weights.size());
  double total = 0;
  for (Index at = weights.size() - 1; at >= 0; --at) rest[at] = total += weights[at];
  for (Index at = 0; at < weights.size() && trials > 0; ++at) {
    counts[at] = binomial(trials, weights[at] / rest[at]);
    trials -= counts[at];
  }
  return counts;
}

void draw_classes(Eigen::Ref<Eigen::ArrayXXd> probabilities, const RowValues& counts,
                  Random& random) {
  // Rows of one person go a class at a time, across vector lanes.
  RowValues left(counts.size());
  for (Index row = 0; row < counts.size(); ++row) {
    left[row] = random.uniform();
    if (counts[row] <= 1) continue;
    auto probs = probabilities.row(row);
    probs = random.multinomial(counts[row], probs.matrix().transpose()) / counts[row];
  }
  for (Index k = 0; k < probabilities.cols(); ++k) {
    double* const probs = probabilities.col(k).data();
    const double to_be_sure = k + 1 == probabilities.cols() ? 1 : 0;
    for (Index row = 0; row < counts.size(); ++row) {
      const double after = left[row] - probs[row] - to_be_sure;
      const double is_drawn = (left[row] > 0 ? 1.0 : 0.0) - (after > 0 ? 1.0 : 0.0);
      probs[row] = counts[row] <= 1 ? is_drawn : probs[row];
      left[row] = after;
    }
  }
}

}  // namespace jointlca
