#pragma once

#include "inference/information.hpp"

namespace jointlca {

/// What users see of some factors. A name in the layout is that of a factor, a dot, and a block's.
struct Report {
  Vector values;
  Layout layout;
  Covariance covariance;
};

Vector reported_values(const Model& model, const Indices& factors);
Layout reported_layout(const Model& model, const Indices& factors);
/// The derivatives of those values in the same factors' free parameters.
SparseRows reported_jacobian(const Model& model, const Indices& factors);

/// From the covariance of these factors' free parameters, by the delta method.
Report report(const Model& model, const Indices& factors, const Covariance& free);
/// Of the free factors at their maximum.
Report report(Model& model, Errors errors);

}  // namespace jointlca
