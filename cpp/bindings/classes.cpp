#include "bindings/bindings.hpp"
#include "fit/starts.hpp"
#include "inference/class_test.hpp"
#include "inference/classification_tables.hpp"
#include "inference/information.hpp"
#include "inference/pattern_fit.hpp"

namespace jointlca {

void bind_classes(py::module_& module) {
  using py::literals::operator""_a;

  py::class_<Climb>(module, "Climb")
      .def_readonly("loglik", &Climb::value)
      .def_readonly("iterations", &Climb::evaluations)
      .def_readonly("converged", &Climb::converged);

  py::class_<Search>(module, "Search")
      .def_readonly("parameters", &Search::parameters)
      .def_readonly("best", &Search::best)
      .def_readonly("starts", &Search::starts)
      .def_readonly("reached_best", &Search::reached_best);

  py::class_<Covariance>(module, "Covariance")
      .def_readonly("matrix", &Covariance::matrix)
      .def_readonly("flat", &Covariance::flat);

  py::class_<PatternFit>(module, "PatternFit")
      .def_readonly("g2", &PatternFit::g2)
      .def_readonly("x2", &PatternFit::x2)
      .def_readonly("people", &PatternFit::people);

  module.def(
      "search_classes",
      [](const Sample& sample, Index classes, Index starts, Index most_starts, std::uint64_t seed,
         EmOptions em, const std::optional<Parameters>& start, const Structures& structures,
         const Execution& execution) {
        return without_gil(execution, [&](Runner& runner) {
          return search_classes(
              sample, {classes, starts, most_starts, seed, em, start, share(structures)}, runner);
        });
      },
      "sample"_a, "classes"_a, "starts"_a, "most_starts"_a, "seed"_a, "em"_a, "start"_a,
      "structures"_a, "execution"_a);

  module.def("null_likelihood_ratios",
             on_model<Index, Index, std::uint64_t, EmOptions, Structures, Index>(
                 [](Model& model, Index classes, Index starts, std::uint64_t seed,
                    const EmOptions& em, const Structures& structures, Index replicates) {
                   return null_likelihood_ratios(
                       model, {classes, starts, starts, seed, em, std::nullopt, share(structures)},
                       replicates);
                 }));

  py::class_<ClassificationTables>(module, "ClassificationTables")
      .def_readonly("by_assigned", &ClassificationTables::by_assigned)
      .def_readonly("by_true", &ClassificationTables::by_true);

  module.def("classification_tables",
             on_model<Index, std::uint64_t, EmOptions>(classification_tables));

  module.def("loglik", on_model([](Model& model) { return model.e_step(); }));
  module.def("shares", on_model([](Model& model) { return model.shares(); }));
  module.def("posterior", on_model([](Model& model) { return model.posterior(); }));
  module.def("total_entropy", on_model([](Model& model) { return total_entropy(model); }));
  module.def("pattern_fit", on_model([](Model& model) { return pattern_fit(model); }));
  module.def("covariance",
             on_model([](Model& model) { return reported_covariance(model, Errors::kHessian); }));
}

}  // namespace jointlca
