#pragma once

#include "model/model.hpp"

namespace jointlca {

/// Where each free factor's free parameters lie among all of a model's.
class FreeLayout {
 public:
  explicit FreeLayout(const Model& model);

  Index size() const { return first_.back(); }
  Index first(Index factor) const { return first_[factor]; }
  Index size(Index factor) const { return first_[factor + 1] - first_[factor]; }
  Indices of(const Indices& factors) const;

 private:
  Indices first_;
};

/// Derivatives of each unit's log density in a model's free parameters, one block at a time.
class Scores {
 public:
  explicit Scores(Model& model);

  /// Makes the E-step for the block that begins at this unit, and takes its scores.
  RowBlock& load(Index begin);
  /// With one wave: takes a block from an E-step of the model.
  void load(RowBlock& block);

  Index size() const { return layout_.size(); }
  /// The free parameters that the density of class k depends on, in rising order.
  const Indices& support(Index k) const { return supports_[k]; }
  /// With one wave: each unit's score, were it known to be in class k, over `support(k)`.
  const Matrix& in_class(Index k) const { return in_class_[k]; }
  /// Each unit's observed-data score: the mean of those under its posterior.
  const Matrix& of_units() const { return of_units_; }

 private:
  void clear(Index units);
  void add(Index factor, RowBlock& block);

  Model& model_;
  FreeLayout layout_;
  std::vector<Indices> supports_;
  /// By class: where each factor's columns begin in `in_class`.
  std::vector<Indices> first_columns_;
  std::vector<Matrix> in_class_;
  Matrix of_units_;
};

/// The scores of any block of units, from a copy of the model. A copy has a model of its own.
class Scorer {
 public:
  explicit Scorer(const Model& model) : model_(std::make_unique<Model>(model)), scores_(*model_) {}
  Scorer(const Scorer& other) : Scorer(*other.model_) {}
  Scorer(Scorer&&) = default;
  Scorer& operator=(const Scorer&) = delete;
  Scorer& operator=(Scorer&&) = delete;
  ~Scorer() = default;

  /// Only makes the E-step for the block that begins at this unit.
  RowBlock& e_step_at(Index begin) { return model_->e_step_at(begin); }
  /// Finds its scores too.
  RowBlock& load(Index begin) { return scores_.load(begin); }
  const Scores* operator->() const { return &scores_; }

 private:
  std::unique_ptr<Model> model_;
  Scores scores_;
};

}  // namespace jointlca
