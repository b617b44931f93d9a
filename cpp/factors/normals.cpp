#include "factors/normals.hpp"

#include <utility>

namespace jointlca {
namespace {

/// About a thousandth of an indicator's own standard deviation.
constexpr double kLeastLogSd = -7;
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

NormalsData::NormalsData(const Matrix& values, bool by_class)
    : size_(values.cols()),
      by_class_(by_class),
      features_(values.rows(), (2 * size_) + (values.hasNaN() ? size_ : 1)) {
  const auto gaps = values.array().isNaN();
  features_.leftCols(size_) = gaps.select(0, values);
  features_.middleCols(size_, size_) = features_.leftCols(size_).cwiseAbs2();
  features_.rightCols(features_.cols() - (2 * size_)).setOnes();
  if (has_gaps()) features_.rightCols(size_) = (!gaps).cast<double>();
  require(size_ > 0 && features_.allFinite(), "continuous indicators must be finite");
}

Matrix NormalsData::values_at(const Indices& rows) const {
  Matrix values(length(rows), size_);
  for (Index j = 0; j < size_; ++j) {
    for (Index at = 0; at < length(rows); ++at)
      values(at, j) = features_(rows[at], presence_column(j)) > 0 ? features_(rows[at], j) : NAN;
  }
  return values;
}

std::unique_ptr<Factor> NormalsData::make(Index classes, const Units& /*units*/,
                                          const Blocks& values) const {
  return std::make_unique<Normals>(shared(this), classes, values);
}

Normals::Normals(Shared<NormalsData> data, Index classes, const Blocks& values)
    : data_(std::move(data)),
      means_(block_or(values, "means", Matrix::Zero(data_->size(), classes))),
      coefs_(data_->features().cols(), classes),
      sums_(Matrix::Zero(coefs_.rows(), classes)) {
  set(means_, block_or(values, "log_sds", Matrix::Zero(size(), sd_columns())));
}

void Normals::set(const Matrix& means, const Matrix& log_sds) {
  Vector position(means.size() + log_sds.size());
  position << means.reshaped(), log_sds.reshaped();
  Normals::move_to(position);
}

void Normals::start(Random& random) {
  Matrix means(size(), classes());
  for (double& mean : means.reshaped()) mean = random.normal() / 2;
  set(means, Matrix::Zero(size(), sd_columns()));
}

void Normals::shake(Index k, double strength, Random& random) {
  Matrix means = means_;
  Matrix logs = log_sds();
  for (double& mean : means.col(k)) mean += strength * ((random.normal() / 2) - mean);
  if (is_by_class()) logs.col(k) *= 1 - strength;
  set(means, logs);
}

void Normals::permute(const Indices& order) {
  set(means_(kAll, order), is_by_class() ? Matrix(log_sds()(kAll, order)) : log_sds());
}

// Bhattacharyya's coefficient, which is to normals what the overlap of square roots is to tables.
void Normals::add_overlap(const Blocks& reference, Matrix& overlap) const {
  const Table means = block_of(reference, "means", size(), classes());
  const Table variances = (2 * block_of(reference, "log_sds", size(), sd_columns())).array().exp();
  for (Index label = 0; label < classes(); ++label) {
    const Eigen::ArrayXd a = variances.col(label % sd_columns());
    for (Index k = 0; k < classes(); ++k) {
      const Eigen::ArrayXd b = precisions_.col(k).inverse();
      const Eigen::ArrayXd gaps = means.col(label) - means_.col(k);
      overlap(label, k) +=
          ((2 * (a * b).sqrt() / (a + b)).sqrt() * (-gaps.square() / (4 * (a + b))).exp()).sum();
    }
  }
}

Layout Normals::layout() const {
  return {{"means", positions_from(0, size(), classes())},
          {"log_sds", positions_from(means_.size(), size(), sd_columns())}};
}

Update Normals::sampler(const Blocks& /*prior*/, RepeatPass /*repeat_pass*/) {
  const Eigen::ArrayXd least_variances = precisions_.rowwise().maxCoeff().inverse();
  return [this, least_variances](const Sweep& sweep) { draw(least_variances, sweep.random); };
}

Shared<FactorData> Normals::simulate(Cohort& cohort, Random& random) {
  Matrix values = data_->values_at(cohort.rows);
  const Table sds = precisions_.rsqrt();
  for (Index j = 0; j < size(); ++j) {
    for (Index person = 0; person < values.rows(); ++person) {
      if (cohort.keeps_missing && std::isnan(values(person, j))) continue;
      const Index k = cohort.classes[person];
      values(person, j) = means_(j, k) + (sds(j, k) * random.normal());
    }
  }
  return share(NormalsData(values, is_by_class()));
}

void Normals::move_to(const ConstVectorRef& position) {
  position_ = position;
  auto sds = position_.tail(position.size() - means_.size());
  sds = sds.cwiseMax(kLeastLogSd);
  means_ = Table::Map(position_.data(), size(), classes());
  Table logs(size(), classes());
  for (Index k = 0; k < classes(); ++k) logs.col(k) = position_.segment(sd_at(k), size());
  precisions_ = (-2 * logs).exp();
  coefs_.topRows(size()) = means_ * precisions_;
  coefs_.middleRows(size(), size()) = -0.5 * precisions_;
  const Table constants = -0.5 * means_.square() * precisions_ - logs - kLogRootTwoPi;
  if (data_->has_gaps()) {
    coefs_.bottomRows(size()) = constants;
  } else {
    coefs_.bottomRows(1) = constants.colwise().sum();
  }
}

void Normals::add_density(RowBlock& block) {
  for (Index k = 0; k < classes(); ++k)
    block.log_density().col(k).matrix().noalias() +=
        block.rows_of(data_->features()) * coefs_.col(k);
}

void Normals::accumulate(RowBlock& block) {
  for (Index k = 0; k < classes(); ++k) {
    const RowValues weights = block.expected(k);
    sums_.col(k).noalias() += block.rows_of(data_->features()).transpose() * weights.matrix();
  }
}

Normals::Table Normals::people() const {
  if (data_->has_gaps()) return sums_.bottomRows(size());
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

void Normals::ascent(VectorRef gradient, VectorRef step) {
  const Table ratios = variance_ratios();
  const Table slopes = (totals() - people() * means_) * precisions_;
  const Table sd_slopes = pooled(squares_about(means_) * precisions_ - people());
  // A standard deviation waits for its means if it would move against its slope. Otherwise the step
  // might promise no gain, as at a maximum, in the middle of a collapse.
  const Table sd_steps = ((ratios - 1) * sd_slopes < 0).select(0, 0.5 * ratios.log());
  gradient << slopes.reshaped(), sd_slopes.reshaped();
  step << mean_steps().reshaped(),
      sd_steps.reshaped().max(kLeastLogSd - position_.tail(ratios.size()).array());
}

// The likelihood has no bound where a class has closed in on a few values, or would in one more
// step.
const char* Normals::degeneracy() const {
  const Table widest = precisions_.rowwise().minCoeff().replicate(1, classes());
  const Table next = log_sds().array() + 0.5 * variance_ratios().log();
  const bool has_collapsed =
      next.minCoeff() < kLeastLogSd + 0.1 ||
      (people() < kFewPeople && precisions_ * kNarrow * kNarrow > widest).any();
  if (!has_collapsed) return nullptr;
  return "The variance of a continuous indicator collapsed to zero in a class, as on tied values. "
         "Use variance='common' or fewer classes, or make such an indicator an item.";
}

void Normals::draw(const Eigen::ArrayXd& units, Random& random) {
  const Table certainty = kMeanPrecision + people() * precisions_;
  Table means = totals() * precisions_ / certainty;
  for (Index at = 0; at < means.size(); ++at)
    means(at) += random.normal() / std::sqrt(certainty(at));
  const Table shapes = kPrecisionShape + pooled(people()) / 2;
  const Table rates = (pooled(squares_about(means)) / 2).colwise() + kPrecisionRate * units;
  Vector position(position_.size());
  position.head(means.size()) = means.reshaped();
  for (Index at = 0; at < shapes.size(); ++at)
    position[means.size() + at] = random.log_sigma(shapes(at), rates(at));
  move_to(position);
}

Indices Normals::support(Index k) const {
  Indices support = index_range(k * size(), size());
  for (const Index at : index_range(sd_at(k), size())) support.push_back(at);
  return support;
}

void Normals::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  const auto features = block.rows_of(data_->features()).array();
  for (Index j = 0; j < size(); ++j) {
    const RowValues present = features.col(data_->presence_column(j));
    const RowValues residual = features.col(j) - present * means_(j, k);
    scores.col(j) = residual * precisions_(j, k);
    scores.col(size() + j) = residual.square() * precisions_(j, k) - present;
  }
}

void Normals::add_complete_information(MatrixRef information) {
  const Table of_means = people() * precisions_;
  const Table cross = 2 * (totals() - people() * means_) * precisions_;
  const Table of_sds = 2 * squares_about(means_) * precisions_;
  for (Index k = 0; k < classes(); ++k) {
    for (Index j = 0; j < size(); ++j) {
      const Index mean = (k * size()) + j;
      const Index sd = sd_at(k) + j;
      information(mean, mean) += of_means(j, k);
      information(sd, mean) += cross(j, k);
      information(sd, sd) += of_sds(j, k);
    }
  }
}

}  // namespace jointlca
