cmake_minimum_required(VERSION 3.20)
project(jointlca LANGUAGES CXX)

option(JOINTLCA_PYTHON "Build the Python extension modules" OFF)
option(JOINTLCA_THIS_MACHINE "Build only for the instruction set that this machine runs" OFF)
option(JOINTLCA_TOOLS "Build the C++ tests and the benchmark" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
find_package(Threads REQUIRED)

file(GLOB core_sources CONFIGURE_DEPENDS cpp/numeric/*.cpp cpp/families/*.cpp cpp/data/*.cpp cpp/factors/*.cpp
     cpp/factors/structures/*.cpp cpp/latent/*.cpp cpp/model/*.cpp
     cpp/fit/*.cpp cpp/inference/*.cpp cpp/estimators/*.cpp)

# Eigen built with two instruction sets cannot share a binary, so each set gets a whole library of
# its own, and an extension module or a benchmark on top of that.
function(add_core suffix)
  set(core jointlca${suffix})
  add_library(${core} STATIC ${core_sources})
  target_include_directories(${core} PUBLIC cpp)
  target_include_directories(${core} SYSTEM PUBLIC cpp/third_party/eigen)
  target_link_libraries(${core} PUBLIC Threads::Threads)
  target_compile_options(${core} PUBLIC ${ARGN})
  # Look-up tables begin on a cache line.
  target_compile_definitions(${core} PUBLIC EIGEN_MAX_ALIGN_BYTES=64 EIGEN_MAX_STATIC_ALIGN_BYTES=32)
  if(NOT MSVC)
    target_compile_options(${core} PUBLIC -Wall -Wextra -Wshadow)
  endif()
  if(JOINTLCA_PYTHON)
    file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
    pybind11_add_module(_core${suffix} NO_EXTRAS ${binding_sources})
    target_compile_definitions(_core${suffix} PRIVATE JOINTLCA_MODULE=_core${suffix})
    target_link_libraries(_core${suffix} PRIVATE ${core})
    install(TARGETS _core${suffix} DESTINATION jointlca)
  endif()
  if(JOINTLCA_TOOLS)
    add_executable(jointlca_benchmark${suffix} bench/core_benchmark.cpp)
    target_link_libraries(jointlca_benchmark${suffix} PRIVATE ${core})
    file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
    list(FILTER test_sources EXCLUDE REGEX "/main.cpp$")
    add_executable(jointlca_tests${suffix} ${test_sources})
    target_link_libraries(jointlca_tests${suffix} PRIVATE ${core} jointlca_test_main)
    add_test(NAME core${suffix} COMMAND jointlca_tests${suffix})
  endif()
endfunction()

if(JOINTLCA_PYTHON)
  set(PYBIND11_FINDPYTHON ON)
  find_package(pybind11 CONFIG REQUIRED)
  pybind11_add_module(_cpu NO_EXTRAS cpp/bindings/cpu/module.cpp)
  install(TARGETS _cpu DESTINATION jointlca)
endif()

if(JOINTLCA_TOOLS)
  enable_testing()
  add_library(jointlca_test_main STATIC tests/cpp/main.cpp)
  target_include_directories(jointlca_test_main SYSTEM PUBLIC cpp/third_party)
endif()

# Ask the compiler, not the host: a cross or universal build may target ARM.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #ifndef __x86_64__
  #error
  #endif
  int main() { return __builtin_cpu_supports(\"avx2\"); }" JOINTLCA_AVX2)
if(JOINTLCA_AVX2 AND JOINTLCA_THIS_MACHINE)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("
    int main() { return !(__builtin_cpu_supports(\"avx2\") && __builtin_cpu_supports(\"fma\")); }"
    JOINTLCA_RUNS_AVX2)
  set(JOINTLCA_AVX2 ${JOINTLCA_RUNS_AVX2})
endif()
if(NOT (JOINTLCA_AVX2 AND JOINTLCA_THIS_MACHINE))
  add_core("")
endif()
if(JOINTLCA_AVX2)
  add_core(_avx2 -mavx2 -mfma)
  if(JOINTLCA_PYTHON)
    target_compile_definitions(_cpu PRIVATE JOINTLCA_HAS_AVX2_BUILD)
  endif()
endif()
