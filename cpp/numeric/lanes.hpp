#pragma once

#include <algorithm>

#include "numeric/types.hpp"

namespace jointlca {

/// One value for each of `Width` classes, kept in vector registers. Eigen vectorises widths of 2
/// and 4 fully, so the others are built from those.
template <int Width>
struct Lanes {
  static constexpr int kWidth = Width;
  static constexpr int kHead = std::min(Width, 4);
  using Head = Eigen::Array<double, kHead, 1>;
  using Tail = Eigen::Array<double, Width - kHead, 1>;
  Head head;
  Tail tail;

  static EIGEN_ALWAYS_INLINE Lanes load(const double* from) {
    return {Eigen::Map<const Head>(from), Eigen::Map<const Tail>(from + kHead)};
  }
  static EIGEN_ALWAYS_INLINE Lanes constant(double value) {
    return {Head::Constant(value), Tail::Constant(value)};
  }
  EIGEN_ALWAYS_INLINE void store(double* to) const {
    Head::Map(to) = head;
    Tail::Map(to + kHead) = tail;
  }
  EIGEN_ALWAYS_INLINE void add_to(double* to) const { (*this + load(to)).store(to); }
  EIGEN_ALWAYS_INLINE Lanes operator+(const Lanes& other) const {
    return {head + other.head, tail + other.tail};
  }
  EIGEN_ALWAYS_INLINE Lanes operator*(const Lanes& other) const {
    return {head * other.head, tail * other.tail};
  }
  EIGEN_ALWAYS_INLINE Lanes operator*(double factor) const {
    return {head * factor, tail * factor};
  }
  EIGEN_ALWAYS_INLINE double sum() const { return head.sum() + tail.sum(); }
};

/// Classes go through the hot loops in slices of up to this many.
constexpr Index kSliceClasses = 8;

/// The lanes of a slice that begins with `remaining` classes still to go.
constexpr Index slice_width(Index remaining) {
  return std::min(kSliceClasses, remaining + (remaining % 2));
}

/// Calls kernel(Lanes<width>{}, first class) for each slice.
template <class Kernel>
void for_each_slice(Index classes, const Kernel& kernel) {
  for (Index first = 0; first < classes; first += kSliceClasses) {
    switch (slice_width(classes - first)) {
      case 2: kernel(Lanes<2>{}, first); break;
      case 4: kernel(Lanes<4>{}, first); break;
      case 6: kernel(Lanes<6>{}, first); break;
      default: kernel(Lanes<8>{}, first);
    }
  }
}

/// A rows-by-classes table stored slice by slice, so that one row of a slice is one `Lanes`.
/// Padding lanes start at zero.
class LaneTable {
 public:
  LaneTable(Index rows, Index classes)
      : rows_(rows), classes_(classes), values_(Vector::Zero(rows * (classes + (classes % 2)))) {}

  double* slice(Index first_class) { return values_.data() + (first_class * rows_); }
  const double* slice(Index first_class) const { return values_.data() + (first_class * rows_); }
  void add(const LaneTable& other) { values_ += other.values_; }
  void clear() { values_.setZero(); }

  /// The first `rows` values of one class.
  auto column(Index k, Index rows) {
    const Index first = k - (k % kSliceClasses);
    return Eigen::Map<Eigen::ArrayXd, Eigen::Unaligned, Eigen::InnerStride<>>(
        slice(first) + (k - first), rows, Eigen::InnerStride<>(slice_width(classes_ - first)));
  }

 private:
  Index rows_;
  Index classes_;
  Vector values_;
};

}  // namespace jointlca
