#pragma once

#include <Eigen/Cholesky>

#include "factors/regression.hpp"

namespace jointlca {

/// A normal prior on the leading coefficients of a regression.
struct NormalPrior {
  Vector mean;
  Matrix precision;

  /// From the blocks "mean" and "precision".
  static NormalPrior of(const Blocks& prior, Index size) {
    return {block_of(prior, "mean", size, 1), block_of(prior, "precision", size, size)};
  }
};

/// The burn-in needs only the average curvature, which costs more than the rest of a sweep.
constexpr Index kSweepsPerCurvature = 4;

/// Updates a regression's coefficients given the classes, on the scale of the IRLS curvature.
///
/// Both kinds of update tend to land on the far side of the mode. That offsets the drag of the
/// drawn classes, and about doubles the effective sample size. Every method needs the factor's last
/// pass to have been made at its present coefficients.
class Metropolis {
 public:
  Metropolis(Regression& factor, NormalPrior prior, RepeatPass repeat_pass);

  /// A step toward the mode, or a Metropolis step, as the phase needs.
  void update(const Sweep& sweep);
  /// Where one Newton step leads.
  Vector mode();
  /// For a quadratic log density: an over-relaxed draw from the conjugate normal (Adler 1981).
  Vector conjugate_draw(Random& random);
  void move_to(const Vector& leading);

 private:
  /// Steps toward the mode, with no randomness. Proposals from far out would all be rejected.
  void approach_mode();
  /// A Metropolis step. Its proposal is a Hamiltonian path of three passes or, mostly, where the
  /// posterior is nearly normal, an over-relaxed draw of one. With `adapts`, it learns whether that
  /// is so, and a stride at which most paths are accepted.
  void step(Random& random, bool adapts);
  /// Moves the precision this share of the way to the last pass's curvature.
  void learn_curvature(double share);
  /// These move to a proposal, and return the log of its acceptance ratio.
  double propose_over_relaxed(Random& random);
  double propose_path(double stride, Random& random);

  Vector position() const { return factor_.position().head(prior_.mean.size()); }
  double log_posterior() const;
  /// The gradient of the log posterior, in coordinates where the precision is the identity.
  Vector whitened_gradient() const;
  Vector over_relaxed(const Vector& gradient, const Vector& noise) const;
  Vector normal_vector(Random& random) const;

  Regression& factor_;
  NormalPrior prior_;
  RepeatPass repeat_pass_;
  Matrix precision_;
  /// Empty at first. Left to its default constructor, it would be copied with an unset status.
  Eigen::LLT<Matrix> root_{Matrix(0, 0)};
  double stride_;
  /// Of the over-relaxed proposal, while adapting.
  double tries_ = 0;
  double successes_ = 0;
};

}  // namespace jointlca
