#pragma once

#include "model/factor.hpp"
#include "model/lookup_tables.hpp"
#include "model/parameters.hpp"

namespace jointlca {

/// The probability of each cell of each table of items, in each class.
///
/// A table is either under a `Structure` or unrestricted. For the latter, the optimiser and the
/// standard errors work on the square roots of the probabilities. There a probability of 0 is an
/// ordinary stationary point: the climb reaches it quickly, and it drops out of the other standard
/// errors just as if it were held fixed. The free parameters are the roots of all but the likeliest
/// cell of each unrestricted table, class by class, and then those of the structures.
class Items final : public Factor {
 public:
  Items(Shared<Answers> answers, const Parameters& values);

  const Matrix& probs() const { return probs_; }
  void write_to(Parameters& values) const;
  /// Raises each probability that is free to at least this, more or less.
  void move_off_boundary(double least);
  /// After a pass: frees the parameters at a boundary whose gradient points away from it.
  bool leave_false_boundary();
  /// After a pass with drawn classes: draws the parameters, under Dirichlet priors with this
  /// concentration for each cell.
  void draw(const Vector& concentrations, Random& random);
  /// The derivatives in the free parameters of `Parameters::reported_items`.
  SparseRows jacobian() const;

  Eigen::Map<const Vector> position() const override {
    return {position_.data(), position_.size()};
  }
  void move_to(const ConstVectorRef& position) override;
  void begin_pass() override { tables_.clear_counts(); }
  void add_density(RowBlock& block) override { tables_.gather(block); }
  void accumulate(RowBlock& block) override { tables_.scatter(block); }
  void absorb(const Factor& twin) override {
    tables_.absorb(dynamic_cast<const Items&>(twin).tables_);
  }
  void finish_pass(VectorRef gradient, VectorRef step) override;
  Index free_size() const override { return free_roots() + structured_size(); }
  Indices support(Index k) const override;
  void prepare_scores() override;
  void class_scores(const RowBlock& block, Index k, MatrixRef scores) const override;
  void add_complete_information(MatrixRef information) override;

 private:
  /// Calls visit(cell, likeliest cell of its table, class) for each free root, in order.
  template <class Visit>
  void for_each_root(const Visit& visit) const;
  /// Calls visit(structure, where its parameters begin among those of all structures).
  template <class Visit>
  void for_each_structure(const Visit& visit) const {
    Index first = 0;
    for (const Shared<Structure>& structure : structures_->pieces) {
      visit(*structure, first);
      first += structure->size();
    }
  }
  Index structured_size() const { return position_.size() - probs_.size(); }
  Index free_roots() const { return roots_per_class_ * probs_.cols(); }
  Eigen::VectorBlock<Vector> parameters_of(const Structure& structure, Index first) {
    return position_.segment(probs_.size() + first, structure.size());
  }
  Eigen::Map<Eigen::ArrayXXd> roots() { return {position_.data(), probs_.rows(), probs_.cols()}; }
  bool has_partial_patterns() const { return pattern_counts_.rows() > probs_.rows(); }
  /// Makes the probabilities, the position and the look-up tables agree.
  void settle();
  /// Sets each entry of `totals_` to the sum of `values` over the cells of its table.
  void total_by_table(const Matrix& values);
  Structure::Ascent ascent(const Structure& structure, Index first);

  Shared<Answers> answers_;
  Shared<Structures> structures_;
  LookupTables tables_;
  /// Left empty unless there are partial patterns.
  SparseRows cells_of_patterns_;
  Indices structured_cells_;
  std::vector<bool> is_structured_;
  Index roots_per_class_ = 0;
  Matrix probs_;
  /// The roots, with 0 for a cell under a structure, and then the structures' parameters.
  Vector position_;
  Matrix pattern_counts_;
  Matrix counts_;
  Matrix totals_;
  /// By class: the derivatives of each pattern's log probability, over `support`.
  std::vector<SparseRows> pattern_scores_;
};

}  // namespace jointlca
