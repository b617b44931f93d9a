#include "model/sample.hpp"

#include <cstring>

namespace jointlca {
namespace {

std::vector<std::uint64_t> hash_rows(const Codes& codes, const Matrix& membership) {
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15ULL;
  std::vector<std::uint64_t> hashes(codes.rows(), 0);
  for (Index j = 0; j < codes.cols(); ++j) {
    const std::uint8_t* column = codes.col(j).data();
    // Times 257, as a shift that vectorises.
    for (std::uint64_t& hash : hashes) hash += (hash << 8U) + *column++;
  }
  for (Index j = 0; j < membership.cols(); ++j) {
    const double* column = membership.col(j).data();
    for (std::uint64_t& hash : hashes) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, column++, sizeof bits);
      hash = (hash ^ (hash >> 32U) ^ bits) * kGoldenRatio;
    }
  }
  return hashes;
}

}  // namespace

void Sample::validate() const {
  require(answers && counts && membership, "the sample is incomplete");
  require(counts->size() == rows() && membership->rows() == rows(), "row counts differ");
  require(!readings || readings->features().rows() == rows(), "row counts differ");
  require(!design || design->rows() == rows(), "row counts differ");
  require(counts->allFinite() && (counts->array() >= 0).all(), "counts must be 0 or more");
  require(counts->sum() < 1e15, "the counts are too large");
  require(membership->cols() >= 1 && (membership->col(0).array() == 1).all(),
          "membership covariates must begin with a column of ones");
  require(membership->allFinite(), "membership covariates must be finite");
}

Sample Sample::without_covariates() const {
  if (membership->cols() == 1) return *this;
  return with_membership(share<Matrix>(Matrix::Ones(rows(), 1)));
}

Sample Sample::answers_alone() const {
  Sample result = without_covariates();
  result.readings = nullptr;
  return result;
}

Sample Sample::with_membership(Shared<Matrix> covariates) const {
  Sample result = *this;
  result.membership = std::move(covariates);
  return result;
}

Sample Sample::with_counts(Vector new_counts) const {
  Sample result = *this;
  result.counts = share(std::move(new_counts));
  return result;
}

Vector Sample::resampled_counts(Random& random) const {
  if (design) return counts->cwiseProduct(design->resample(random));
  return random.multinomial(counts->sum(), *counts);
}

Sample Sample::restricted_to(const Vector& included) const {
  return with_counts(counts->cwiseProduct(included));
}

Sample Sample::collapsed(double share_left) const {
  if (readings) return *this;
  const Codes& codes = answers->codes();
  const std::vector<std::uint64_t> hashes = hash_rows(codes, *membership);
  unsigned bits = 1;
  while ((std::size_t{1} << bits) < 2 * hashes.size()) ++bits;
  constexpr Index kEmpty = -1;
  Indices slots(std::size_t{1} << bits, kEmpty);
  Indices kept;
  std::vector<double> totals;
  const auto same = [&](Index a, Index b) {
    return hashes[a] == hashes[b] && codes.row(a) == codes.row(b) &&
           membership->row(a) == membership->row(b);
  };
  for (Index row = 0; row < rows(); ++row) {
    if ((*counts)[row] == 0) continue;
    std::size_t slot = hashes[row] >> (64 - bits);
    while (slots[slot] != kEmpty && !same(kept[slots[slot]], row)) {
      slot = (slot + 1) & (slots.size() - 1);
    }
    if (slots[slot] == kEmpty) {
      slots[slot] = length(kept);
      kept.push_back(row);
      totals.push_back(0);
    }
    totals[slots[slot]] += (*counts)[row];
  }
  if (static_cast<double>(kept.size()) >= share_left * static_cast<double>(rows())) return *this;
  Sample result = rows_at(kept, Vector::Map(totals.data(), length(totals)));
  result.design = nullptr;  // merged rows span clusters
  return result;
}

Sample Sample::rows_at(const Indices& kept, Vector new_counts) const {
  return {share(answers->with_codes(answers->codes()(kept, Eigen::placeholders::all))),
          share(std::move(new_counts)),
          share<Matrix>((*membership)(kept, Eigen::placeholders::all)),
          design ? share(design->rows_at(kept)) : nullptr,
          readings ? share(Readings(readings->values_at(kept))) : nullptr};
}

OutcomeData OutcomeData::rows_at(const Indices& kept) const {
  return {family,
          dispersion_by_class,
          y(kept),
          observed(kept),
          covariates(kept, Eigen::placeholders::all),
          varying,
          offset.size() > 0 ? Vector(offset(kept)) : offset,
          predictors};
}

void OutcomeData::validate(Index rows) const {
  require(family != nullptr, "the outcome needs a family");
  require(y.size() == rows && observed.size() == rows && covariates.rows() == rows,
          "row counts differ");
  require(y.allFinite() && covariates.allFinite(), "the outcome and covariates must be finite");
  require((observed.array() == 0 || observed.array() == 1).all(), "observed must be 0 or 1");
  require(varying >= 0 && varying <= covariates.cols(), "too many slopes vary");
  require(predictors == 1 || (family->has_levels && predictors > 1 && predictors < kMissing),
          "the family has other predictors");
  const bool has_baseline = family->nuisance == Nuisance::kBaseline;
  require(offset.allFinite() && (offset.size() == rows || (offset.size() == 0 && !has_baseline)),
          "the offset must be finite in every row");
  require(!has_baseline || (rows > 0 && offset.minCoeff() >= 0 &&
                            offset.maxCoeff() <= static_cast<double>(rows)),
          "times must be numbered from 0");
}

Index OutcomeData::dispersions(Index classes) const {
  if (family->nuisance != Nuisance::kSigma)
    return family->nuisance == Nuisance::kDispersion ? 1 : 0;
  return dispersion_by_class ? classes : 1;
}

}  // namespace jointlca
