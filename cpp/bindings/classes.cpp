#include "bindings/bindings.hpp"
#include "fit/starts.hpp"
#include "inference/classification_tables.hpp"
#include "inference/information.hpp"
#include "inference/pattern_fit.hpp"

namespace jointlca {
namespace {

/// Makes a function of a model into one of a sample and parameters, which Python can hold.
template <class Query>
auto on_model(Query query) {
  return [query](const Sample& sample, const Parameters& values, const Execution& execution) {
    return without_gil(execution, [&](Runner& runner) {
      Model model(sample, values, runner);
      return query(model);
    });
  };
}

}  // namespace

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
         EmOptions em, const std::optional<Parameters>& start, const Execution& execution) {
        return without_gil(execution, [&](Runner& runner) {
          return search_classes(sample, {classes, starts, most_starts, seed, em, start}, runner);
        });
      },
      "sample"_a, "classes"_a, "starts"_a, "most_starts"_a, "seed"_a, "em"_a, "start"_a,
      "execution"_a);

  py::class_<ClassificationTables>(module, "ClassificationTables")
      .def_readonly("by_assigned", &ClassificationTables::by_assigned)
      .def_readonly("by_true", &ClassificationTables::by_true);

  module.def(
      "classification_tables",
      [](const Sample& sample, const Parameters& values, Index folds, std::uint64_t seed,
         EmOptions em, const Execution& execution) {
        return without_gil(execution, [&](Runner& runner) {
          Model model(sample, values, runner);
          return classification_tables(model, folds, seed, em);
        });
      },
      "sample"_a, "parameters"_a, "folds"_a, "seed"_a, "em"_a, "execution"_a);

  const auto def_query = [&](const char* name, const auto& query) {
    module.def(name, on_model(query), "sample"_a, "parameters"_a, "execution"_a);
  };
  def_query("loglik", [](Model& model) { return model.e_step(); });
  def_query("shares", [](Model& model) { return model.shares(); });
  def_query("posterior", [](Model& model) { return model.posterior(); });
  def_query("total_entropy", [](Model& model) { return total_entropy(model); });
  def_query("pattern_fit", [](Model& model) { return pattern_fit(model); });
  def_query("covariance",
            [](Model& model) { return reported_covariance(model, Errors::kHessian); });
}

}  // namespace jointlca
