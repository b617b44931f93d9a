#include "estimators/bch.hpp"
#include "estimators/imputation.hpp"
#include "estimators/joint.hpp"
#include "estimators/modal.hpp"
#include "estimators/three_step.hpp"
#include "estimators/two_step.hpp"

namespace jointlca {

Estimator estimator_named(std::string_view name) {
  if (name == "joint") return estimate_joint;
  if (name == "modal") return estimate_modal;
  if (name == "bch") return estimate_bch;
  if (name == "two_step") return estimate_two_step;
  if (name == "three_step") return estimate_three_step;
  if (name == "imputation") return estimate_imputation;
  if (name == "entropy") return estimate_entropy;
  throw std::invalid_argument("unknown method");
}

}  // namespace jointlca
