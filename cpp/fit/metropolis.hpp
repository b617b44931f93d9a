#pragma once

#include <Eigen/Cholesky>
#include <functional>

#include "model/regression.hpp"

namespace jointlca {

/// A normal prior on the leading coefficients of a regression.
struct NormalPrior {
  Vector mean;
  Matrix precision;

  void validate(Index size) const;
};

/// Updates a regression's coefficients given the classes. Proposals are normal, centred along the
/// IRLS step with the IRLS curvature as their precision (Gamerman 1997).
///
/// Every method needs the factor's last pass to have been made at its present coefficients.
class Metropolis {
 public:
  /// `repeat_pass` makes the factor's pass again, with the same classes.
  Metropolis(Regression& factor, const NormalPrior& prior, std::function<void()> repeat_pass);

  /// Steps toward the mode, with no randomness. Proposals from far out would all be rejected.
  void approach_mode();
  /// An exact draw, if the log density is quadratic.
  void draw_conjugate(Random& random);
  /// With `adapts`, also shortens or lengthens later proposals so that about half are accepted.
  void step(Random& random, bool adapts);

 private:
  /// The quadratic that matches the log posterior at a point.
  struct Local {
    Vector position;
    double log_posterior;
    Eigen::LLT<Matrix> curvature;
    Vector to_mode;

    /// With a reach of 1 this draws from the quadratic. Less stays nearer, and leaves it invariant.
    Vector propose(double reach, Random& random) const;
    double log_proposal_density(const Vector& proposal, double reach) const;
  };

  Local here() const;
  void move_to(const Vector& leading);

  Regression& factor_;
  const NormalPrior& prior_;
  std::function<void()> repeat_pass_;
  double reach_ = 1;
};

}  // namespace jointlca
