#pragma once

#include <Eigen/SparseCore>

#include "model/factor.hpp"
#include "model/lookup_tables.hpp"

namespace jointlca {

/// The probability of each level of each item in each class.
///
/// The optimiser and the standard errors work on the square roots of the probabilities. There a
/// probability of 0 is an ordinary stationary point: the climb reaches it quickly, and it drops
/// out of the other parameters' standard errors just as if it were held fixed. The free parameters
/// are the roots of all but the likeliest level of each item and class.
class Items final : public Factor {
 public:
  Items(Shared<Answers> answers, const Matrix& probs);

  const Matrix& probs() const { return probs_; }
  /// Scales each item's weights to sum to 1 in each class.
  void set_probs(const Matrix& weights);
  /// After a pass: lifts the probabilities near 0 whose gradient points away from 0.
  bool leave_false_boundary();
  /// After a pass with drawn classes: draws the probabilities, under a Dirichlet prior with this
  /// concentration for each level.
  void draw(const Vector& concentrations, Random& random);
  /// The derivatives of `probs`, column by column, in the free parameters.
  Eigen::SparseMatrix<double> jacobian() const;

  Eigen::Map<const Vector> position() const override { return {roots_.data(), roots_.size()}; }
  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override;
  void add_density(RowBlock& block) override { tables_.gather(block); }
  void accumulate(RowBlock& block) override { tables_.scatter(block); }
  void finish_pass(VectorRef gradient, VectorRef step) override;
  Index free_size() const override { return free_per_class() * probs_.cols(); }
  Indices support(Index k) const override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;
  void add_complete_information(MatrixRef information) override;

 private:
  /// One item in one class: the row of its likeliest level, and the rows of its free levels.
  struct FreeLevels {
    Index likeliest;
    Indices rows;
  };

  FreeLevels free_levels(const Answers::Item& item, Index k) const;
  Index free_per_class() const { return answers_->total_levels() - length(answers_->items()); }
  void normalise();
  /// Sets each entry of `totals_` to the sum of `values` over the levels of its item.
  void total_by_item(const Matrix& values);

  Shared<Answers> answers_;
  LookupTables tables_;
  Matrix probs_;
  Matrix roots_;
  Matrix counts_;
  Matrix totals_;
};

}  // namespace jointlca
