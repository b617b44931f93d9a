#pragma once

#include <optional>

#include "numeric/types.hpp"

namespace jointlca {

/// Adds x' diag(weights) x to the lower triangle of `gram`. Weights may be negative.
void add_weighted_gram(const ConstMatrixRef& x, const RowValues& weights, MatrixRef gram);

/// The same for weights that are not negative, and faster when x has many columns.
void add_outer_products(const ConstMatrixRef& x, const RowValues& weights, Matrix& products);

/// Solves curvature * step = gradient, from the lower triangle. A curvature that is singular or
/// indefinite is damped until the step points uphill.
Vector newton_step(const ConstMatrixRef& curvature, const ConstVectorRef& gradient);

/// The sampling covariance of some estimates.
struct Covariance {
  Matrix matrix;
  /// A column for each direction along which the likelihood is flat. `matrix` is valid only for
  /// quantities that do not move along any of them.
  Matrix flat;

  /// For the last `size` estimates alone.
  Covariance tail(Index size) const {
    return {matrix.bottomRightCorner(size, size), flat.bottomRows(size)};
  }
};

/// bread * meat * bread'.
Matrix sandwich(const Matrix& bread, const Matrix& meat);

/// Adds what estimates inherit from earlier ones, which they follow with the given derivatives.
Covariance with_first_step(const Covariance& own, const Matrix& sensitivity,
                           const Covariance& first);

/// Inverts the information from `observations` people, setting flat directions aside. Parameters
/// must be on a scale where a change of 1 is large.
Covariance invert_information(const Matrix& information, double observations);

/// The inverse, or nothing if the matrix is close to singular.
std::optional<Matrix> try_inverse(const Matrix& square);

}  // namespace jointlca
