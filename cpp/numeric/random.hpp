#pragma once

#include <cstdint>
#include <random>

#include "numeric/types.hpp"

namespace jointlca {

enum class Purpose : std::uint8_t { kStart, kSimulation };

/// A random stream keyed by (seed, purpose, index), so that no replicate depends on which thread
/// runs it. Distributions are written here because the standard library's differ by vendor.
class Random {
 public:
  Random(std::uint64_t seed, Purpose purpose, Index index) : engine_(keyed(seed, purpose, index)) {}

  /// Uniform on (0, 1), ends excluded.
  double uniform() { return (static_cast<double>(engine_() >> 12U) + 0.5) * 0x1p-52; }

 private:
  static std::mt19937_64 keyed(std::uint64_t seed, Purpose purpose, Index index) {
    std::seed_seq key{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                      static_cast<std::uint32_t>(purpose), static_cast<std::uint32_t>(index)};
    return std::mt19937_64(key);
  }

  std::mt19937_64 engine_;
};

}  // namespace jointlca
