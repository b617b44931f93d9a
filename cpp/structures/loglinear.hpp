#pragma once

#include "structures/structure.hpp"

namespace jointlca {

/// One table whose log probabilities are linear in the parameters. It reports the associations.
class Loglinear final : public Structure {
 public:
  /// Each design has a row per cell. Main effects differ by class, and associations do if
  /// `by_class`.
  Loglinear(const Indices& cells, Index classes, const Matrix& main_effects,
            const Matrix& associations, bool by_class)
      : Structure(
            cells, classes,
            (classes * main_effects.cols()) + ((by_class ? classes : 1) * associations.cols())),
        design_(length(cells), main_effects.cols() + associations.cols()),
        main_effects_(main_effects.cols()),
        by_class_(by_class) {
    require(main_effects.rows() == length(cells) && associations.rows() == length(cells),
            "a design needs a row per cell");
    design_ << main_effects, associations;
  }

  Values evaluate(const Duals& position) const override {
    Values values{{}, Duals(position.begin() + (classes() * main_effects_), position.end())};
    for (Index k = 0; k < classes(); ++k) {
      Duals logs(design_.rows());
      for (Index term = 0; term < design_.cols(); ++term) {
        const Dual coefficient = position[slot(term, k)];
        for (Index cell = 0; cell < design_.rows(); ++cell)
          logs[cell] += design_(cell, term) * coefficient;
      }
      for (const Dual& prob : softmax(std::move(logs))) values.probs.push_back(prob);
    }
    return values;
  }

  /// Normal, with about the variance of a log odds under the Dirichlet.
  double log_prior(const Duals& position, double concentration) const override {
    const double variance = (2 / concentration) + (1 / (concentration * concentration));
    double squares = 0;
    for (const Dual& coefficient : position) squares += coefficient.value * coefficient.value;
    return -squares / (2 * variance);
  }

  Indices used_by(Index k) const override {
    Indices slots;
    for (Index term = 0; term < design_.cols(); ++term) slots.push_back(slot(term, k));
    return slots;
  }

 private:
  Index slot(Index term, Index k) const {
    if (term < main_effects_) return (k * main_effects_) + term;
    const Index associations = design_.cols() - main_effects_;
    return (classes() * main_effects_) + (by_class_ ? k * associations : 0) + term - main_effects_;
  }

  Matrix design_;
  Index main_effects_;
  bool by_class_;
};

}  // namespace jointlca
