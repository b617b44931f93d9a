#include "estimators/bayes.hpp"

#include "bindings/bindings.hpp"

namespace jointlca {

void bind_bayes(py::module_& module) {
  using py::literals::operator""_a;

  py::class_<NormalPrior>(module, "NormalPrior")
      .def(py::init<Vector, Matrix>(), "mean"_a, "precision"_a);

  py::class_<Prior>(module, "Prior")
      .def(py::init<double, Vector, NormalPrior, NormalPrior, double, double>(), "shares"_a,
           "items"_a, "membership"_a, "outcome"_a, "precision_shape"_a, "precision_rate"_a);

  py::class_<ChainOptions>(module, "ChainOptions")
      .def(py::init<std::vector<Indices>, Index, Index, Index>(), "start_orders"_a, "burn_in"_a,
           "draws"_a, "thin"_a);

  py::class_<Draws>(module, "Draws")
      .def_readonly("values", &Draws::values)
      .def_readonly("mean_jumps", &Draws::mean_jumps)
      .def_readonly("switched", &Draws::switched);

  module.def("sample_posterior",
             released<const Study&, const Prior&, const ChainOptions&>(sample_posterior));
}

}  // namespace jointlca
