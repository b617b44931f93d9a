#include "inference/pair_tables.hpp"

namespace jointlca {
namespace {

/// An expected count below this comes from a probability on the boundary.
constexpr double kEmptyCell = 1e-6;

Matrix observed_table(const Sample& sample, Index a, Index b) {
  const Answers& answers = *sample.answers;
  const Index rows = answers.levels()[a];
  const Index columns = answers.levels()[b];
  const std::uint8_t* first = answers.codes().col(a).data();
  const std::uint8_t* second = answers.codes().col(b).data();
  Matrix counts = Matrix::Zero(rows + 1, columns + 1);
  for (const double count : *sample.counts) {
    counts(std::min<Index>(*first++, rows), std::min<Index>(*second++, columns)) += count;
  }
  return counts.topLeftCorner(rows, columns);
}

/// With an empty cell, moves half a person into it and the opposite one, keeping the margins, as
/// Uebersax's figures do. If that would empty another cell, adds a half to all four.
Eigen::Array22d without_empty_cell(const Eigen::Array22d& table) {
  Index row = 0;
  Index column = 0;
  if (table.minCoeff(&row, &column) > kEmptyCell) return table;
  const Eigen::Array22d moved =
      table + (row == column ? 0.5 : -0.5) * Eigen::Array22d{{1, -1}, {-1, 1}};
  return moved.minCoeff() > kEmptyCell ? moved : table + 0.5;
}

double log_odds_ratio(const Eigen::Array22d& table) {
  return std::log(table(0, 0) * table(1, 1) / (table(0, 1) * table(1, 0)));
}

}  // namespace

ItemMap::ItemMap(const Answers& answers)
    : answers_(answers), table_(answers.levels().size()), place_(table_.size()) {
  for (Index t = 0; t < length(answers.tables()); ++t) {
    const Indices& items = answers.tables()[t].items;
    for (Index at = 0; at < length(items); ++at) {
      table_[items[at]] = t;
      place_[items[at]] = at;
    }
  }
}

std::vector<std::pair<Index, Index>> ItemMap::pairs() const {
  std::vector<std::pair<Index, Index>> all;
  for (Index a = 0; a < length(table_); ++a) {
    for (Index b = a + 1; b < length(table_); ++b) all.emplace_back(a, b);
  }
  return all;
}

Matrix ItemMap::margin(Index item, const Matrix& probs) const {
  const Answers::Table& table = answers_.tables()[table_[item]];
  Matrix result = Matrix::Zero(answers_.levels()[item], probs.cols());
  for (Index cell = 0; cell < table.cells; ++cell) {
    result.row(answers_.levels_in(table, cell)[place_[item]]) += probs.row(table.first_cell + cell);
  }
  return result;
}

Matrix ItemMap::pair_probs(Index a, Index b, const Matrix& probs, const Vector& shares) const {
  if (!share_a_table(a, b))
    return margin(a, probs) * shares.asDiagonal() * margin(b, probs).transpose();
  const Answers::Table& table = answers_.tables()[table_[a]];
  Matrix result = Matrix::Zero(answers_.levels()[a], answers_.levels()[b]);
  for (Index cell = 0; cell < table.cells; ++cell) {
    const Indices levels = answers_.levels_in(table, cell);
    result(levels[place_[a]], levels[place_[b]]) += probs.row(table.first_cell + cell).dot(shares);
  }
  return result;
}

PairFits pair_fits(Model& model) {
  const Sample sample = model.sample().answers_alone().collapsed();
  const ItemMap map(*sample.answers);
  const auto pairs = map.pairs();
  const Vector shares = model.shares();
  const Vector unknown = Vector::Constant(length(pairs), NAN);
  PairFits fits{unknown, unknown, unknown, unknown, unknown, unknown};
  model.runner().run(0, length(pairs), [&](Index at) {
    model.runner().check();
    const auto [a, b] = pairs[at];
    const Eigen::ArrayXXd observed = observed_table(sample, a, b);
    fits.people[at] = observed.sum();
    if (fits.people[at] == 0) return;
    const Eigen::ArrayXXd expected =
        fits.people[at] * map.pair_probs(a, b, model.items().probs(), shares);
    fits.g2[at] = std::max(0.0, 2 * (observed * (observed.max(1e-300) / expected).log()).sum());
    fits.x2[at] = ((observed - expected).square() / expected).sum();
    if (observed.rows() != 2 || observed.cols() != 2) return;
    const Eigen::Array22d filled = without_empty_cell(expected);
    fits.observed_log_odds[at] = log_odds_ratio(without_empty_cell(observed));
    fits.expected_log_odds[at] = log_odds_ratio(filled);
    fits.log_odds_error[at] = std::sqrt(filled.inverse().sum());
  });
  return fits;
}

}  // namespace jointlca
