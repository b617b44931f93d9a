#pragma once

#include "numeric/types.hpp"

namespace jointlca {

constexpr Index kMaxClasses = 100;

/// The values of a model's parameters, apart from any data. Each matrix has a column per class.
struct Parameters {
  /// Multinomial logit coefficients, a row per column of the membership design. The first class's
  /// are 0.
  Matrix membership;
  /// A row for each level of each item.
  Matrix item_probs;
  // The outcome model; empty without one.
  Vector intercepts;
  Vector slopes;
  Vector log_dispersions;

  Index classes() const { return item_probs.cols(); }

  /// Class k of the result is class order[k] of these.
  Parameters permuted(const Indices& order) const;
  /// The order that makes each class most like the same class of these item probabilities.
  Indices order_like(const Matrix& reference_probs) const;
  Parameters aligned_to(const Matrix& reference_probs) const {
    return permuted(order_like(reference_probs));
  }
  /// The outcome's coefficients, end to end.
  Vector outcome() const;
};

/// These shares and item probabilities, with no effect of any membership covariate.
Parameters parameters_from(const Vector& shares, const Matrix& item_probs,
                           Index membership_columns = 1);

}  // namespace jointlca
