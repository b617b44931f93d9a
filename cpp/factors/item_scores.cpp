// The derivatives of the items' probabilities and log densities in their free parameters.
#include "factors/items.hpp"

namespace jointlca {

void Items::find_likeliest_cells() {
  likeliest_cells_.clear();
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (const Answers::Table& table : answers_->tables()) {
      if (is_structured_[table.first_cell]) continue;
      const auto own = probs_.col(k).segment(table.first_cell, table.cells);
      // Rounding must not settle a tie, or copies of one model could disagree.
      const auto is_likeliest = [least = own.maxCoeff() - 1e-9](double p) { return p > least; };
      likeliest_cells_.push_back(std::find_if(own.begin(), own.end() - 1, is_likeliest) -
                                 own.begin());
    }
  }
}

template <class Visit>
void Items::for_each_root(const Visit& visit) const {
  auto next = likeliest_cells_.begin();
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (const Answers::Table& table : answers_->tables()) {
      if (is_structured_[table.first_cell]) continue;
      const Index likeliest = *next++;
      for (Index cell = 0; cell < table.cells; ++cell) {
        if (cell != likeliest) visit(table.first_cell + cell, table.first_cell + likeliest, k);
      }
    }
  }
}

void Items::shift(const ConstVectorRef& change) {
  Index at = 0;
  for_each_root([&](Index cell, Index likeliest, Index k) {
    const double moved = std::pow(std::sqrt(probs_(cell, k)) + change[at++], 2);
    probs_(likeliest, k) -= moved - probs_(cell, k);
    probs_(cell, k) = moved;
  });
  position_.tail(structured_size()) += change.tail(structured_size());
  settle();
}

Vector Items::free_gradient(const ConstVectorRef& gradient) const {
  const auto by_root = Matrix::Map(gradient.data(), probs_.rows(), probs_.cols());
  Vector result(free_size());
  Index at = 0;
  for_each_root([&](Index cell, Index likeliest, Index k) {
    result[at++] = by_root(cell, k) -
                   (by_root(likeliest, k) * std::sqrt(probs_(cell, k) / probs_(likeliest, k)));
  });
  result.tail(structured_size()) = gradient.tail(structured_size());
  return result;
}

Vector Items::reported(const Vector& /*weights*/) {
  Vector all = probs_.reshaped();
  for_each_structure([&](const Structure& structure, Index first) {
    const Vector own = structure.reported(parameters_of(structure, first));
    all.conservativeResize(all.size() + own.size());
    all.tail(own.size()) = own;
  });
  return all;
}

Layout Items::layout() const {
  Layout found{{"probs", positions_from(0, probs_.rows(), probs_.cols())}};
  Index at = probs_.size();
  for_each_structure([&](const Structure& structure, Index /*first*/) {
    const Index size = structure.reported(Vector::Zero(structure.size())).size();
    const std::string name = "structure[" + std::to_string(found.size() - 1) + "]";
    found[name] = positions_from(at, size);
    at += size;
  });
  return found;
}

SparseRows Items::jacobian(const Vector& /*weights*/) {
  find_likeliest_cells();
  return slopes();
}

SparseRows Items::slopes() const {
  std::vector<Eigen::Triplet<double, Index>> entries;
  const Index cells = probs_.rows();
  Index column = 0;
  for_each_root([&](Index cell, Index likeliest, Index k) {
    const double slope = 2 * std::sqrt(probs_(cell, k));
    entries.emplace_back((k * cells) + cell, column, slope);
    entries.emplace_back((k * cells) + likeliest, column++, -slope);
  });
  Index rows = probs_.size();
  for_each_structure([&](const Structure& structure, Index first) {
    const Matrix own_slopes =
        structure.jacobian(position_.segment(probs_.size() + first, structure.size()));
    const Index own = length(structure.cells());
    for (Index at = 0; at < own_slopes.rows(); ++at) {
      const Index row =
          at < own * probs_.cols() ? (at / own * cells) + structure.cells()[at % own] : rows++;
      for (Index p = 0; p < own_slopes.cols(); ++p) {
        if (own_slopes(at, p) != 0)
          entries.emplace_back(row, column + first + p, own_slopes(at, p));
      }
    }
  });
  SparseRows result(rows, free_size());
  if (!entries.empty()) result.setFromTriplets(entries.begin(), entries.end());
  return result;
}

Indices Items::support(Index k) const {
  Indices support = index_range(k * roots_per_class_, roots_per_class_);
  for (Index p = 0; p < structured_size(); ++p) support.push_back(free_roots() + p);
  return support;
}

void Items::prepare_scores() {
  find_likeliest_cells();
  const SparseRows all = slopes();
  const SparseRows patterns = answers_->cells_of_patterns();
  pattern_scores_.clear();
  for (Index k = 0; k < probs_.cols(); ++k) {
    const Indices columns = support(k);
    SparseRows narrowing(free_size(), length(columns));
    narrowing.reserve(Eigen::VectorXi::Ones(free_size()));
    for (Index at = 0; at < length(columns); ++at) narrowing.insert(columns[at], at) = 1;
    const SparseRows by_pattern =
        patterns * SparseRows(all.middleRows(k * probs_.rows(), probs_.rows()) * narrowing);
    pattern_scores_.emplace_back(Vector(patterns * probs_.col(k)).cwiseInverse().asDiagonal() *
                                 by_pattern);
  }
}

void Items::class_scores(const RowBlock& block, Index k, MatrixRef scores) const {
  scores.setZero();
  for (const Answers::Table& table : answers_->tables()) {
    for (Index row = 0; row < block.rows(); ++row) {
      const Index entry = answers_->entry(table, block.begin() + row);
      if (entry == table.patterns) continue;
      for (SparseRows::InnerIterator score(pattern_scores_[k], table.first_pattern + entry); score;
           ++score) {
        scores(row, score.col()) += score.value();
      }
    }
  }
}

// Minus the second derivative of a log probability is its score squared, less the probability's own
// second derivative over the probability.
void Items::add_complete_information(MatrixRef information) {
  for (Index k = 0; k < probs_.cols(); ++k) {
    const SparseRows weighted = pattern_counts_.col(k).asDiagonal() * pattern_scores_[k];
    const SparseRows squares = SparseRows(pattern_scores_[k].transpose()) * weighted;
    information(support(k), support(k)) += Matrix(squares);
  }
  const Matrix per_prob = counts_.cwiseQuotient(probs_);
  Index at = 0;
  for_each_root([&](Index cell, Index likeliest, Index k) {
    information(at, at) += 2 * (per_prob(likeliest, k) - per_prob(cell, k));
    ++at;
  });
  for_each_structure([&](const Structure& structure, Index first) {
    information.block(at + first, at + first, structure.size(), structure.size()) -=
        structure.second_derivatives(parameters_of(structure, first),
                                     per_prob(structure.cells(), kAll));
  });
}

}  // namespace jointlca
