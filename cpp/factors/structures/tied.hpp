#pragma once

#include "factors/structures/structure.hpp"

namespace jointlca {

/// Items with the same levels whose probabilities are equal in groups, or fixed.
class Tied final : public Structure {
 public:
  /// `groups` gives, class by class, the group of each item. `fixed` has a row per level and a
  /// column per group, with NaN where the probability is free.
  Tied(const Indices& cells, Index classes, const Indices& groups, const Matrix& fixed)
      : Structure(cells, classes, first_slot(fixed, fixed.cols())), groups_(groups), fixed_(fixed) {
    require(length(groups) * fixed.rows() == length(cells) * classes &&
                length(groups) % classes == 0 && fixed.rows() > 0,
            "each item needs a group in each class");
    for (const Index group : groups) require(group >= 0 && group < fixed.cols(), "unknown group");
    for (Index group = 0; group <= fixed.cols(); ++group)
      slots_.push_back(first_slot(fixed, group));
  }

  Values evaluate(const Duals& position) const override {
    Values values;
    for (const Index group : groups_) {
      const auto fixed = fixed_.col(group).array();
      const double left = 1 - fixed.isNaN().select(0, fixed).sum();
      const Duals free = free_part(position, group);
      auto next = free.begin();
      for (const double value : fixed)
        values.probs.push_back(std::isnan(value) ? left * *next++ : Dual{value});
    }
    return values;
  }

  double log_prior(const Duals& position, double concentration) const override {
    double total = 0;
    for (Index group = 0; group < fixed_.cols(); ++group)
      total += sum_of_logs(free_part(position, group));
    return concentration * total;
  }

  Indices used_by(Index k) const override {
    const Index items = length(groups_) / classes();
    Indices slots;
    for (Index at = k * items; at < (k + 1) * items; ++at) {
      for (Index slot = slots_[groups_[at]]; slot < slots_[groups_[at] + 1]; ++slot)
        slots.push_back(slot);
    }
    return slots;
  }

 private:
  static Index first_slot(const Matrix& fixed, Index group) {
    Index slot = 0;
    for (Index before = 0; before < group; ++before)
      slot += std::max<Index>(0, fixed.col(before).array().isNaN().count() - 1);
    return slot;
  }

  Duals free_part(const Duals& position, Index group) const {
    return simplex(position, slots_[group], slots_[group + 1] - slots_[group] + 1);
  }

  Indices groups_;
  Matrix fixed_;
  Indices slots_;
};

}  // namespace jointlca
