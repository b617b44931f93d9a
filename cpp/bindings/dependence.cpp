#include "bindings/bindings.hpp"
#include "inference/pair_bootstrap.hpp"
#include "inference/pair_scores.hpp"
#include "inference/pair_tables.hpp"
#include "model/simulation.hpp"
#include "structures/loglinear.hpp"
#include "structures/ordered.hpp"
#include "structures/second_latent.hpp"
#include "structures/tied.hpp"

namespace jointlca {
namespace {

template <class Kind>
auto bind_structure(py::module_& module, const char* name) {
  return py::class_<Kind, Structure, std::shared_ptr<Kind>>(module, name);
}

}  // namespace

void bind_structures(py::module_& module) {
  const py::class_<Structure, std::shared_ptr<Structure>> base(module, "Structure");
  bind_structure<Loglinear>(module, "Loglinear")
      .def(py::init<Indices, Index, Matrix, Matrix, bool>());
  bind_structure<SecondLatent>(module, "SecondLatent")
      .def(py::init<Indices, Index, Indices, Index>());
  bind_structure<Tied>(module, "Tied").def(py::init<Indices, Index, Indices, Matrix>());
  bind_structure<Ordered>(module, "Ordered").def(py::init<Indices, Index>());

  py::class_<Structures>(module, "Structures")
      .def(py::init([](const std::vector<std::shared_ptr<Structure>>& pieces, Indices class_kinds) {
        require(std::count(pieces.begin(), pieces.end(), nullptr) == 0, "a structure is missing");
        return Structures{{pieces.begin(), pieces.end()}, std::move(class_kinds)};
      }));
}

void bind_pair_checks(py::module_& module) {
  module.def("pair_fits", on_model([](Model& model) {
               const PairFits fits = pair_fits(model);
               return std::tuple(fits.people, fits.g2, fits.x2, fits.observed_log_odds,
                                 fits.expected_log_odds, fits.log_odds_error);
             }));
  module.def("pair_scores", on_model<std::uint64_t>([](Model& model, std::uint64_t seed) {
               const PairScores scores = pair_scores(model, seed);
               return std::pair(scores.statistic, scores.df);
             }));
  module.def("bootstrap_pairs",
             on_model<Index, std::uint64_t, EmOptions>(
                 [](Model& model, Index replicates, std::uint64_t seed, const EmOptions& em) {
                   const PairBootstrap found = bootstrap_pairs(model, replicates, seed, em);
                   return std::pair(found.p_values, found.failed);
                 }));
  module.def("simulate",
             on_model<Index, std::uint64_t>([](Model& model, Index people, std::uint64_t seed) {
               require(people >= 1 && model.people() > 0, "there is nobody to simulate");
               Random random(seed, Purpose::kSimulation, 0);
               const Simulated drawn = simulate(
                   model, random.multinomial(static_cast<double>(people), *model.sample().counts),
                   random);
               return std::tuple(drawn.rows, drawn.classes, drawn.codes, drawn.readings);
             }));
}

}  // namespace jointlca
