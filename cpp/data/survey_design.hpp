#pragma once

#include "numeric/random.hpp"

namespace jointlca {

/// How a survey's rows were drawn: clusters, with replacement, within strata. Without clusters each
/// row is its own. Clusters with no row in use still count, so a subgroup gets the right variance.
class SurveyDesign {
 public:
  SurveyDesign(Indices cluster_of_row, Indices stratum_of_cluster);

  Index rows() const { return length(cluster_of_row_); }
  Index strata() const { return length(clusters_in_stratum_); }
  Index cluster_of(Index row) const { return cluster_of_row_[row]; }
  Index stratum_of(Index cluster) const { return stratum_of_cluster_[cluster]; }
  Index rows_in(Index cluster) const { return rows_in_cluster_[cluster]; }
  double clusters_in(Index stratum) const { return clusters_in_stratum_[stratum]; }
  /// m / (m - 1), for a stratum of m clusters.
  double inflation(Index stratum) const {
    return clusters_in(stratum) / (clusters_in(stratum) - 1);
  }

  SurveyDesign rows_at(const Indices& kept) const;
  /// What to multiply each row's weight by in one bootstrap replicate: m - 1 of each stratum's m
  /// clusters are drawn, and scaled up (Rao and Wu 1988).
  Vector resample(Random& random) const;

 private:
  Indices cluster_of_row_;
  Indices stratum_of_cluster_;
  Indices rows_in_cluster_;
  Vector clusters_in_stratum_;
};

}  // namespace jointlca
