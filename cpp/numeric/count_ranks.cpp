#include "numeric/count_ranks.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "numeric/types.hpp"

namespace jointlca {
namespace {

/// Up to this count, it is quickest to add up the probabilities from 0.
constexpr double kMostSummed = 64;
constexpr double kNegligibleTerm = 1e-16;

/// A mean that underflowed or overflowed would give 0 times infinity.
double within_range(double mean) { return std::clamp(mean, 1e-150, 1e150); }

Rank rank_from(double below, double own) {
  return {std::clamp(below, 0.0, 1.0), std::clamp(below + own, 0.0, 1.0)};
}

/// From the probability of 0, where that of j + 1 is (first + j growth) / (j + 1) times that of j.
Rank summed_from_zero(double count, double own, double first, double growth) {
  double below = 0;
  for (int j = 0; j < count; ++j) {
    below += own;
    own *= (first + (j * growth)) / (j + 1);
  }
  return rank_from(below, own);
}

/// The highest power comes first.
double polynomial(double x, std::initializer_list<double> coefs) {
  double total = 0;
  for (const double coef : coefs) total = (total * x) + coef;
  return total;
}

// Probabilities are built from these two, because a difference of log gammas would lose a digit for
// each that the count has (Loader 2000).

/// The log of n! less that of Stirling's formula.
double stirling_error(double n) {
  if (n < 16) return std::log(std::tgamma(n + 1)) - ((n + 0.5) * std::log(n)) + n - kLogRootTwoPi;
  return polynomial(1 / (n * n), {1. / 1188, -1. / 1680, 1. / 1260, -1. / 360, 1. / 12}) / n;
}

/// n log(n / mean) + mean - n.
double half_deviance(double n, double mean) {
  const double excess = (mean - n) / n;
  const double log = std::abs(excess) < 0.5 ? std::log1p(excess) : std::log(mean / n);
  return n * std::max(excess - log, 0.0);
}

/// The sum in Temme's (1979) uniform expansion of the incomplete gamma function.
double temme_series(double n, double eta) {
  const double c0 = polynomial(
      eta, {-1.7665952736826079e-7, 163879. / 197522841600, -281. / 151559100, -571. / 261273600,
            1. / 25515, -139. / 777600, 1. / 2835, 1. / 864, -2. / 135, 1. / 12, -1. / 3});
  const double c1 = polynomial(eta, {7.64916091608111e-6, -2743. / 151559100, -1. / 2488320,
                                     1. / 4860, -77. / 77760, 1. / 378, -1. / 288, -1. / 540});
  const double c2 =
      polynomial(eta, {-1.073665322636516e-4, 1. / 497664, 1. / 1296, -139. / 51840, 25. / 6048});
  const double c3 = polynomial(eta, {-4.691894943952557e-4, 571. / 2488320, 101. / 155520});
  return polynomial(1 / n, {c3, c2, c1, c0});
}

/// x^a (1 - x)^b / B(a, b), divided by the incomplete beta ratio: DiDonato and Morris's (1992)
/// continued fraction, by Lentz's method. It is quick for x below (a + 1) / (a + b + 2).
double beta_fraction(double a, double b, double x, double rest) {
  const double lead = (a * rest) - (b * x) + 1;
  double value = a * lead / (a + 1);
  double forward = value;
  double backward = 0;
  double change = 0;
  for (int step = 1; std::abs(change - 1) > 8 * kNegligibleTerm && step < 1'000'000; ++step) {
    const double m = step;
    const double inverse = 1 / (a + (2 * m) - 1);
    const double shared = m * (b - m) * x * inverse;
    const double above = (a + m - 1) * (a + b + m - 1) * shared * x * inverse;
    const double beside = m + shared + ((a + m) * (lead + (m * (1 + rest))) / (a + (2 * m) + 1));
    backward = 1 / (beside + (above * backward));
    forward = beside + (above / forward);
    change = forward * backward;
    value *= change;
  }
  return value;
}

}  // namespace

Rank poisson_rank(double count, double mean) {
  mean = within_range(mean);
  if (count <= kMostSummed) return summed_from_zero(count, std::exp(-mean), mean, 0);
  const double distance = half_deviance(count, mean);
  const double density = std::exp(-distance - kLogRootTwoPi) / std::sqrt(count);
  const double own = density * std::exp(-stirling_error(count));
  const double eta = std::copysign(std::sqrt(2 * distance / count), mean - count);
  if (count >= 200 && std::abs(eta) < 0.4) {
    const double normal = std::erfc(eta * std::sqrt(count / 2)) / 2;
    return rank_from(normal + (density * temme_series(count, eta)), own);
  }
  // Away from the mean the probabilities now fall fast, so about a hundred make up that tail.
  const bool is_low = count < mean;
  double tail = 0;
  double term = 1;
  for (double j = 0; term > kNegligibleTerm; ++j) {
    term *= is_low ? (count - j) / mean : mean / (count + j + 1);
    tail += term;
  }
  return rank_from(is_low ? own * tail : 1 - (own * (1 + tail)), own);
}

Rank negative_binomial_rank(double count, double mean, double alpha) {
  mean = within_range(mean);
  const double size = 1 / alpha;
  const double success = 1 / (1 + (alpha * mean));
  const double failure = alpha * mean * success;
  if (count <= kMostSummed) {
    return summed_from_zero(count, std::exp(-size * std::log1p(alpha * mean)), size * failure,
                            failure);
  }
  const double trials = size + count;
  const double kernel = std::sqrt(size * count / trials) *
                        std::exp(stirling_error(trials) - stirling_error(size) -
                                 stirling_error(count) - half_deviance(size, trials * success) -
                                 half_deviance(count, trials * failure) - kLogRootTwoPi);
  const double below = success * (trials + 2) < size + 1
                           ? kernel / beta_fraction(size, count, success, failure)
                           : 1 - (kernel / beta_fraction(count, size, failure, success));
  return rank_from(below, kernel / count);
}

}  // namespace jointlca
