#include "bindings/bindings.hpp"
#include "estimators/bootstrap.hpp"
#include "estimators/classification.hpp"
#include "estimators/drift.hpp"
#include "estimators/dropout.hpp"

namespace jointlca {

void bind_estimators(py::module_& module) {
  py::class_<Estimate>(module, "Estimate")
      .def_readonly("parameters", &Estimate::parameters)
      .def_readonly("loglik", &Estimate::loglik)
      .def_readonly("covariance", &Estimate::covariance)
      .def_readonly("df", &Estimate::df)
      .def_readonly("pooled", &Estimate::pooled)
      .def_readonly("between", &Estimate::between);

  py::class_<Drift>(module, "Drift")
      .def_readonly("statistic", &Drift::statistic)
      .def_readonly("moved", &Drift::moved)
      .def_readonly("shares", &Drift::shares)
      .def_readonly("share_changes", &Drift::share_changes);

  module.def("estimate",
             released<const Study&, const std::string&, bool>(
                 [](const Study& study, const std::string& method, bool robust, Runner& runner) {
                   return estimator_named(method)(
                       study, robust ? Errors::kSandwich : Errors::kHessian, runner);
                 }));

  py::class_<Replicates>(module, "Replicates")
      .def_readonly("values", &Replicates::values)
      .def_readonly("flat", &Replicates::flat)
      .def_readonly("escapes", &Replicates::escapes);

  py::class_<Bootstrap>(module, "Bootstrap")
      .def_readonly("by_estimator", &Bootstrap::by_estimator)
      .def_readonly("drift", &Bootstrap::drift);

  using Names = std::vector<std::string>;
  module.def("bootstrap",
             released<const Study&, const Names&, Index, const std::optional<Parameters>&>(
                 [](Study study, const Names& methods, Index replicates,
                    const std::optional<Parameters>& joint_fit, Runner& runner) {
                   study.nearby_fit = joint_fit;
                   std::vector<Estimator> estimators(methods.size());
                   std::transform(methods.begin(), methods.end(), estimators.begin(),
                                  estimator_named);
                   return bootstrap(study, estimators, replicates, runner);
                 }));

  module.def("drift_of", released<const Study&, const Parameters&>(drift_of));
  module.def("drift_from_covariates", released<const Study&>(drift_from_covariates));
  module.def("dropout_statistic", released<const Study&>(dropout_statistic));
  module.def("has_own_shares", released<const Study&>([](const Study& study, Runner& runner) {
               return Classification(study, study.outcome->observed, runner).has_own_shares();
             }));
  module.def("joint_posterior",
             released<const Study&, const Parameters&>(
                 [](const Study& study, const Parameters& fitted, Runner& runner) {
                   return Model(study.outcome_sample(), fitted, runner, study.outcome).posterior();
                 }));
  module.def("cumulative_hazard", [](const Study& study, const Parameters& fitted) {
    const Outcome outcome(study.outcome, study.sample, fitted);
    return outcome.baseline() ? outcome.baseline()->cumulative() : Vector();
  });
}

}  // namespace jointlca
