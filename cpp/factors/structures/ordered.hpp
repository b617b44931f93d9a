#pragma once

#include "factors/structures/structure.hpp"

namespace jointlca {

/// One item whose answers rise with the class: no cumulative probability exceeds the class
/// before's.
///
/// Each level takes a fraction of the room that this leaves it. A tie between classes is a fraction
/// of 1, so a constraint that binds is a flat direction, and drops out of the standard errors.
class Ordered final : public Structure {
 public:
  Ordered(const Indices& cells, Index classes)
      : Structure(cells, classes, classes * (length(cells) - 1)) {}

  Values evaluate(const Duals& position) const override {
    return {fill(position, [](Dual, Dual) {}), {}};
  }

  /// Dirichlet in each class, cut down to the ordered region.
  double log_prior(const Duals& position, double concentration) const override {
    double log_jacobian = 0;
    const Duals probs = fill(position, [&](Dual taken, Dual fraction_left) {
      log_jacobian += std::log(taken.value * fraction_left.value);
    });
    return ((concentration - 1) * sum_of_logs(probs)) + log_jacobian;
  }

  Indices used_by(Index k) const override {
    return index_range(k * (length(cells()) - 1), length(cells()) - 1);
  }

 private:
  template <class Visit>
  Duals fill(const Duals& position, const Visit& visit) const {
    const Index levels = length(cells());
    Duals probs;
    for (Index k = 0; k < classes(); ++k) {
      Dual room{k == 0 ? 1.0 : 0.0};
      for (Index level = 0; level < levels; ++level) {
        if (k > 0) room += probs[((k - 1) * levels) + level];
        if (level + 1 == levels) break;
        const Duals fractions = simplex(position, (k * (levels - 1)) + level, 2);
        probs.push_back(room * fractions[1]);
        visit(probs.back(), fractions[0]);
        room = room * fractions[0];
      }
      probs.push_back(room);
    }
    return probs;
  }
};

}  // namespace jointlca
