#include "factors/outcome_data.hpp"

#include "factors/outcome.hpp"

namespace jointlca {

OutcomeData::OutcomeData(OutcomeColumns columns) : OutcomeColumns(std::move(columns)) {
  const Index size = y.size();
  require(family != nullptr, "the outcome needs a family");
  require(observed.size() == size && covariates.rows() == size, "row counts differ");
  require(y.allFinite() && covariates.allFinite(), "the outcome and covariates must be finite");
  require((observed.array() == 0 || observed.array() == 1).all(), "observed must be 0 or 1");
  require(varying >= 0 && varying <= covariates.cols(), "too many slopes vary");
  require(predictors == 1 || (family->has_levels && predictors > 1 && predictors < kMissing),
          "the family has other predictors");
  const bool has_baseline = family->nuisance == Nuisance::kBaseline;
  require(offset.allFinite() && (offset.size() == size || (offset.size() == 0 && !has_baseline)),
          "the offset must be finite in every row");
  require(!has_baseline || (size > 0 && offset.minCoeff() >= 0 && offset.maxCoeff() < 1e9),
          "times must be numbered from 0");
}

OutcomeColumns OutcomeData::columns_at(const Indices& kept) const {
  return {family,
          dispersion_by_class,
          y(kept),
          observed(kept),
          covariates(kept, kAll),
          varying,
          offset.size() > 0 ? Vector(offset(kept)) : offset,
          predictors};
}

Index OutcomeData::dispersions(Index classes) const {
  if (family->nuisance != Nuisance::kSigma)
    return family->nuisance == Nuisance::kDispersion ? 1 : 0;
  return dispersion_by_class ? classes : 1;
}

void OutcomeData::add_keys(RowKeys& keys) const {
  for (const Vector* column : {&y, &observed, &offset}) keys.add_numbers(*column);
  keys.add_numbers(covariates);
}

std::unique_ptr<Factor> OutcomeData::make(Index classes, const Units& units,
                                          const Blocks& values) const {
  require(rows() == units.size(), "an outcome needs one row for each unit");
  return std::make_unique<Outcome>(shared(this), classes, units, values);
}

}  // namespace jointlca
