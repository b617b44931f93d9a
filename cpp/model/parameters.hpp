#pragma once

#include "structures/structure.hpp"

namespace jointlca {

constexpr Index kMaxClasses = 100;

/// The restrictions on a model's item probabilities.
struct Structures {
  std::vector<Shared<Structure>> pieces;
  /// Two classes can swap labels only if these are equal for them. Empty if all can.
  Indices class_kinds;

  Index size() const;
  void validate(Index cells, Index classes) const;
  /// The order of classes of least total cost among those that keep the restrictions. Row k has the
  /// cost of giving label k to each class.
  Indices cheapest_order(Matrix cost) const;
};

/// The values of a model's parameters, apart from any data. Each matrix has a column per class.
struct Parameters {
  /// Multinomial logit coefficients, a row per column of the membership design. The first class's
  /// are 0.
  Matrix membership;
  /// A row for each cell of each table of items.
  Matrix item_probs;
  // The outcome model; empty without one.
  /// By linear predictor: the intercepts, and then any slopes that vary, each for every class.
  Vector intercepts;
  /// By linear predictor: the slopes common to all classes.
  Vector slopes;
  Vector log_dispersions;
  Shared<Structures> structures = share(Structures{});
  /// The structures' parameters, end to end. If empty, a model finds those nearest `item_probs`.
  Vector structured;
  /// Of the continuous indicators, a row each. One column of spreads can serve all classes.
  Matrix means = Matrix();
  Matrix log_spreads = Matrix();
  /// The logs of a baseline hazard's jumps. If they do not fit the sample, a model starts afresh.
  Vector baseline = Vector();

  Index classes() const { return item_probs.cols(); }

  /// The same items with these shares, no effect of any membership covariate, and no outcome.
  Parameters with_shares(const Vector& shares, Index membership_columns = 1) const;
  /// Class k of the result is class order[k] of these.
  Parameters permuted(const Indices& order) const;
  /// The order that makes each class's indicators most like those of the same class there.
  Indices order_like(const Parameters& reference) const;
  Parameters aligned_to(const Parameters& reference) const {
    return permuted(order_like(reference));
  }
  /// The item probabilities class by class, what each structure reports, `means` and `log_spreads`.
  Vector reported_items() const;
  /// The outcome's coefficients, end to end.
  Vector outcome() const;
};

}  // namespace jointlca
