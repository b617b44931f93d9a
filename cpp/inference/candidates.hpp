#pragma once

#include "inference/item_residuals.hpp"

namespace jointlca {

/// The ways in which a model's items might depart from it.
struct Candidates {
  /// An association between each pair, common to the classes.
  bool pairs = false;
  /// A direct effect of each term on each item. A term is some columns of the covariates, which
  /// have the model's rows and a scale near 1.
  Matrix covariates = Matrix();
  std::vector<Indices> terms = {};
  /// Whether those effects differ by class.
  bool by_class = false;
  /// A trait for each column, with loadings in proportion to those in the items' rows.
  Matrix loadings = Matrix();
};

/// One candidate: some parameters that the model holds at 0.
struct Candidate {
  enum class Kind : std::uint8_t { kPair, kDirect, kTrait };

  Kind kind;
  /// Its place among those of its kind.
  Index number;
  /// Two items; an item and a term; or a column of loadings, and nothing.
  Index a;
  Index b;
  Index size;
};

/// Lists the candidates, and gives their scores.
class CandidateScores {
 public:
  using Rows = ItemResiduals<float>;

  CandidateScores(const Model& model, const Candidates& wanted);

  /// Without the pairs that are in one table already.
  const std::vector<Candidate>& all() const { return all_; }
  /// Each row's scores for some of those, side by side. Single precision is enough for their
  /// variances, and twice as fast.
  Eigen::MatrixXf of_rows(const Rows& rows, const std::vector<Candidate>& some) const;
  /// The combination of a candidate's scores for a trend over the levels.
  Vector trend(const Candidate& candidate) const;

  /// Sums the scores over the model's people, for `total`.
  void sum(Model& model);
  Vector total(const Candidate& candidate) const;

 private:
  /// Rows by dummies: the mean residual in one class, or in all if `k` is negative.
  template <class Scalar>
  auto mean_residuals(const ItemResiduals<Scalar>& rows, Index k, Index first, Index size) const;
  template <class Scalar>
  auto trait_scores(const ItemResiduals<Scalar>& rows, Index column) const;
  Index parts() const { return wanted_.by_class ? classes_ : 1; }

  const Candidates& wanted_;
  AllItems items_;
  Index classes_;
  std::vector<Candidate> all_;
  /// Dummies by dummies, in the lower triangle.
  Matrix of_pairs_;
  /// By class, or one for all: dummies by covariates.
  std::vector<Matrix> of_direct_;
  Vector of_traits_;
};

}  // namespace jointlca
