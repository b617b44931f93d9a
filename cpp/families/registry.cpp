#include "families/family.hpp"
#include "families/gaussian.hpp"
#include "families/logistic.hpp"

namespace jointlca {

const Family& family_named(std::string_view name) {
  if (name == "gaussian") return gaussian::kFamily;
  if (name == "logistic") return logistic::kFamily;
  throw std::invalid_argument("unknown family");
}

}  // namespace jointlca
