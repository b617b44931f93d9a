// The derivatives of the items' probabilities and log densities in their free parameters.
#include "model/items.hpp"

namespace jointlca {

template <class Visit>
void Items::for_each_root(const Visit& visit) const {
  for (Index k = 0; k < probs_.cols(); ++k) {
    for (const Answers::Table& table : answers_->tables()) {
      if (is_structured_[table.first_cell]) continue;
      Index likeliest = 0;
      probs_.col(k).segment(table.first_cell, table.cells).maxCoeff(&likeliest);
      for (Index cell = 0; cell < table.cells; ++cell) {
        if (cell != likeliest) visit(table.first_cell + cell, table.first_cell + likeliest, k);
      }
    }
  }
}

SparseRows Items::jacobian() const {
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
    const Matrix slopes =
        structure.jacobian(position_.segment(probs_.size() + first, structure.size()));
    const Index own = length(structure.cells());
    for (Index at = 0; at < slopes.rows(); ++at) {
      const Index row =
          at < own * probs_.cols() ? (at / own * cells) + structure.cells()[at % own] : rows++;
      for (Index p = 0; p < slopes.cols(); ++p) {
        if (slopes(at, p) != 0) entries.emplace_back(row, column + first + p, slopes(at, p));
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
  const SparseRows all = jacobian();
  const SparseRows patterns = answers_->cells_of_patterns();
  pattern_scores_.clear();
  for (Index k = 0; k < probs_.cols(); ++k) {
    const Indices columns = support(k);
    SparseRows narrowing(free_size(), length(columns));
    narrowing.reserve(Eigen::VectorXi::Ones(free_size()));
    for (Index at = 0; at < length(columns); ++at) narrowing.insert(columns[at], at) = 1;
    const SparseRows slopes =
        patterns * SparseRows(all.middleRows(k * probs_.rows(), probs_.rows()) * narrowing);
    pattern_scores_.emplace_back(Vector(patterns * probs_.col(k)).cwiseInverse().asDiagonal() *
                                 slopes);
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
                                     per_prob(structure.cells(), Eigen::placeholders::all));
  });
}

}  // namespace jointlca
