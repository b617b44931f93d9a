#include "bindings/bindings.hpp"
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

}  // namespace jointlca
