#pragma once

#include "factors/factor.hpp"

namespace jointlca {

/// The values of continuous indicators, centred and scaled, as the features that a normal log
/// density is linear in: the values, their squares, and 1 where each is present. A missing value
/// has 0 in all three. If none is missing, one column of ones serves for all.
class NormalsData final : public FactorData {
 public:
  /// NaN where a value is missing. With `by_class`, each class has its own standard deviations.
  NormalsData(const Matrix& values, bool by_class);

  Index size() const { return size_; }
  bool is_by_class() const { return by_class_; }
  bool has_gaps() const { return features_.cols() == 3 * size_; }
  const Matrix& features() const { return features_; }
  Index presence_column(Index j) const { return (2 * size_) + (has_gaps() ? j : 0); }
  Matrix values_at(const Indices& rows) const;

  Index rows() const override { return features_.rows(); }
  Shared<FactorData> rows_at(const Indices& kept) const override {
    return share(NormalsData(values_at(kept), by_class_));
  }
  Index work() const override { return features_.size(); }
  void add_keys(RowKeys& keys) const override { keys.add_numbers(features_); }
  Matrix responses() const override { return values_at(index_range(0, rows())); }
  std::unique_ptr<Factor> make(Index classes, const Units& units,
                               const Blocks& values) const override;

 private:
  Index size_;
  bool by_class_;
  Matrix features_;
};

/// Continuous indicators, independent and normal within each class. Its blocks, which it also
/// reports, are "means" and "log_sds", with a row per indicator. One column of the latter can serve
/// all classes. Its prior is weak and conjugate, and has no settings.
class Normals final : public Factor {
 public:
  Normals(Shared<NormalsData> data, Index classes, const Blocks& values);

  std::unique_ptr<Factor> clone() const override { return std::make_unique<Normals>(*this); }
  Blocks values() const override { return {{"means", means_}, {"log_sds", log_sds()}}; }
  Eigen::Map<const Vector> position() const override {
    return {position_.data(), position_.size()};
  }
  void move_to(const ConstVectorRef& position) override;
  void begin_pass(Curvature /*curvature*/) override { sums_.setZero(); }
  void add_density(RowBlock& block) override;
  void accumulate(RowBlock& block) override;
  void absorb(const Factor& clone) override { sums_ += dynamic_cast<const Normals&>(clone).sums_; }
  void ascent(VectorRef gradient, VectorRef step) override;
  void start(Random& random) override;
  void shake(Index k, double strength, Random& random) override;
  const char* degeneracy() const override;
  void permute(const Indices& order) override;
  Matrix profiles() const override { return means_; }
  void add_overlap(const Blocks& reference, Matrix& overlap) const override;
  Indices support(Index k) const override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;
  void add_complete_information(MatrixRef information) override;
  Layout layout() const override;
  Update sampler(const Blocks& prior, RepeatPass repeat_pass) override;
  Shared<FactorData> simulate(Cohort& cohort, Random& random) override;

 private:
  using Table = Eigen::ArrayXXd;

  Index size() const { return means_.rows(); }
  Index classes() const { return means_.cols(); }
  bool is_by_class() const { return data_->is_by_class(); }
  Index sd_columns() const { return is_by_class() ? classes() : 1; }
  Matrix log_sds() const {
    return Matrix::Map(position_.data() + means_.size(), size(), sd_columns());
  }
  void set(const Matrix& means, const Matrix& log_sds);
  /// After a pass with drawn classes. The prior of each variance is scaled by `units`.
  void draw(const Eigen::ArrayXd& units, Random& random);
  Index sd_at(Index k) const { return means_.size() + (is_by_class() ? k * size() : 0); }
  // From the last pass, by indicator and class.
  Table people() const;
  Table totals() const { return sums_.topRows(size()); }
  Table squares_about(const Table& means) const;
  /// What an M-step adds to the means, and what it multiplies the variances by.
  Table mean_steps() const;
  Table variance_ratios() const;
  /// Summed over the classes if they share their standard deviations.
  Table pooled(const Table& values) const;

  Shared<NormalsData> data_;
  Vector position_;
  Table means_;
  Table precisions_;
  /// The log density is the data's features times these.
  Matrix coefs_;
  /// The features, summed with each class's weights.
  Matrix sums_;
};

}  // namespace jointlca
