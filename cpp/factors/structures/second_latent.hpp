#pragma once

#include <algorithm>
#include <functional>

#include "factors/structures/structure.hpp"

namespace jointlca {

/// One table whose items depend on the class only through a second latent variable.
///
/// It reports that variable's probabilities, class by class, and then every item's, state by state.
/// States are reported in rising order of the items' mean level.
class SecondLatent final : public Structure {
 public:
  SecondLatent(const Indices& cells, Index classes, const Indices& levels, Index states)
      : Structure(cells, classes, (classes * (states - 1)) + (states * free_levels(levels))),
        levels_(levels),
        states_(states) {
    const bool are_positive =
        std::all_of(levels.begin(), levels.end(), [](Index n) { return n > 0 && n < 256; });
    require(states >= 1 && states < 256 && length(levels) <= 10 && are_positive &&
                std::accumulate(levels.begin(), levels.end(), Index{1}, std::multiplies<>()) ==
                    length(cells),
            "the cells must be the combinations of the levels");
  }

  Values evaluate(const Duals& position) const override {
    std::vector<State> states = states_at(position);
    std::sort(states.begin(), states.end(),
              [](const State& a, const State& b) { return a.mean_level < b.mean_level; });
    const Index size = length(cells());
    Values values{Duals(size * classes()), {}};
    for (Index k = 0; k < classes(); ++k) {
      const Duals probs = simplex(position, k * (states_ - 1), states_);
      for (const State& state : states) {
        values.reported.push_back(probs[state.index]);
        for (Index cell = 0; cell < size; ++cell)
          values.probs[(k * size) + cell] += probs[state.index] * state.cells[cell];
      }
    }
    for (const State& state : states)
      values.reported.insert(values.reported.end(), state.levels.begin(), state.levels.end());
    return values;
  }

  double log_prior(const Duals& position, double concentration) const override {
    return concentration * sum_of_logs(evaluate(position).reported);
  }

  Indices used_by(Index k) const override { return index_range(k * (states_ - 1), states_ - 1); }

 private:
  struct State {
    Index index;
    Duals levels;
    Duals cells;
    double mean_level;
  };

  static Index free_levels(const Indices& levels) {
    return std::accumulate(levels.begin(), levels.end(), Index{0}) - length(levels);
  }

  std::vector<State> states_at(const Duals& position) const {
    std::vector<State> states;
    Index first = classes() * (states_ - 1);
    for (Index index = 0; index < states_; ++index) {
      State state{index, {}, {Dual{1}}, 0};
      for (const Index levels : levels_) {
        const Duals probs = simplex(position, first, levels);
        first += levels - 1;
        Duals cells;
        for (const Dual& so_far : state.cells) {
          for (const Dual& prob : probs) cells.push_back(so_far * prob);
        }
        state.cells = std::move(cells);
        for (Index level = 0; level < levels; ++level)
          state.mean_level += static_cast<double>(level) * probs[level].value;
        state.levels.insert(state.levels.end(), probs.begin(), probs.end());
      }
      states.push_back(std::move(state));
    }
    return states;
  }

  Indices levels_;
  Index states_;
};

}  // namespace jointlca
