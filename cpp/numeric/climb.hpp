#pragma once

#include "numeric/types.hpp"

namespace jointlca {

/// A function to maximise that has its own way uphill, such as an EM or a Newton step.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective& operator=(const Objective&) = delete;
  virtual ~Objective() = default;

  virtual Vector position() const = 0;
  /// Moves to the nearest valid point, and writes that point back.
  virtual void move_to(Vector& position) = 0;
  /// The value here. Also gives the gradient and the objective's own step.
  virtual double evaluate(Vector& gradient, Vector& step) = 0;
  /// Called where the climb would stop. Moves any parameter that is held at a boundary only by
  /// its smallness, and says whether there was one.
  virtual bool leave_false_boundary() { return false; }
};

struct ClimbOptions {
  /// Stop when the last gain, and the gain that the gradient still promises, are both below this.
  double tolerance = 0;
  Index max_evaluations = 0;
  /// How many past steps correct the objective's own step. With 0 it is taken as it is.
  Index memory = 0;
};

struct Climb {
  double value = 0;
  Index evaluations = 0;
  bool converged = false;
};

/// Climbs to a local maximum and leaves the objective there. The objective's own step is the
/// preconditioner of a limited-memory BFGS iteration, and only steps that gain are kept.
Climb climb(Objective& objective, const ClimbOptions& options);

}  // namespace jointlca
