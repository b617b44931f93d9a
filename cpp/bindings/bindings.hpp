#pragma once

#include <pybind11/eigen.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "model/model.hpp"

namespace jointlca {

namespace py = pybind11;

/// How to run one call: on how many threads, and whom to tell of its progress.
struct Execution {
  Index threads = 1;
  py::object progress;
};

/// Runs work(runner) without the GIL, taking it back briefly to handle Ctrl-C and report progress.
template <class Work>
auto without_gil(const Execution& execution, const Work& work) {
  const py::gil_scoped_release released;
  Runner runner(execution.threads, [&](Index done, Index total) {
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!execution.progress.is_none()) execution.progress(done, total);
  });
  return work(runner);
}

/// Makes work(arguments..., runner) into a function of those arguments and an `Execution`.
template <class... Argument, class Work>
auto released(Work work) {
  return [work](Argument... arguments, const Execution& execution) {
    return without_gil(execution, [&](Runner& runner) { return work(arguments..., runner); });
  };
}

/// Makes query(model, extras...) into a function of a sample and parameters, which Python can hold.
template <class... Extra, class Query>
auto on_model(Query query) {
  return [query](const Sample& sample, const Parameters& values, const Execution& execution,
                 Extra... extras) {
    return without_gil(execution, [&](Runner& runner) {
      Model model(sample, values, runner);
      return query(model, extras...);
    });
  };
}

void bind_structures(py::module_& module);
void bind_pair_checks(py::module_& module);
void bind_inputs(py::module_& module);
void bind_classes(py::module_& module);
void bind_estimators(py::module_& module);
void bind_bayes(py::module_& module);
void bind_transitions(py::module_& module);

}  // namespace jointlca
