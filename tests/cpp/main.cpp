#include <iostream>
#include <string_view>

#include "check.hpp"

// An argument leaves out the tests whose names contain it.
int main(int argc, char** argv) {
  int passed = 0;
  int failed = 0;
  for (const auto& [name, test] : jointlca::testing::all_tests()) {
    if (argc > 1 && std::string_view(name).find(argv[1]) != std::string_view::npos) continue;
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
