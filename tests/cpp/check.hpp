// Just enough of a test runner that building the C++ tests needs nothing installed.
#pragma once

#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace jointlca::testing {

using Test = std::pair<const char*, void (*)()>;

inline std::vector<Test>& all_tests() {
  static std::vector<Test> tests;
  return tests;
}

inline bool add_test(const char* name, void (*test)()) noexcept {
  all_tests().emplace_back(name, test);
  return true;
}

inline void check(bool holds, const char* claim, int line) {
  if (!holds) throw std::logic_error("line " + std::to_string(line) + ": " + claim);
}

template <class Error>
bool throws(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error&) {
    return true;
  }
  return false;
}

}  // namespace jointlca::testing

#define CHECK(...) ::jointlca::testing::check((__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define TEST(name)                                                      \
  void name();                                                          \
  const bool name##_added = ::jointlca::testing::add_test(#name, name); \
  void name()
