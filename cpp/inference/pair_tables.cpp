#include "inference/pair_tables.hpp"

#include "inference/all_items.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

/// An expected count below this comes from a probability on the boundary.
constexpr double kEmptyCell = 1e-6;

Matrix observed_table(const AllItems::Item& a, const AllItems::Item& b, const Vector& weights) {
  const std::uint8_t* first = a.codes;
  const std::uint8_t* second = b.codes;
  Matrix counts = Matrix::Zero(a.levels + 1, b.levels + 1);
  for (const double weight : weights) {
    counts(std::min<Index>(*first++, a.levels), std::min<Index>(*second++, b.levels)) += weight;
  }
  return counts.topLeftCorner(a.levels, b.levels);
}

/// The model's probabilities for every pair of levels, up to a factor for each pair of items.
class ExpectedPairs {
 public:
  ExpectedPairs(Model& model, const AllItems& items)
      : items_(items), cells_(items.tables().size()) {
    if (items.has_covariates()) {
      products_.setZero(items.levels(), items.levels());
      model.e_step([&](RowBlock& block) { add_rows(model.membership(), block); });
      return;
    }
    const Vector shares = model.shares();
    const RowBlock& block = model.e_step_at(0);
    roots_.resize(model.classes() * items.nodes(), items.levels());
    for (Index state = 0; state < roots_.rows(); ++state) {
      const Index k = state / items.nodes();
      const Index node = state % items.nodes();
      const double weight = shares[k] * items.node_weights()[node];
      roots_.row(state) = std::sqrt(weight) * items.level_probs(block, k, node);
      add_cells(block, k, node, Vector::Constant(1, weight));
    }
  }

  Matrix of(const AllItems::Item& a, const AllItems::Item& b) const {
    if (a.table == b.table) {
      const Matrix& ones = items_.tables()[a.table].levels_of_cells;
      const Matrix weighted =
          cells_[a.table].asDiagonal() * ones.middleCols(b.first_in_table, b.levels);
      return ones.middleCols(a.first_in_table, a.levels).transpose().lazyProduct(weighted);
    }
    if (items_.has_covariates())
      return products_.block(b.first_level, a.first_level, b.levels, a.levels).transpose();
    return roots_.middleCols(a.first_level, a.levels)
        .transpose()
        .lazyProduct(roots_.middleCols(b.first_level, b.levels));
  }

 private:
  void add_rows(const Membership& membership, const RowBlock& block) {
    for (Index k = 0; k < block.classes(); ++k) {
      for (Index node = 0; node < items_.nodes(); ++node) {
        const RowValues weights =
            block.weights() * membership.prior(block, k) * items_.node_weights()[node];
        Matrix probs = items_.level_probs(block, k, node);
        for (Index j = 0; j < items_.size(); ++j) {
          for (Index row = 0; row < block.rows(); ++row) {
            if (items_[j].codes[block.begin() + row] == kMissing)
              probs.row(row).segment(items_[j].first_level, items_[j].levels).setZero();
          }
        }
        add_outer_products(probs, weights, products_);
        add_cells(block, k, node, weights);
      }
    }
  }

  void add_cells(const RowBlock& block, Index k, Index node, const Vector& weights) {
    for (Index t = 0; t < length(cells_); ++t) {
      if (items_.tables()[t].items.size() == 1) continue;
      const Vector own = items_.cell_probs(block, t, k, node).transpose() * weights;
      cells_[t] = cells_[t].size() == 0 ? own : Vector(cells_[t] + own);
    }
  }

  const AllItems& items_;
  /// Without covariates: states by levels, each times the root of the state's probability.
  Matrix roots_;
  /// With them: the lower triangle, among those who answered both.
  Matrix products_;
  /// For each table of several items.
  std::vector<Vector> cells_;
};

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

PairFits pair_fits(Model& model) {
  Model merged(model.spec().collapsed(), model.parameters(), model.runner());
  const AllItems items(merged);
  const ExpectedPairs model_pairs(merged, items);
  const auto pairs = items.pairs();
  const Vector unknown = Vector::Constant(length(pairs), NAN);
  PairFits fits{unknown, unknown, unknown, unknown, unknown, unknown};
  model.runner().run(0, length(pairs), [&](Index at) {
    model.runner().check();
    const auto [a, b] = pairs[at];
    const Eigen::ArrayXXd observed = observed_table(items[a], items[b], merged.spec().weights());
    fits.people[at] = observed.sum();
    if (fits.people[at] == 0) return;
    Eigen::ArrayXXd expected = model_pairs.of(items[a], items[b]);
    expected *= fits.people[at] / expected.sum();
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
