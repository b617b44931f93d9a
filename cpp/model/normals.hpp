#pragma once

#include "model/factor.hpp"
#include "model/parameters.hpp"
#include "model/sample.hpp"

namespace jointlca {

/// Continuous indicators, independent and normal within each class. The parameters are the means
/// class by class, and then the log standard deviations: class by class too, or one set for all.
class Normals final : public Factor {
 public:
  Normals(Shared<Readings> readings, const Parameters& values);

  void write_to(Parameters& values) const;
  /// After a pass: whether a class has closed in on a few values, or would in one more step. The
  /// likelihood has no bound there, so such a fit is no estimate however high it is.
  bool has_collapsed() const;
  /// After a pass with drawn classes: draws the parameters, under weak conjugate priors.
  void draw(Random& random);

  Eigen::Map<const Vector> position() const override {
    return {position_.data(), position_.size()};
  }
  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override { sums_.setZero(); }
  void add_density(RowBlock& block) override;
  void accumulate(RowBlock& block) override;
  void absorb(const Factor& twin) override { sums_ += dynamic_cast<const Normals&>(twin).sums_; }
  void finish_pass(VectorRef gradient, VectorRef step) override;
  Index free_size() const override { return position_.size(); }
  Indices support(Index k) const override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;
  void add_complete_information(MatrixRef information) override;

 private:
  using Table = Eigen::ArrayXXd;

  Index size() const { return means_.rows(); }
  Index classes() const { return means_.cols(); }
  bool is_by_class() const { return position_.size() == 2 * means_.size(); }
  Index spread_at(Index k) const { return means_.size() + (is_by_class() ? k * size() : 0); }
  // From the last pass, by indicator and class.
  Table people() const;
  Table totals() const { return sums_.topRows(size()); }
  Table squares_about(const Table& means) const;
  /// What an M-step adds to the means, and what it multiplies the variances by.
  Table mean_steps() const;
  Table variance_ratios() const;
  /// Summed over the classes if they share their standard deviations.
  Table pooled(const Table& values) const;

  Shared<Readings> readings_;
  Vector position_;
  Table means_;
  Table precisions_;
  Eigen::ArrayXd least_variances_;
  /// The log density is the readings' features times these.
  Matrix coefs_;
  /// The features, summed with each class's weights.
  Matrix sums_;
};

}  // namespace jointlca
