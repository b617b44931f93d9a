#pragma once

#include "factors/structures/structure.hpp"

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
    const Vector coefficients = part_of(position, &Dual::value);
    for (Index k = 0; k < classes(); ++k) {
      for (const double prob : class_probs(coefficients, k)) values.probs.push_back({prob});
    }
    return values;
  }

  /// In closed form, since these tables can be large. So `evaluate` carries no derivatives.
  Matrix jacobian(const Vector& position) const override {
    const Index cells = design_.rows();
    const Index reported = size() - (classes() * main_effects_);
    Matrix result = Matrix::Zero((cells * classes()) + reported, size());
    for (Index k = 0; k < classes(); ++k) {
      const Vector probs = class_probs(position, k);
      const Eigen::RowVectorXd means = probs.transpose() * design_;
      result.middleRows(k * cells, cells)(kAll, used_by(k)) =
          probs.asDiagonal() * (design_.rowwise() - means);
    }
    result.bottomRightCorner(reported, reported).setIdentity();
    return result;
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
  Vector class_probs(const Vector& coefficients, Index k) const {
    const Eigen::ArrayXd logs = design_ * Vector(coefficients(used_by(k)));
    const Eigen::ArrayXd weights = (logs - logs.maxCoeff()).exp();
    return weights / weights.sum();
  }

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
