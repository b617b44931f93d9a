#pragma once

#include "families/family.hpp"
#include "model/answers.hpp"
#include "model/design.hpp"
#include "model/readings.hpp"

namespace jointlca {

/// What a latent class model is fitted to. Copies are cheap.
struct Sample {
  Shared<Answers> answers;
  /// How many people each row stands for, or under a design its weight. A row with 0 is left out.
  Shared<Vector> counts;
  /// A column of ones, then the covariates that predict class, centred and scaled.
  Shared<Matrix> membership;
  /// Null unless the rows come from a complex survey.
  Shared<Design> design = nullptr;
  /// Null unless there are continuous indicators.
  Shared<Readings> readings = nullptr;

  Index rows() const { return answers->rows(); }
  void validate() const;
  Sample without_covariates() const;
  /// Without covariates or continuous indicators.
  Sample answers_alone() const;
  Sample with_membership(Shared<Matrix> covariates) const;
  Sample with_counts(Vector new_counts) const;
  /// The counts in one bootstrap replicate.
  Vector resampled_counts(Random& random) const;
  /// Keeps the rows where `included` is 1.
  Sample restricted_to(const Vector& included) const;
  /// These rows alone, with new counts.
  Sample rows_at(const Indices& kept, Vector new_counts) const;
  /// One row for each distinct combination of answers and covariates, in order of first appearance.
  /// Unless that leaves under `share_left` of the rows, they stay as they are.
  Sample collapsed(double share_left = 1) const;
};

/// An outcome and its covariates, for the rows of a sample.
struct OutcomeData {
  const Family* family = nullptr;
  bool dispersion_by_class = false;
  /// On a scale near 1, and finite even where it was not observed.
  Vector y;
  /// 1 where the outcome counts, else 0.
  Vector observed;
  /// Centred and scaled, with no column of ones.
  Matrix covariates;
  /// How many of the first covariates have a slope in each class.
  Index varying = 0;
  /// As in `OutcomeRows`, or as `Baseline` takes it. Empty for none.
  Vector offset = Vector();
  /// The number of linear predictors.
  Index predictors = 1;

  void validate(Index rows) const;
  OutcomeData rows_at(const Indices& kept) const;
  Index dispersions(Index classes) const;
  /// The length of `Parameters::outcome`.
  Index coefficients(Index classes) const {
    return (predictors * (((1 + varying) * classes) + covariates.cols() - varying)) +
           dispersions(classes);
  }
};

}  // namespace jointlca
