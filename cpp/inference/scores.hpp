#pragma once

#include "model/model.hpp"

namespace jointlca {

/// Where each factor's free parameters lie among all of a model's. None may be held.
struct FreeLayout {
  explicit FreeLayout(Model& model);

  Index size() const { return membership + items + outcome; }
  Index first_item() const { return membership; }
  Index first_outcome() const { return membership + items; }

  Index membership;
  /// With any continuous indicators.
  Index items;
  Index outcome;
};

/// Derivatives of each row's log density in a model's free parameters, one block at a time.
class Scores {
 public:
  explicit Scores(Model& model);

  /// Takes a block from the model's E-step.
  void load(RowBlock& block);

  Index size() const { return size_; }
  /// The free parameters that the density of class k depends on, in rising order.
  const Indices& support(Index k) const { return supports_[k]; }
  /// Each row's score, were it known to be in class k, over `support(k)`.
  const Matrix& in_class(Index k) const { return in_class_[k]; }
  /// Each row's observed-data score: the mean of those under its posterior.
  const Matrix& of_rows() const { return of_rows_; }

 private:
  std::vector<Factor*> factors_;
  Index size_ = 0;
  std::vector<Indices> supports_;
  /// The length of each support, by factor and then class.
  Indices widths_;
  std::vector<Matrix> in_class_;
  Matrix of_rows_;
};

/// The scores of any block of rows, from a twin of the model. A copy has a twin of its own.
class Scorer {
 public:
  explicit Scorer(const Model& model) : model_(model.twin()), scores_(*model_) {}
  Scorer(const Scorer& other) : Scorer(*other.model_) {}
  Scorer(Scorer&&) = default;
  Scorer& operator=(const Scorer&) = delete;
  Scorer& operator=(Scorer&&) = delete;
  ~Scorer() = default;

  /// Only makes the E-step for the block that begins at this row.
  RowBlock& e_step_at(Index begin) { return model_->e_step_at(begin); }
  /// Finds its scores too.
  RowBlock& load(Index begin) {
    RowBlock& block = e_step_at(begin);
    scores_.load(block);
    return block;
  }
  const Scores* operator->() const { return &scores_; }

 private:
  std::unique_ptr<Model> model_;
  Scores scores_;
};

}  // namespace jointlca
