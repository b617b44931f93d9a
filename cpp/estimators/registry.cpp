#include "estimators/bch.hpp"
#include "estimators/joint.hpp"
#include "estimators/modal.hpp"
#include "estimators/two_step.hpp"

namespace jointlca {

Estimator estimator_named(std::string_view name) {
  if (name == "joint") return estimate_joint;
  if (name == "modal") return estimate_modal;
  if (name == "bch") return estimate_bch;
  if (name == "two_step") return estimate_two_step;
  throw std::invalid_argument("unknown method");
}

}  // namespace jointlca
