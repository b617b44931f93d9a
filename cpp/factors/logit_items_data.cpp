#include "factors/logit_items_data.hpp"

#include <algorithm>
#include <set>

#include "factors/logit_items.hpp"

namespace jointlca {
namespace {

/// The normal has about 2e-9 of its mass beyond this.
constexpr double kFurthestNode = 6;
constexpr Index kMostDistinct = 1024;

}  // namespace

LogitItemsData::LogitItemsData(Shared<Answers> answers, Indices items, Matrix covariates,
                               LogitForm form)
    : CategoricalData(std::move(answers), std::move(items)),
      covariates_(std::move(covariates)),
      form_(std::move(form)) {
  const std::vector<Answers::Table>& tables = this->answers()->tables();
  require(covariates_.rows() == rows() && covariates_.allFinite(),
          "covariates must be finite in every row");
  require(
      form_.effects.size() == this->items().size() && form_.associations.size() == tables.size(),
      "each item needs its effects, and each table its associations");
  for (const ItemEffects& each : form_.effects) {
    require(each.loading < length(form_.effects), "there are more loadings than items");
    loadings_ = std::max(loadings_, each.loading + 1);
  }
  require(loadings_ > 0 ? form_.nodes >= 3 && form_.nodes <= 1000 : form_.nodes == 1,
          "a trait needs 3 to 1,000 nodes");
  const Index count = loadings_ > 0 ? (form_.nodes + kNodeLanes - 1) / kNodeLanes * kNodeLanes : 1;
  // With few nodes, the gaps between them would cost more than the tails that they leave out.
  const double reach = std::min(kFurthestNode, 1.2 * std::sqrt(static_cast<double>(count)));
  nodes_ = Vector::LinSpaced(count, -reach, reach);
  node_weights_ = (-nodes_.array().square() / 2).exp();
  node_weights_ /= node_weights_.sum();
  for (Index t = 0; t < length(tables); ++t) {
    const Matrix& design = form_.associations[t].design;
    require(design.size() == 0 || (design.rows() == tables[t].cells && design.allFinite()),
            "a design needs a row per cell");
    of_tables_.push_back(covariates_of(tables[t]));
  }
}

Shared<LogitItemsData::TableCovariates> LogitItemsData::covariates_of(
    const Answers::Table& table) const {
  std::set<Index> used;
  for (const Index j : table.items) {
    const ItemEffects& own = form_.effects[j];
    std::set<Index> columns(own.common.begin(), own.common.end());
    columns.insert(own.by_class.begin(), own.by_class.end());
    require(columns.size() == own.common.size() + own.by_class.size(), "an effect is listed twice");
    used.merge(columns);
  }
  TableCovariates found{{used.begin(), used.end()}, {}, {}};
  for (const auto& earlier : of_tables_) {
    if (earlier->columns == found.columns) return earlier;
  }
  RowKeys keys(rows());
  for (const Index column : found.columns) {
    require(column >= 0 && column < covariates_.cols(), "unknown covariate");
    keys.add(covariates_.col(column).data(), rows());
  }
  RowKeys::Distinct kinds = keys.distinct(Vector::Ones(rows()));
  if (length(kinds.rows) <= std::clamp<Index>(rows() / 2, 1, kMostDistinct)) {
    found.distinct = covariates_(kinds.rows, found.columns);
    found.of_row = std::move(kinds.of_row);
  }
  return share(std::move(found));
}

Shared<FactorData> LogitItemsData::with_rows_of(const Shared<FactorData>& other) const {
  const auto& source = dynamic_cast<const LogitItemsData&>(*other);
  return share(LogitItemsData(source.answers(), items(), source.covariates_, form_));
}

std::unique_ptr<Factor> LogitItemsData::make(Index classes, const Units& /*units*/,
                                             const Blocks& values) const {
  return std::make_unique<LogitItems>(shared(this), classes, values);
}

}  // namespace jointlca
