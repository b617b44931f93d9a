#pragma once

#include <cmath>
#include <vector>

namespace jointlca {

/// A number with its derivative in one direction. A formula written on these gives exact
/// derivatives with no code of its own for them.
struct Dual {
  double value = 0;
  double slope = 0;
};

using Duals = std::vector<Dual>;

inline Dual operator+(Dual a, Dual b) { return {a.value + b.value, a.slope + b.slope}; }
inline Dual operator-(Dual a, Dual b) { return {a.value - b.value, a.slope - b.slope}; }
inline Dual operator*(double a, Dual b) { return {a * b.value, a * b.slope}; }
inline Dual operator*(Dual a, Dual b) {
  return {a.value * b.value, (a.slope * b.value) + (a.value * b.slope)};
}
inline Dual& operator+=(Dual& a, Dual b) { return a = a + b; }

/// The probabilities whose logs are these, up to a constant.
inline Duals softmax(Duals logs) {
  double highest = -INFINITY;
  for (const Dual& each : logs) highest = std::fmax(highest, each.value);
  double total = 0;
  for (Dual& each : logs) total += each.value = std::exp(each.value - highest);
  double mean_slope = 0;
  for (Dual& each : logs) mean_slope += (each.value /= total) * each.slope;
  for (Dual& each : logs) each.slope = each.value * (each.slope - mean_slope);
  return logs;
}

}  // namespace jointlca
