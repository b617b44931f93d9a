#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "numeric/types.hpp"

namespace jointlca {

enum class Purpose : std::uint8_t {
  kStart,
  kSimulation,
  kChain,
  kBootstrap,
  kImputation,
  kFolds,
  kInformation,
  kClassTest,
  kBuiltStart
};

/// A random stream keyed by (seed, purpose, index), so that no replicate depends on which thread
/// runs it. Distributions are written here because the standard library's differ by vendor.
class Random {
 public:
  Random(std::uint64_t seed, Purpose purpose, Index index) : engine_(keyed(seed, purpose, index)) {}

  /// Uniform on (0, 1), ends excluded.
  double uniform() { return (static_cast<double>(engine_() >> 12U) + 0.5) * 0x1p-52; }
  double normal();
  /// With scale 1.
  double gamma(double shape);
  /// An over-relaxed step that keeps a Dirichlet distribution. It leaves the probabilities
  /// unscaled.
  void step_dirichlet(const ConstVectorRef& shapes, VectorRef probs);
  /// The log of a standard deviation whose precision has a gamma distribution.
  double log_sigma(double shape, double rate) {
    return -0.5 * std::log(std::max(gamma(shape) / rate, 1e-100));
  }
  double poisson(double mean);
  /// One category, given probabilities that sum to 1.
  template <class Probs>
  Index category(const Probs& probs) {
    double left = uniform();
    Index at = 0;
    for (Index before = 0; before + 1 < probs.size(); ++before) {
      left -= probs[before];
      at += left > 0 ? 1 : 0;
    }
    return at;
  }
  double binomial(double trials, double prob);
  /// Shares out a whole number of trials among categories whose probabilities are in proportion to
  /// `weights`.
  Vector multinomial(double trials, const ConstVectorRef& weights);
  /// A seed for the streams of a computation within this one.
  std::uint64_t seed() { return engine_(); }

 private:
  double step_gamma(double shape, double present);
  static std::mt19937_64 keyed(std::uint64_t seed, Purpose purpose, Index index) {
    std::seed_seq key{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                      static_cast<std::uint32_t>(purpose), static_cast<std::uint32_t>(index)};
    return std::mt19937_64(key);
  }

  std::mt19937_64 engine_;
  std::optional<double> spare_normal_;
};

/// Draws a class for each person. Each row of probabilities becomes the fractions of that row's
/// people who were drawn into each class.
void draw_classes(Eigen::Ref<Eigen::ArrayXXd> probabilities, const RowValues& counts,
                  Random& random);

}  // namespace jointlca
