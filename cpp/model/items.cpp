// Fitting and drawing. The derivatives for standard errors are in item_scores.cpp.
#include "model/items.hpp"

#include <utility>

#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

const auto kAll = Eigen::placeholders::all;

/// A structure's parameter beyond this is on its way to a boundary.
constexpr double kFarOut = 7;

}  // namespace

Items::Items(Shared<Answers> answers, const Parameters& values)
    : answers_(std::move(answers)),
      structures_(values.structures),
      tables_(answers_, values.classes()),
      is_structured_(answers_->total_cells(), false),
      probs_(values.item_probs),
      position_(Vector::Zero(probs_.size() + structures_->size())),
      pattern_counts_(Matrix::Zero(answers_->total_patterns(), probs_.cols())),
      counts_(Matrix::Zero(probs_.rows(), probs_.cols())),
      totals_(probs_.rows(), probs_.cols()) {
  require(probs_.rows() == answers_->total_cells(), "item probabilities need a row per cell");
  require(probs_.allFinite() && values.structured.allFinite(), "item parameters must be finite");
  structures_->validate(probs_.rows(), probs_.cols());
  const bool is_placed = values.structured.size() == structured_size();
  require(is_placed || values.structured.size() == 0, "the structures need other parameters");
  if (is_placed) position_.tail(structured_size()) = values.structured;
  if (has_partial_patterns()) cells_of_patterns_ = answers_->cells_of_patterns();

  for_each_structure([&](const Structure& structure, Index first) {
    for (const Index cell : structure.cells()) {
      structured_cells_.push_back(cell);
      is_structured_[cell] = true;
    }
    if (is_placed) return;
    // Not from 0, where a second latent variable's states are alike and would stay so.
    const Vector start = Vector::LinSpaced(structure.size(), -0.5, 0.5);
    parameters_of(structure, first) = structure.nearest(start, probs_(structure.cells(), kAll));
  });
  for (const Answers::Table& table : answers_->tables()) {
    if (!is_structured_[table.first_cell]) roots_per_class_ += table.cells - 1;
  }
  settle();
}

void Items::write_to(Parameters& values) const {
  values.item_probs = probs_;
  values.structures = structures_;
  values.structured = position_.tail(structured_size());
}

void Items::move_to(const ConstVectorRef& position) {
  position_ = position;
  probs_ = roots().square();
  settle();
}

void Items::settle() {
  probs_ = probs_.cwiseMax(kLeastProb);
  total_by_table(probs_);
  probs_.array() /= totals_.array();
  roots() = probs_.array().sqrt();
  for_each_structure([&](const Structure& structure, Index first) {
    probs_(structure.cells(), kAll) = structure.probs(parameters_of(structure, first));
    roots()(structure.cells(), kAll) = 0;
  });
  if (has_partial_patterns()) {
    tables_.build(cells_of_patterns_ * probs_);
  } else {
    tables_.build(probs_);
  }
}

void Items::total_by_table(const Matrix& values) {
  for (Index k = 0; k < values.cols(); ++k) {
    for (const Answers::Table& table : answers_->tables()) {
      const Index end = table.first_cell + table.cells;
      double total = 0;
      for (Index cell = table.first_cell; cell < end; ++cell) total += values(cell, k);
      for (Index cell = table.first_cell; cell < end; ++cell) totals_(cell, k) = total;
    }
  }
}

Structure::Ascent Items::ascent(const Structure& structure, Index first) {
  return structure.ascent(parameters_of(structure, first), counts_(structure.cells(), kAll),
                          totals_(structure.cells(), kAll));
}

