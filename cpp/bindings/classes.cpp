#include "bindings/bindings.hpp"
#include "fit/starts.hpp"
#include "inference/class_test.hpp"
#include "inference/classification_tables.hpp"
#include "inference/information.hpp"
#include "inference/pattern_fit.hpp"
#include "model/simulation.hpp"

namespace jointlca {

void bind_classes(py::module_& module) {
  py::class_<Climb>(module, "Climb")
      .def_readonly("loglik", &Climb::value)
      .def_readonly("iterations", &Climb::evaluations)
      .def_readonly("converged", &Climb::converged);

  py::class_<Starts>(module, "Starts")
      .def_readonly("best", &Starts::best)
      .def_readonly("starts", &Starts::starts)
      .def_readonly("reached_best", &Starts::reached_best)
      .def_readonly("settled", &Starts::settled);
  py::class_<Search, Starts>(module, "Search").def_readonly("parameters", &Search::parameters);

  py::class_<SearchOptions>(module, "SearchOptions")
      .def(py::init([](Index classes, Index starts, Index most_starts, std::uint64_t seed,
                       EmOptions em, const std::optional<Parameters>& start,
                       const Structures& structures, bool spreads_by_class) {
        return SearchOptions{classes, starts, most_starts,       seed,
                             em,      start,  share(structures), spreads_by_class};
      }));

  py::class_<Covariance>(module, "Covariance")
      .def_readonly("matrix", &Covariance::matrix)
      .def_readonly("flat", &Covariance::flat);

  py::class_<PatternFit>(module, "PatternFit")
      .def_readonly("g2", &PatternFit::g2)
      .def_readonly("x2", &PatternFit::x2)
      .def_readonly("people", &PatternFit::people);

  module.def("search_classes", released<const Sample&, const SearchOptions&>(search_classes));
  module.def("null_likelihood_ratios", on_model<SearchOptions, Index>(null_likelihood_ratios));
  module.def("refit_shares", on_model<EmOptions>([](Model& model, const EmOptions& em) {
               model.hold_indicators();
               const double loglik = refit_or_throw(model, em);
               return std::pair(model.parameters(), loglik);
             }));

  py::class_<ClassificationTables>(module, "ClassificationTables")
      .def_readonly("by_assigned", &ClassificationTables::by_assigned)
      .def_readonly("by_true", &ClassificationTables::by_true);

  module.def("classification_tables",
             on_model<Index, std::uint64_t, EmOptions>(classification_tables));

  module.def("simulate",
             on_model<Index, std::uint64_t>([](Model& model, Index people, std::uint64_t seed) {
               require(people >= 1 && model.people() > 0, "there is nobody to simulate");
               Random random(seed, Purpose::kSimulation, 0);
               const Simulated drawn = simulate(
                   model, random.multinomial(static_cast<double>(people), *model.sample().counts),
                   random);
               return std::tuple(drawn.rows, drawn.classes, drawn.codes, drawn.readings);
             }));
  module.def("design_effect", on_model(design_effect));
  module.def("loglik", on_model([](Model& model) { return model.e_step(); }));
  module.def("shares", on_model([](Model& model) { return model.shares(); }));
  module.def("posterior", on_model([](Model& model) { return model.posterior(); }));
  module.def("total_entropy", on_model([](Model& model) { return total_entropy(model); }));
  module.def("pattern_fit", on_model([](Model& model) { return pattern_fit(model); }));
  module.def("covariance",
             on_model([](Model& model) { return reported_covariance(model, Errors::kHessian); }));
}

}  // namespace jointlca
