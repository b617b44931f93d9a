#include "data/survey_design.hpp"

#include <algorithm>
#include <utility>

namespace jointlca {

SurveyDesign::SurveyDesign(Indices cluster_of_row, Indices stratum_of_cluster)
    : cluster_of_row_(std::move(cluster_of_row)),
      stratum_of_cluster_(std::move(stratum_of_cluster)),
      rows_in_cluster_(stratum_of_cluster_.size(), 0) {
  const Index clusters = length(stratum_of_cluster_);
  require(clusters >= 2 && stratum_of_cluster_[0] == 0 && stratum_of_cluster_.back() < clusters &&
              std::is_sorted(stratum_of_cluster_.begin(), stratum_of_cluster_.end()),
          "clusters must be numbered stratum by stratum");
  clusters_in_stratum_.setZero(stratum_of_cluster_.back() + 1);
  for (const Index stratum : stratum_of_cluster_) ++clusters_in_stratum_[stratum];
  require(clusters_in_stratum_.minCoeff() >= 2, "each stratum needs two clusters");
  for (const Index cluster : cluster_of_row_) {
    require(cluster >= 0 && cluster < clusters, "unknown cluster");
    ++rows_in_cluster_[cluster];
  }
}

SurveyDesign SurveyDesign::rows_at(const Indices& kept) const {
  Indices clusters(kept.size());
  std::transform(kept.begin(), kept.end(), clusters.begin(),
                 [&](Index row) { return cluster_of(row); });
  return {std::move(clusters), stratum_of_cluster_};
}

Vector SurveyDesign::resample(Random& random) const {
  Vector factors(length(stratum_of_cluster_));
  for (Index stratum = 0, first = 0; stratum < strata(); ++stratum) {
    const auto size = static_cast<Index>(clusters_in(stratum));
    factors.segment(first, size) =
        inflation(stratum) * random.multinomial(clusters_in(stratum) - 1, Vector::Ones(size));
    first += size;
  }
  return factors(cluster_of_row_);
}

}  // namespace jointlca
