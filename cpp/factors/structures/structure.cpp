#include "factors/structures/structure.hpp"

#include <algorithm>
#include <utility>

#include "numeric/climb.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

Duals as_duals(const Vector& position) {
  Duals duals(position.size());
  for (Index at = 0; at < position.size(); ++at) duals[at].value = position[at];
  return duals;
}

/// The log-likelihood of a table of probabilities, taken as counts.
class Nearness final : public Objective {
 public:
  Nearness(const Structure& structure, Vector position, const Matrix& target)
      : structure_(structure), position_(std::move(position)), target_(target) {}

  Vector position() const override { return position_; }
  void move_to(Vector& position) override { position_ = position; }
  double evaluate(Vector& gradient, Vector& step) override {
    const auto ascent =
        structure_.ascent(position_, target_, Matrix::Ones(target_.rows(), target_.cols()));
    gradient = ascent.gradient;
    step = newton_step(ascent.information, gradient);
    return (target_.array() * structure_.probs(position_).array().log()).sum();
  }

 private:
  const Structure& structure_;
  Vector position_;
  const Matrix& target_;
};

}  // namespace

Structure::Structure(Indices cells, Index classes, Index size)
    : cells_(std::move(cells)), classes_(classes), size_(size) {
  require(!cells_.empty() && classes >= 1 && classes <= 1000 && size >= 0,
          "a structure needs cells and classes");
}

Duals Structure::simplex(const Duals& position, Index first, Index levels) {
  Duals logs(levels);
  std::copy_n(position.begin() + first, levels - 1, logs.begin() + 1);
  return softmax(std::move(logs));
}

Vector Structure::part_of(const Duals& duals, double Dual::* part) {
  return Vector::NullaryExpr(length(duals), [&](Index at) { return duals[at].*part; });
}

double Structure::sum_of_logs(const Duals& probs) {
  double total = 0;
  for (const Dual& prob : probs) total += std::log(prob.value);
  return total;
}

Matrix Structure::probs(const Vector& position) const {
  return part_of(evaluate(as_duals(position)).probs, &Dual::value)
      .cwiseMax(kLeastProb)
      .reshaped(length(cells_), classes_);
}

Vector Structure::reported(const Vector& position) const {
  return part_of(evaluate(as_duals(position)).reported, &Dual::value);
}

Matrix Structure::jacobian(const Vector& position) const {
  Duals duals = as_duals(position);
  Matrix result((length(cells_) * classes_) + length(evaluate(duals).reported), size_);
  for (Index at = 0; at < size_; ++at) {
    duals[at].slope = 1;
    const Values values = evaluate(duals);
    result.col(at) << part_of(values.probs, &Dual::slope), part_of(values.reported, &Dual::slope);
    duals[at].slope = 0;
  }
  return result;
}

Structure::Ascent Structure::ascent(const Vector& position, const Matrix& counts,
                                    const Matrix& totals) const {
  const Matrix all_slopes = jacobian(position);
  const Matrix inverse = probs(position).cwiseInverse();
  Ascent result{Vector::Zero(size_), Matrix::Zero(size_, size_)};
  for (Index k = 0; k < classes_; ++k) {
    const auto own = all_slopes.middleRows(k * counts.rows(), counts.rows());
    Indices used;
    for (Index at = 0; at < size_; ++at) {
      if (!own.col(at).isZero(0)) used.push_back(at);
    }
    const Matrix slopes = own(kAll, used);
    const Matrix relative = inverse.col(k).asDiagonal() * slopes;
    result.gradient(used) += Vector(relative.transpose() * counts.col(k));
    result.information(used, used) +=
        Matrix(relative.transpose() * totals.col(k).asDiagonal() * slopes);
  }
  return result;
}

Matrix Structure::second_derivatives(const Vector& position, const Matrix& weights) const {
  constexpr double kStep = 1e-5;
  Matrix result(size_, size_);
  for (Index at = 0; at < size_; ++at) {
    const Vector step = kStep * Vector::Unit(size_, at);
    const Matrix change = jacobian(position + step) - jacobian(position - step);
    result.col(at) = change.topRows(weights.size()).transpose() * weights.reshaped() / (2 * kStep);
  }
  return (result + result.transpose()) / 2;
}

Vector Structure::nearest(Vector position, const Matrix& target) const {
  Nearness nearness(*this, std::move(position), target);
  climb(nearness, {1e-5, 50, 0});
  return nearness.position();
}

Vector Structure::draw(const Vector& position, const Matrix& counts, double concentration,
                       Random& random) const {
  constexpr double kWidth = 3;
  constexpr int kMostShrinkings = 60;
  Duals at = as_duals(position);
  const auto log_posterior = [&] {
    const Duals probs = evaluate(at).probs;
    double total = log_prior(at, concentration);
    for (Index cell = 0; cell < counts.size(); ++cell) {
      if (counts(cell) > 0)
        total += counts(cell) * std::log(std::max(probs[cell].value, kLeastProb));
    }
    return total;
  };
  double height = log_posterior();
  for (Dual& parameter : at) {
    const double start = parameter.value;
    const double slice = height + std::log(random.uniform());
    double low = start - (kWidth * random.uniform());
    double high = low + kWidth;
    for (int shrinkings = 0; shrinkings < kMostShrinkings; ++shrinkings) {
      parameter.value = low + ((high - low) * random.uniform());
      height = log_posterior();
      if (height > slice) break;
      (parameter.value < start ? low : high) = parameter.value;
    }
  }
  return part_of(at, &Dual::value);
}

}  // namespace jointlca
