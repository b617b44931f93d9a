// Expected outcomes, averaged over the classes or over the covariates.
#pragma once

#include "data/units.hpp"
#include "inference/fitted_outcome.hpp"

namespace jointlca {

/// Rows by parts, for people with these probabilities of each class. For a survival time it is the
/// risk by the time in the offset.
Matrix expected_outcomes(const FittedOutcome& outcome, const Matrix& covariates,
                         const Vector& offset, const Matrix& posterior, Runner& runner);

/// The mean outcome if everyone were in one class, with an offset of 0.
struct StandardisedMeans {
  /// Parts by classes.
  Matrix means;
  /// For each class, parts by its coefficients, predictor by predictor.
  std::vector<Matrix> gradients;
  /// For each part, between the classes: what comes from which covariates a survey happened to
  /// draw. Without a design the covariates count as fixed, and it is 0.
  std::vector<Matrix> covariances;
};

/// Over the units where `included` is 1.
StandardisedMeans standardised_means(const FittedOutcome& outcome, const Matrix& covariates,
                                     const Units& units, const Vector& included, Runner& runner);

/// Times by classes: the weighted share still without an event, if everyone were in that class.
/// The `times` are coded as offsets are.
Matrix standardised_survival(const FittedOutcome& outcome, const Matrix& covariates,
                             const Vector& weights, const Vector& times, Runner& runner);

}  // namespace jointlca
