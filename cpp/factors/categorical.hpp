#pragma once

#include "factors/factor.hpp"

namespace jointlca {

/// The answers to some of a model's items.
class CategoricalData : public FactorData {
 public:
  /// `items` says where each column of the answers stands among all the model's items.
  CategoricalData(Shared<Answers> answers, Indices items)
      : answers_(std::move(answers)), items_(std::move(items)) {
    require(answers_ && length(items_) == answers_->codes().cols(), "each item needs a number");
  }

  const Shared<Answers>& answers() const { return answers_; }
  const Indices& items() const { return items_; }

  Index rows() const final { return answers_->rows(); }
  void add_keys(RowKeys& keys) const override { keys.add(answers_->codes()); }
  Matrix responses() const final {
    const auto codes = answers_->codes().array();
    return (codes == kMissing).select(NAN, codes.cast<double>());
  }

  Shared<Answers> answers_at(const Indices& kept) const {
    return share(answers_->with_codes(answers_->codes()(kept, kAll)));
  }
  /// The answers of a cohort, from the cell of each table (columns) that each group drew.
  Shared<Answers> answers_of(const Cohort& cohort,
                             const Eigen::MatrixX<std::uint16_t>& cells) const;

 private:
  Shared<Answers> answers_;
  Indices items_;
};

/// What the checks of items need from a factor that explains some. Within a class there may be
/// several *nodes*, the values of a trait.
class Categorical {
 public:
  Categorical() = default;
  Categorical(const Categorical&) = default;
  Categorical& operator=(const Categorical&) = default;
  virtual ~Categorical() = default;

  virtual const CategoricalData& data() const = 0;
  /// Whether covariates act on any item.
  virtual bool has_covariates() const { return false; }
  /// The probability of each node.
  virtual Vector node_weights() const { return Vector::Ones(1); }
  /// Cells by classes, averaged over the nodes and over rows with these weights.
  virtual Matrix cell_probs(const Vector& weights) = 0;

  // After `add_density`.

  /// Nodes by rows, given class k and each row's answers.
  virtual Matrix node_posterior(const RowBlock& block, Index /*k*/) const {
    return Matrix::Ones(1, block.rows());
  }
  /// The probabilities of one table's cells: a row for each row, or one for all.
  virtual Matrix table_probs(const RowBlock& block, Index table, Index k, Index node) const = 0;
};

/// Adds the overlap of the square roots of two tables, which is least for the most Hellinger
/// distance.
inline void add_table_overlap(const Matrix& reference, const Matrix& probs, Matrix& overlap) {
  overlap += reference.cwiseSqrt().transpose().lazyProduct(probs.cwiseSqrt());
}

}  // namespace jointlca
