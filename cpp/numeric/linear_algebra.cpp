#include "numeric/linear_algebra.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <algorithm>

namespace jointlca {

void add_weighted_gram(const ConstMatrixRef& x, const RowValues& weights, MatrixRef gram) {
  for (Index column = 0; column < x.cols(); ++column) {
    const RowValues scaled = x.col(column).array() * weights;
    const Index below = x.cols() - column;
    gram.col(column).tail(below).noalias() += x.rightCols(below).transpose() * scaled.matrix();
  }
}

void add_outer_products(const ConstMatrixRef& x, const RowValues& weights, Matrix& products) {
  if (x.cols() == 0) return;
  const RowValues roots = weights.sqrt();
  const Matrix scaled = x.array().colwise() * roots;
  products.selfadjointView<Eigen::Lower>().rankUpdate(scaled.transpose());
}

Matrix sandwich(const Matrix& bread, const Matrix& meat) {
  return bread * meat * bread.transpose();
}

Covariance with_first_step(const Covariance& own, const Matrix& sensitivity,
                           const Covariance& first) {
  Matrix flat(own.flat.rows(), own.flat.cols() + first.flat.cols());
  flat << own.flat, sensitivity * first.flat;
  return {own.matrix + sandwich(sensitivity, first.matrix), flat};
}

Vector newton_step(const ConstMatrixRef& curvature, const ConstVectorRef& gradient) {
  if (gradient.size() == 0) return {};
  constexpr int kAttempts = 12;
  double ridge = 1e-13 * std::max(1.0, curvature.diagonal().cwiseAbs().maxCoeff());
  for (int attempt = 0; attempt < kAttempts; ++attempt, ridge *= 100) {
    Matrix damped = curvature;
    damped.diagonal().array() += ridge;
    const Eigen::LLT<Matrix> cholesky(damped);
    if (cholesky.info() == Eigen::Success) return cholesky.solve(gradient);
  }
  return gradient / ridge;
}

Covariance invert_information(const Matrix& information, double observations) {
  if (!information.allFinite()) throw FitError("The information matrix is not finite.");
  // Flat means a standard error above 100, or a curvature within the error that convergence leaves.
  const double flat_below = std::max(1e-4, 1e-8 * observations);
  const Index size = information.rows();
  const Matrix identity = Matrix::Identity(size, size);

  const Eigen::LLT<Matrix> cholesky(information);
  if (cholesky.info() == Eigen::Success) {
    Matrix inverse = cholesky.solve(identity);
    // The trace bounds the largest eigenvalue, which spares most fits the decomposition below.
    if (inverse.trace() < 1 / flat_below) return {std::move(inverse), Matrix(size, 0)};
  }
  const Eigen::SelfAdjointEigenSolver<Matrix> spectrum(information);
  const Index flat = (spectrum.eigenvalues().array() < flat_below).count();
  const Matrix roots =
      spectrum.eigenvectors().rightCols(size - flat) *
      spectrum.eigenvalues().tail(size - flat).cwiseSqrt().cwiseInverse().asDiagonal();
  return {roots * roots.transpose(), spectrum.eigenvectors().leftCols(flat)};
}

std::optional<Matrix> try_inverse(const Matrix& square) {
  Eigen::FullPivLU<Matrix> factors(square);
  factors.setThreshold(1e-8);
  if (!factors.isInvertible()) return std::nullopt;
  return factors.inverse();
}

}  // namespace jointlca
