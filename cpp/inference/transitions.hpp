#pragma once

#include "model/model.hpp"

namespace jointlca {

/// For each step from one wave to the next: the expected number of people who go from each class
/// (rows) to each (columns), among those who are followed that far.
inline std::vector<Matrix> expected_transitions(Model& model) {
  std::vector<Matrix> counts(model.waves() - 1, Matrix::Zero(model.classes(), model.classes()));
  const Visit add = [&](Index at, RowBlock& block) {
    const auto* membership = dynamic_cast<const Membership*>(&model.factor(at));
    const Index wave = model.spec().factors[at].first_wave + (block.begin() / model.units().size());
    if (membership == nullptr || wave == 0) return;
    for (Index k = 0; k < model.classes(); ++k)
      counts[wave - 1](membership->origin().value_or(0), k) += block.expected(k).sum();
  };
  for_each_block(0, model.units().size(), model.runner(),
                 [&](Index begin) { model.e_step_at(begin, add); });
  return counts;
}

}  // namespace jointlca
