#pragma once

#include <map>

#include "estimators/study.hpp"

namespace jointlca {

struct Replicates {
  /// What the study's target reports, a column per replicate; NaN where the fit failed.
  Matrix values;
  /// The directions that the data left unbounded, for the replicates that have any.
  std::map<Index, Matrix> flat;
  /// For those, the way that the fit was running off to infinity; 0 if it merely had no data.
  std::map<Index, Vector> escapes;
};

struct Bootstrap {
  std::vector<Replicates> by_estimator;
  /// Each replicate's drift statistic, if the joint estimator is among them; otherwise NaN.
  Vector drift;
};

/// A replicate resamples people or clusters, refits the classes from the fitted ones, aligns them,
/// and runs each estimator.
Job bootstrap_job(const Study& study, const std::vector<Estimator>& estimators, Runner& runner);

Bootstrap bootstrap(const Study& study, const std::vector<Estimator>& estimators, Index replicates,
                    Runner& runner);

}  // namespace jointlca
