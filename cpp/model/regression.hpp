#pragma once

#include "model/factor.hpp"

namespace jointlca {

/// A factor whose parameters are unbounded coefficients. A pass sums their gradient and curvature
/// over rows and classes, weighted by the expected counts, which is one round of IRLS.
class Regression : public Factor {
 public:
  /// After a pass: this factor's log density, summed with the pass's weights, and its derivatives.
  double value() const { return value_; }
  const Vector& gradient() const { return gradient_; }
  virtual Matrix curvature() const { return curvature_.selfadjointView<Eigen::Lower>(); }

  /// The curvature is most of the cost of a pass, so a caller with no use for it can turn it off.
  void sum_curvature(bool wanted) { sums_curvature_ = wanted; }

  bool sums_curvature() const { return sums_curvature_; }

  Eigen::Map<const Vector> position() const final { return {coefs_.data(), coefs_.size()}; }
  void begin_pass() override {
    value_ = 0;
    gradient_.setZero(free_size());
    curvature_.setZero(free_size(), free_size());
  }
  void absorb(const Factor& twin) override {
    const auto& other = dynamic_cast<const Regression&>(twin);
    value_ += other.value_;
    gradient_ += other.gradient_;
    curvature_ += other.curvature_;
  }
  Index free_size() const override { return coefs_.size(); }
  Indices support(Index /*k*/) const final { return index_range(0, free_size()); }
  void add_complete_information(MatrixRef information) final { information += curvature(); }

 protected:
  Vector coefs_;
  double value_ = 0;
  Vector gradient_;
  /// Only the lower triangle is kept.
  Matrix curvature_;
  bool sums_curvature_ = true;
};

}  // namespace jointlca
