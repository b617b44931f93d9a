#include "bindings/bindings.hpp"
#include "estimators/bootstrap.hpp"
#include "estimators/drift.hpp"

namespace jointlca {

void bind_estimators(py::module_& module) {
  using py::literals::operator""_a;

  py::class_<Estimate>(module, "Estimate")
      .def_readonly("parameters", &Estimate::parameters)
      .def_readonly("loglik", &Estimate::loglik)
      .def_readonly("covariance", &Estimate::covariance)
      .def_readonly("df", &Estimate::df)
      .def_readonly("pooled", &Estimate::pooled)
      .def_readonly("between", &Estimate::between);

  py::class_<Drift>(module, "Drift")
      .def_readonly("statistic", &Drift::statistic)
      .def_readonly("moved", &Drift::moved);

  module.def(
      "estimate",
      [](const Study& study, const std::string& method, bool robust, const Execution& execution) {
        return without_gil(execution, [&](Runner& runner) {
          return estimator_named(method)(study, robust ? Errors::kSandwich : Errors::kHessian,
                                         runner);
        });
      },
      "study"_a, "method"_a, "robust"_a, "execution"_a);

  py::class_<Replicates>(module, "Replicates")
      .def_readonly("values", &Replicates::values)
      .def_readonly("flat", &Replicates::flat);

  py::class_<Bootstrap>(module, "Bootstrap")
      .def_readonly("by_estimator", &Bootstrap::by_estimator)
      .def_readonly("drift", &Bootstrap::drift);

  module.def(
      "bootstrap",
      [](Study study, const std::vector<std::string>& methods, Index replicates,
         const std::optional<Parameters>& joint_fit, const Execution& execution) {
        study.nearby_fit = joint_fit;
        std::vector<Estimator> estimators(methods.size());
        std::transform(methods.begin(), methods.end(), estimators.begin(), estimator_named);
        return without_gil(execution, [&](Runner& runner) {
          return bootstrap(study, estimators, replicates, runner);
        });
      },
      "study"_a, "methods"_a, "replicates"_a, "joint_fit"_a, "execution"_a);

  module.def(
      "drift_of",
      [](const Study& study, const Parameters& fitted, const Execution& execution) {
        return without_gil(execution,
                           [&](Runner& runner) { return drift_of(study, fitted, runner); });
      },
      "study"_a, "fitted"_a, "execution"_a);

  module.def(
      "drift_from_covariates",
      [](const Study& study, const Execution& execution) {
        return without_gil(execution,
                           [&](Runner& runner) { return drift_from_covariates(study, runner); });
      },
      "study"_a, "execution"_a);

  module.def("design_effect", [](const Study& study, const Execution& execution) {
    return without_gil(execution,
                       [&](Runner& runner) { return study.first_step(runner).design_effect; });
  });

  module.def(
      "joint_posterior",
      [](const Study& study, const Parameters& fitted, const Execution& execution) {
        return without_gil(execution, [&](Runner& runner) {
          return Model(study.outcome_sample(), fitted, runner, study.outcome).posterior();
        });
      },
      "study"_a, "fitted"_a, "execution"_a);
}

}  // namespace jointlca
