#include "model/normals.hpp"

#include <utility>

namespace jointlca {
namespace {

/// About a thousandth of an indicator's own spread.
constexpr double kLeastLogSpread = -7;
/// A class of fewer people than this, and this much narrower than another, is a chance clump.
constexpr double kFewPeople = 10;
constexpr double kNarrow = 0.05;

/// A trace of the present values keeps those of a class with nobody in it where they are.
constexpr double kTrace = 1e-100;

constexpr double kMeanPrecision = 0.1;
constexpr double kPrecisionShape = 1;
/// In units of the narrowest class's variance at the start.
constexpr double kPrecisionRate = 0.5;

}  // namespace

Normals::Normals(Shared<Readings> readings, const Parameters& values)
    : readings_(std::move(readings)),
      means_(values.means),
      coefs_(readings_->features().cols(), values.classes()),
      sums_(Matrix::Zero(coefs_.rows(), coefs_.cols())) {
  require(size() == readings_->size() && classes() == values.classes() &&
              values.log_spreads.rows() == size() &&
              (values.log_spreads.cols() == 1 || values.log_spreads.cols() == classes()),
          "each continuous indicator needs a mean for each class, and a standard deviation");
  Vector position(values.means.size() + values.log_spreads.size());
  position << values.means.reshaped(), values.log_spreads.reshaped();
  require(position.allFinite(), "means and standard deviations must be finite");
  Normals::move_to(position);
  least_variances_ = precisions_.rowwise().maxCoeff().inverse();
}

void Normals::write_to(Parameters& values) const {
  values.means = means_;
  values.log_spreads =
      Matrix::Map(&position_[means_.size()], size(), is_by_class() ? classes() : 1);
}

void Normals::move_to(const ConstVectorRef& position) {
  position_ = position;
  auto spreads = position_.tail(position.size() - means_.size());
  spreads = spreads.cwiseMax(kLeastLogSpread);
  means_ = Table::Map(position_.data(), size(), classes());
  Table logs(size(), classes());
  for (Index k = 0; k < classes(); ++k) logs.col(k) = position_.segment(spread_at(k), size());
  precisions_ = (-2 * logs).exp();
  coefs_.topRows(size()) = means_ * precisions_;
  coefs_.middleRows(size(), size()) = -0.5 * precisions_;
  const Table constants = -0.5 * means_.square() * precisions_ - logs - kLogRootTwoPi;
  if (readings_->has_gaps()) {
    coefs_.bottomRows(size()) = constants;
  } else {
    coefs_.bottomRows(1) = constants.colwise().sum();
  }
}

void Normals::add_density(RowBlock& block) {
  for (Index k = 0; k < classes(); ++k)
    block.log_density().col(k).matrix().noalias() +=
        block.rows_of(readings_->features()) * coefs_.col(k);
}

void Normals::accumulate(RowBlock& block) {
  for (Index k = 0; k < classes(); ++k) {
    const RowValues weights = block.weights(k);
    sums_.col(k).noalias() += block.rows_of(readings_->features()).transpose() * weights.matrix();
  }
}

Normals::Table Normals::people() const {
  if (readings_->has_gaps()) return sums_.bottomRows(size());
  return sums_.bottomRows(1).replicate(size(), 1);
}

Normals::Table Normals::squares_about(const Table& means) const {
  return (sums_.middleRows(size(), size()).array() - means * (2 * totals() - people() * means))
      .max(0);
}

Normals::Table Normals::pooled(const Table& values) const {
  if (is_by_class()) return values;
  return values.rowwise().sum();
}

Normals::Table Normals::mean_steps() const {
  return (totals() - people() * means_) / (people() + kTrace);
}

Normals::Table Normals::variance_ratios() const {
  return (pooled(squares_about(means_ + mean_steps()) * precisions_) + kTrace) /
         (pooled(people()) + kTrace);
}

void Normals::finish_pass(VectorRef gradient, VectorRef step) {
  const Table excess = totals() - people() * means_;
  const Table ratios = variance_ratios();
  const Table slopes = excess * precisions_;
  const Table spread_slopes = pooled(squares_about(means_) * precisions_ - people());
  // A spread waits for its means if it would move against its slope. Otherwise the step might
  // promise no gain, as at a maximum, in the middle of a collapse.
  const Table spread_steps = ((ratios - 1) * spread_slopes < 0).select(0, 0.5 * ratios.log());
  gradient << slopes.reshaped(), spread_slopes.reshaped();
  step << mean_steps().reshaped(),
      spread_steps.reshaped().max(kLeastLogSpread - position_.tail(ratios.size()).array());
}

bool Normals::has_collapsed() const {
  const Table widest = precisions_.rowwise().minCoeff().replicate(1, classes());
  const Table ratios = variance_ratios();
  const Eigen::ArrayXd next = position_.tail(ratios.size()).array() + 0.5 * ratios.log().reshaped();
  return next.minCoeff() < kLeastLogSpread + 0.1 ||
         (people() < kFewPeople && precisions_ * kNarrow * kNarrow > widest).any();
}

void Normals::draw(Random& random) {
  const Table certainty = kMeanPrecision + people() * precisions_;
  Table means = totals() * precisions_ / certainty;
  for (Index at = 0; at < means.size(); ++at)
    means(at) += random.normal() / std::sqrt(certainty(at));
  const Table shapes = kPrecisionShape + pooled(people()) / 2;
  const Table rates =
      (pooled(squares_about(means)) / 2).colwise() + kPrecisionRate * least_variances_;
  Vector position(position_.size());
  position.head(means.size()) = means.reshaped();
  for (Index at = 0; at < shapes.size(); ++at)
    position[means.size() + at] = random.log_sigma(shapes(at), rates(at));
  move_to(position);
}

Indices Normals::support(Index k) const {
  Indices support = index_range(k * size(), size());
  for (const Index at : index_range(spread_at(k), size())) support.push_back(at);
  return support;
}

void Normals::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  const auto features = block.rows_of(readings_->features()).array();
  for (Index j = 0; j < size(); ++j) {
    const RowValues present = features.col(readings_->presence_column(j));
    const RowValues residual = features.col(j) - present * means_(j, k);
    scores.col(j) = residual * precisions_(j, k);
    scores.col(size() + j) = residual.square() * precisions_(j, k) - present;
  }
}

void Normals::add_complete_information(MatrixRef information) {
  const Table of_means = people() * precisions_;
  const Table cross = 2 * (totals() - people() * means_) * precisions_;
  const Table of_spreads = 2 * squares_about(means_) * precisions_;
  for (Index k = 0; k < classes(); ++k) {
    for (Index j = 0; j < size(); ++j) {
      const Index mean = (k * size()) + j;
      const Index spread = spread_at(k) + j;
      information(mean, mean) += of_means(j, k);
      information(spread, mean) += cross(j, k);
      information(spread, spread) += of_spreads(j, k);
    }
  }
}

}  // namespace jointlca