void Items::finish_pass(VectorRef gradient, VectorRef step) {
  tables_.fold(pattern_counts_);
  if (has_partial_patterns()) {
    // A partial answer is shared among the cells that agree with it, by their probabilities.
    const Matrix per_prob = pattern_counts_.cwiseQuotient(cells_of_patterns_ * probs_);
    counts_ = probs_.cwiseProduct(cells_of_patterns_.transpose() * per_prob);
  } else {
    counts_ = pattern_counts_;
  }
  total_by_table(counts_);
  const auto shaped = [&](VectorRef& flat) {
    return Eigen::ArrayXXd::Map(flat.data(), probs_.rows(), probs_.cols());
  };
  const auto counts = counts_.array();
  const auto totals = totals_.array();
  const auto probs = probs_.array();
  // A trace of the present value keeps an item that nobody in a class answered where it is.
  constexpr double kTrace = 1e-100;
  shaped(gradient) = 2 * (counts - totals * probs) / roots();
  shaped(step) = ((counts + kTrace * probs) / (totals + kTrace)).max(kLeastProb).sqrt() - roots();
  for_each_structure([&](const Structure& structure, Index first) {
    shaped(gradient)(structure.cells(), kAll) = 0;
    shaped(step)(structure.cells(), kAll) = 0;
    const Structure::Ascent found = ascent(structure, first);
    gradient.segment(probs_.size() + first, structure.size()) = found.gradient;
    step.segment(probs_.size() + first, structure.size()) =
        newton_step(found.information, found.gradient);
  });
}

void Items::move_off_boundary(double least) {
  probs_ = probs_.cwiseMax(least);
  for_each_structure([&](const Structure& structure, Index first) {
    auto parameters = parameters_of(structure, first);
    const double furthest = parameters.size() > 0 ? parameters.lpNorm<Eigen::Infinity>() : 0;
    if (furthest <= 2 * kFarOut) return;
    parameters =
        structure.nearest(parameters * (kFarOut / furthest), probs_(structure.cells(), kAll));
  });
  settle();
}

bool Items::leave_false_boundary() {
  total_by_table(counts_);
  const Eigen::ArrayXXd expected = totals_.array() * probs_.array();
  auto stuck =
      (expected < 1e-3 && probs_.array() < 1e-4 && counts_.array() > 1.0001 * expected).eval();
  stuck(structured_cells_, kAll) = false;
  bool moves = stuck.any();
  for_each_structure([&](const Structure& structure, Index first) {
    const Structure::Ascent found = ascent(structure, first);
    auto parameters = parameters_of(structure, first).array();
    // Far out the gradient is tiny either way, so it is judged against the information.
    const auto pull = -parameters.sign() * found.gradient.array();
    const auto is_held =
        (parameters.abs() > kFarOut && pull > 1e-3 * found.information.diagonal().array()).eval();
    moves = moves || is_held.any();
    parameters = is_held.select(parameters.sign() * kFarOut / 2, parameters);
  });
  if (!moves) return false;
  const Eigen::ArrayXXd tenth_of_a_person = (0.1 / totals_.array()).min(0.01);
  probs_ = stuck.select(tenth_of_a_person, probs_.array());
  settle();
  return true;
}

void Items::draw(const Vector& concentrations, Random& random) {
  tables_.fold(pattern_counts_);
  if (has_partial_patterns()) {
    counts_.setZero();
    for (Index pattern = 0; pattern < pattern_counts_.rows(); ++pattern) {
      Indices cells;
      for (SparseRows::InnerIterator one(cells_of_patterns_, pattern); one; ++one)
        cells.push_back(one.col());
      for (Index k = 0; k < probs_.cols(); ++k) {
        const double people = std::round(pattern_counts_(pattern, k));
        counts_.col(k)(cells) += cells.size() == 1
                                     ? Vector::Constant(1, people)
                                     : random.multinomial(people, probs_.col(k)(cells));
      }
    }
  } else {
    counts_ = pattern_counts_;
  }
  for (Index k = 0; k < probs_.cols(); ++k) {
    const Vector shapes = concentrations + counts_.col(k);
    for (const Answers::Table& table : answers_->tables()) {
      if (is_structured_[table.first_cell]) continue;
      random.step_dirichlet(shapes.segment(table.first_cell, table.cells),
                            probs_.col(k).segment(table.first_cell, table.cells));
    }
  }
  for_each_structure([&](const Structure& structure, Index first) {
    auto parameters = parameters_of(structure, first);
    parameters = structure.draw(parameters, counts_(structure.cells(), kAll),
                                concentrations[structure.cells()[0]], random);
  });
  settle();
}

}  // namespace jointlca
