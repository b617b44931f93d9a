#include <iostream>

#include "check.hpp"

int main() {
  int passed = 0;
  int failed = 0;
  for (const auto& [name, test] : jointlca::testing::all_tests()) {
    try {
      test();
      ++passed;
    } catch (const std::exception& error) {
      std::cout << "FAILED " << name << ", " << error.what() << '\n';
      ++failed;
    }
  }
  std::cout << passed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
}
