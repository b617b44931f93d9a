#include "model/items.hpp"

#include <utility>

namespace jointlca {
namespace {

/// Stands for 0, which EM could never leave.
constexpr double kLeastProb = 1e-20;

}  // namespace

Items::Items(Shared<Answers> answers, const Matrix& probs)
    : answers_(std::move(answers)),
      tables_(answers_, probs.cols()),
      counts_(Matrix::Zero(probs.rows(), probs.cols())),
      totals_(probs.rows(), probs.cols()) {
  set_probs(probs);
}

void Items::set_probs(const Matrix& weights) {
  require(weights.rows() == answers_->total_levels() && weights.cols() == counts_.cols(),
          "item probabilities need a row per level and a column per class");
  require(weights.allFinite(), "item probabilities must be finite");
  probs_ = weights;
  normalise();
}

void Items::move_to(const ConstVectorRef& position) {
  Vector::Map(probs_.data(), probs_.size()) = position.cwiseAbs2();
  normalise();
}

void Items::normalise() {
  probs_ = probs_.cwiseMax(kLeastProb);
  total_by_item(probs_);
  probs_.array() /= totals_.array();
  roots_ = probs_.cwiseSqrt();
  tables_.build(probs_);
}

void Items::total_by_item(const Matrix& values) {
  for (Index k = 0; k < values.cols(); ++k) {
    for (const Answers::Item& item : answers_->items()) {
      const Index end = item.first_level + item.levels;
      double total = 0;
      for (Index level = item.first_level; level < end; ++level) total += values(level, k);
      for (Index level = item.first_level; level < end; ++level) totals_(level, k) = total;
    }
  }
}

void Items::begin_pass() { tables_.clear_counts(); }

void Items::finish_pass(VectorRef gradient, VectorRef step) {
  tables_.fold(counts_);
  total_by_item(counts_);
  const auto shaped = [&](VectorRef& flat) {
    return Eigen::ArrayXXd::Map(flat.data(), probs_.rows(), probs_.cols());
  };
  const auto counts = counts_.array();
  const auto totals = totals_.array();
  const auto probs = probs_.array();
  // A trace of the present value keeps an item that nobody in a class answered where it is.
  constexpr double kTrace = 1e-100;
  shaped(gradient) = 2 * (counts - totals * probs) / roots_.array();
  shaped(step) =
      ((counts + kTrace * probs) / (totals + kTrace)).max(kLeastProb).sqrt() - roots_.array();
}

bool Items::leave_false_boundary() {
  total_by_item(counts_);
  const Eigen::ArrayXXd expected = totals_.array() * probs_.array();
  const auto stuck =
      (expected < 1e-3 && probs_.array() < 1e-4 && counts_.array() > 1.0001 * expected).eval();
  if (!stuck.any()) return false;
  const Eigen::ArrayXXd tenth_of_a_person = (0.1 / totals_.array()).min(0.01);
  set_probs(stuck.select(tenth_of_a_person, probs_.array()).matrix());
  return true;
}

void Items::draw(const Vector& concentrations, Random& random) {
  tables_.fold(counts_);
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (Index level = 0; level < probs_.rows(); ++level) {
      probs_(level, k) = random.gamma(concentrations[level] + counts_(level, k));
    }
  }
  normalise();
}

Items::FreeLevels Items::free_levels(const Answers::Item& item, Index k) const {
  FreeLevels free{};
  probs_.col(k).segment(item.first_level, item.levels).maxCoeff(&free.likeliest);
  free.likeliest += item.first_level;
  for (Index level = item.first_level; level < item.first_level + item.levels; ++level) {
    if (level != free.likeliest) free.rows.push_back(level);
  }
  return free;
}

Indices Items::support(Index k) const {
  return index_range(k * free_per_class(), free_per_class());
}

void Items::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  Index column = 0;
  for (Index j = 0; j < length(answers_->items()); ++j) {
    const Answers::Item& item = answers_->items()[j];
    const FreeLevels free = free_levels(item, k);
    const auto codes = block.rows_of(answers_->codes()).col(j).array();
    const auto chose = [&](Index level) -> RowValues {
      return (codes == static_cast<std::uint8_t>(level - item.first_level)).cast<double>();
    };
    const RowValues likeliest_slope = chose(free.likeliest) * (-2 / probs_(free.likeliest, k));
    for (const Index level : free.rows) {
      const double root = roots_(level, k);
      scores.col(column++) = chose(level) * (2 / root) + likeliest_slope * root;
    }
  }
}

void Items::add_complete_information(MatrixRef information) {
  Index at = 0;
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (const Answers::Item& item : answers_->items()) {
      const FreeLevels free = free_levels(item, k);
      const Index size = length(free.rows);
      const Vector roots = roots_.col(k)(free.rows);
      const double likeliest = probs_(free.likeliest, k);
      const double pull = counts_(free.likeliest, k) / likeliest;
      auto part = information.block(at, at, size, size);
      part.noalias() += (4 * pull / likeliest) * roots * roots.transpose();
      part.diagonal().array() +=
          2 * (counts_.col(k)(free.rows).array() / roots.array().square() + pull);
      at += size;
    }
  }
}

Eigen::SparseMatrix<double> Items::jacobian() const {
  Eigen::SparseMatrix<double> result(probs_.size(), free_size());
  result.reserve(Eigen::VectorXi::Constant(free_size(), 2));
  Index column = 0;
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (const Answers::Item& item : answers_->items()) {
      const FreeLevels free = free_levels(item, k);
      for (const Index level : free.rows) {
        result.insert((k * probs_.rows()) + level, column) = 2 * roots_(level, k);
        result.insert((k * probs_.rows()) + free.likeliest, column++) = -2 * roots_(level, k);
      }
    }
  }
  return result;
}

}  // namespace jointlca
