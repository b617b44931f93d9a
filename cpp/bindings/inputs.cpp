#include "bindings/bindings.hpp"
#include "estimators/study.hpp"
#include "model/score_variance.hpp"

namespace jointlca {

void bind_inputs(py::module_& module) {
  using py::literals::operator""_a;

  py::class_<Execution>(module, "Execution")
      .def(py::init<Index, py::object, py::object>(), "threads"_a, "progress"_a,
           "delegate"_a = py::none());

  py::class_<EmOptions>(module, "EmOptions")
      .def(py::init<double, Index>(), "tolerance"_a, "max_iterations"_a);

  py::class_<Parameters>(module, "Parameters")
      .def(py::init([](Matrix membership, Matrix item_probs, Vector intercepts, Vector slopes,
                       Vector log_dispersions, Structures structures, Vector structured,
                       Matrix means, Matrix log_spreads, Vector baseline) {
             return Parameters{std::move(membership),      std::move(item_probs),
                               std::move(intercepts),      std::move(slopes),
                               std::move(log_dispersions), share(std::move(structures)),
                               std::move(structured),      std::move(means),
                               std::move(log_spreads),     std::move(baseline)};
           }),
           "membership"_a, "item_probs"_a, "intercepts"_a, "slopes"_a, "log_dispersions"_a,
           "structures"_a, "structured"_a, "means"_a = Matrix(), "log_spreads"_a = Matrix(),
           "baseline"_a = Vector())
      .def_readonly("means", &Parameters::means)
      .def_readonly("log_spreads", &Parameters::log_spreads)
      .def_readonly("baseline", &Parameters::baseline)
      .def_readonly("structured", &Parameters::structured)
      .def("reported_items", &Parameters::reported_items)
      .def_readonly("membership", &Parameters::membership)
      .def_readonly("item_probs", &Parameters::item_probs)
      .def_readonly("intercepts", &Parameters::intercepts)
      .def_readonly("slopes", &Parameters::slopes)
      .def_readonly("log_dispersions", &Parameters::log_dispersions);

  py::class_<Design>(module, "Design").def(py::init<Indices, Indices>());

  // Without noconvert, a code of 1.7 or NaN would quietly become a level.
  py::class_<Sample>(module, "Sample")
      .def(py::init([](Codes codes, const Indices& levels, const std::vector<Indices>& tables,
                       Vector counts, Matrix membership, std::optional<Design> design,
                       const std::optional<Matrix>& readings) {
             Sample sample{share(Answers(std::move(codes), levels, tables)),
                           share(std::move(counts)), share(std::move(membership)),
                           design ? share(std::move(*design)) : nullptr,
                           readings ? share(Readings(*readings)) : nullptr};
             sample.validate();
             return sample;
           }),
           "codes"_a.noconvert(), "levels"_a, "tables"_a, "counts"_a, "membership"_a,
           "design"_a = py::none(), "readings"_a = py::none())
      .def("variance_of_totals", variance_of_totals);

  py::class_<OutcomeData, std::shared_ptr<OutcomeData>>(module, "OutcomeData")
      .def(py::init([](std::string_view family, bool dispersion_by_class, Vector y, Vector observed,
                       Matrix covariates, Index varying, Vector offset, Index predictors) {
             return OutcomeData{&family_named(family), dispersion_by_class,
                                std::move(y),          std::move(observed),
                                std::move(covariates), varying,
                                std::move(offset),     predictors};
           }),
           "family"_a, "dispersion_by_class"_a, "y"_a, "observed"_a, "covariates"_a,
           "varying"_a = 0, "offset"_a = Vector(), "predictors"_a = 1);

  py::class_<Study>(module, "Study")
      .def(py::init([](Sample sample, Parameters classes, Vector complete, Matrix membership,
                       const std::shared_ptr<OutcomeData>& outcome, EmOptions em,
                       std::uint64_t seed, Index imputations, Matrix given_items) {
             Study study{std::move(sample),
                         std::move(classes),
                         share(std::move(complete)),
                         share(std::move(membership)),
                         outcome,
                         em,
                         seed,
                         imputations,
                         std::nullopt,
                         std::move(given_items)};
             study.validate();
             return study;
           }),
           "sample"_a, "classes"_a, "complete"_a, "membership"_a, "outcome"_a, "em"_a, "seed"_a,
           "imputations"_a, "given_items"_a = Matrix())
      .def("with_outcome", [](Study study, const std::shared_ptr<OutcomeData>& outcome) {
        study.outcome = outcome;
        study.validate();
        return study;
      });
}

}  // namespace jointlca
