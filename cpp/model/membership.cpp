#include "model/membership.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/exponents.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {

Membership::Membership(Shared<Matrix> design, const Matrix& coefs)
    : design_(std::move(design)),
      prior_(is_constant() ? 1 : kBlockRows, coefs.cols()),
      log_prior_(prior_.rows(), prior_.cols()),
      class_totals_(1, coefs.cols()) {
  require(coefs.rows() == columns() && coefs.cols() >= 1 && coefs.allFinite(),
          "membership coefficients must be finite, with a row per covariate");
  const Matrix against_first = coefs.rightCols(classes() - 1).colwise() - coefs.col(0);
  Membership::move_to(Vector::Map(against_first.data(), against_first.size()));
}

Matrix Membership::coefs() const {
  Matrix all = Matrix::Zero(columns(), classes());
  all.rightCols(classes() - 1) = Matrix::Map(coefs_.data(), columns(), classes() - 1);
  return all;
}

void Membership::move_to(const ConstVectorRef& position) {
  coefs_ = position;
  if (!is_constant()) return;
  prior_(0, 0) = 0;
  prior_.row(0).tail(classes() - 1) = coefs_;
  prior_ = (prior_ - prior_.maxCoeff()).exp();
  prior_ /= prior_.sum();
}

void Membership::begin_pass() {
  Regression::begin_pass();
  class_totals_.clear();
}

void Membership::add_density(RowBlock& block) {
  if (is_constant()) {
    for (Index k = 0; k < classes(); ++k) block.class_factor().column(k, 1)[0] = prior_(0, k);
    return;
  }
  auto log_prior = log_prior_.topRows(block.rows());
  log_prior.colwise() -= RowValues(find_priors(block).log());
  if (!block.has_posterior()) block.log_density() += log_prior;
}

RowValues Membership::find_priors(const RowBlock& block) {
  auto prior = prior_.topRows(block.rows());
  auto log_prior = log_prior_.topRows(block.rows());
  RowValues highest = RowValues::Zero(block.rows());
  prior.col(0).setZero();
  for (Index k = 1; k < classes(); ++k) {
    prior.col(k).matrix().noalias() =
        block.rows_of(*design_) * coefs_.segment((k - 1) * columns(), columns());
    highest = highest.max(prior.col(k));
  }
  RowValues total = RowValues::Zero(block.rows());
  for (Index k = 0; k < classes(); ++k) {
    log_prior.col(k) = prior.col(k) - highest;
    prior.col(k) = exp_of_negative(log_prior.col(k));
    total += prior.col(k);
  }
  prior.colwise() *= RowValues(total.inverse());
  return total;
}

void Membership::accumulate(RowBlock& block) {
  if (is_constant()) {
    block.add_class_totals(class_totals_);
    return;
  }
  const auto design = block.rows_of(*design_);
  const Index size = columns();
  for (Index k = 0; k < classes(); ++k) {
    value_ += (block.weights(k) * log_prior_.col(k).head(block.rows())).sum();
  }
  for (Index k = 1; k < classes(); ++k) {
    const RowValues residual = block.weights(k) - block.counts() * prior(block, k);
    gradient_.segment((k - 1) * size, size).noalias() += design.transpose() * residual.matrix();
    for (Index l = 1; sums_curvature_ && l <= k; ++l) {
      add_weighted_gram(design, block.counts() * prior_slope(block, k, l),
                        curvature_.block((k - 1) * size, (l - 1) * size, size, size));
    }
  }
}

void Membership::absorb(const Factor& twin) {
  Regression::absorb(twin);
  class_totals_.add(dynamic_cast<const Membership&>(twin).class_totals_);
}

void Membership::finish_pass(VectorRef gradient, VectorRef step) {
  if (is_constant()) {
    const auto total = [&](Index k) { return class_totals_.column(k, 1)[0]; };
    double people = 0;
    for (Index k = 0; k < classes(); ++k) people += total(k);
    const auto log_total = [&](Index k) { return std::log(std::max(total(k), 1e-20 * people)); };
    for (Index k = 1; k < classes(); ++k) {
      const double expected = people * prior_(0, k);
      gradient_[k - 1] = total(k) - expected;
      step[k - 1] = log_total(k) - log_total(0) - coefs_[k - 1];
      for (Index l = 1; l <= k; ++l) {
        curvature_(k - 1, l - 1) = expected * ((k == l ? 1 : 0) - prior_(0, l));
      }
    }
  } else {
    if (sums_curvature_) last_curvature_ = curvature();
    step = newton_step(last_curvature_, gradient_);
  }
  gradient = gradient_;
}

Matrix Membership::curvature() const {
  // Blocks below the diagonal are symmetric too, and only their lower triangles were summed.
  Matrix lower = curvature_;
  for (Index row = columns(); row < lower.rows(); row += columns()) {
    for (Index column = 0; column < row; column += columns()) {
      lower.block(row, column, columns(), columns()) =
          curvature_.block(row, column, columns(), columns()).selfadjointView<Eigen::Lower>();
    }
  }
  return lower.selfadjointView<Eigen::Lower>();
}

void Membership::draw_shares(double concentration, Random& random) {
  Vector shapes(classes());
  for (Index k = 0; k < classes(); ++k) shapes[k] = concentration + class_totals_.column(k, 1)[0];
  Vector shares = prior_.row(0);
  random.step_dirichlet(shapes, shares);
  const Eigen::ArrayXd logs = shares.array().max(1e-100).log();
  move_to((logs.tail(classes() - 1) - logs[0]).matrix());
}

RowValues Membership::prior(const RowBlock& block, Index k) const {
  if (is_constant()) return RowValues::Constant(block.rows(), prior_(0, k));
  return prior_.col(k).head(block.rows());
}

RowValues Membership::prior_slope(const RowBlock& block, Index k, Index l) const {
  return prior(block, k) * ((k == l ? 1 : 0) - prior(block, l));
}

void Membership::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  for (Index l = 1; l < classes(); ++l) {
    const RowValues residual = (k == l ? 1 : 0) - prior(block, l);
    scores.middleCols((l - 1) * columns(), columns()) =
        block.rows_of(*design_).array().colwise() * residual;
  }
}

template <class Visit>
double Membership::for_each_prior(const Vector& counts, const Visit& visit) {
  RowBlock block(classes());
  // Without covariates, one row speaks for all.
  const Vector counted = is_constant() ? Vector::Ones(1) : counts;
  for (Index begin = 0; begin < counted.size(); begin += kBlockRows) {
    block.reset(begin, counted);
    if (!is_constant()) find_priors(block);
    for (Index k = 0; k < classes(); ++k) visit(block, k);
  }
  return counted.sum();
}

Vector Membership::shares(const Vector& counts) {
  Vector totals = Vector::Zero(classes());
  const double people = for_each_prior(counts, [&](const RowBlock& block, Index k) {
    totals[k] += (block.counts() * prior(block, k)).sum();
  });
  return totals / people;
}

Matrix Membership::shares_jacobian(const Vector& counts) {
  Matrix slopes = Matrix::Zero(coefs_.size(), classes());
  const double people = for_each_prior(counts, [&](const RowBlock& block, Index k) {
    for (Index l = 1; l < classes(); ++l) {
      const RowValues slope = block.counts() * prior_slope(block, k, l);
      slopes.col(k).segment((l - 1) * columns(), columns()).noalias() +=
          block.rows_of(*design_).transpose() * slope.matrix();
    }
  });
  return slopes.transpose() / people;
}

}  // namespace jointlca
