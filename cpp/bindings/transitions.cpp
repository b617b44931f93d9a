#include "bindings/bindings.hpp"
#include "transitions/transition_fit.hpp"

namespace jointlca {

void bind_transitions(py::module_& module) {
  py::class_<Panel>(module, "Panel").def(py::init([](Sample stacked, Matrix initial) {
    Panel panel{std::move(stacked), share(std::move(initial))};
    panel.validate();
    return panel;
  }));

  py::class_<ChainParameters>(module, "ChainParameters")
      .def(py::init<Matrix, std::vector<Matrix>, std::vector<Matrix>>())
      .def_readonly("initial", &ChainParameters::initial)
      .def_readonly("moves", &ChainParameters::moves)
      .def_readonly("item_probs", &ChainParameters::item_probs);

  py::class_<ChainSearch, Starts>(module, "ChainSearch")
      .def_readonly("parameters", &ChainSearch::parameters);

  module.def(
      "search_chains",
      released<const Panel&, const ChainParameters&, bool, const SearchOptions&>(search_chains));
  module.def("chain_estimates", released<const Panel&, const ChainParameters&>(chain_estimates));
  module.def("smoothed", released<const Panel&, const ChainParameters&>(
                             [](const Panel& panel, const ChainParameters& values, Runner& runner) {
                               Chain::Smoothed found = Chain(panel, values, runner).smoothed();
                               return std::pair(std::move(found.posterior), std::move(found.flows));
                             }));
}

}  // namespace jointlca
