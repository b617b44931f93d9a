// Asks the processor which build of the core it can run, before either build is loaded.
#include <pybind11/pybind11.h>

// NOLINTNEXTLINE: pybind11's macro does not follow our rules
PYBIND11_MODULE(_cpu, module) {
#ifdef JOINTLCA_HAS_AVX2_BUILD
  module.attr("runs_avx2") = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
  module.attr("runs_avx2") = false;
#endif
}
