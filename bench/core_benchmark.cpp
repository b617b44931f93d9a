// Times the core alone: jointlca_benchmark DATA.csv CLASSES [THREADS]
//
// DATA.csv has a header and numbers only, as bench/workloads.py writes it. The columns whose names
// begin with z are the items, coded from 1.
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

#include "fit/starts.hpp"

namespace jointlca {
namespace {

Sample read_sample(const std::string& path) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
  std::vector<bool> is_item;
  std::string field;
  for (std::istringstream header(line); std::getline(header, field, ',');) {
    is_item.push_back(field.rfind('z', 0) == 0);
  }
  const Index items = std::count(is_item.begin(), is_item.end(), true);
  require(items > 0, "no column name begins with z");

  std::vector<std::uint8_t> answers;
  Indices levels(items, 1);
  while (std::getline(file, line)) {
    std::istringstream fields(line + ",");  // so that an empty last field is read
    for (const bool wanted : is_item) {
      require(static_cast<bool>(std::getline(fields, field, ',')), "a row is too short");
      if (!wanted) continue;
      const Index level = field.empty() ? 0 : std::stoi(field);
      require(level >= 0 && level <= kMissing, "items must be coded 1 to 255");
      Index& most = levels[length(answers) % items];
      most = std::max(most, level);
      answers.push_back(level == 0 ? kMissing : static_cast<std::uint8_t>(level - 1));
    }
  }
  const Index rows = length(answers) / items;
  using ByRow = Eigen::Matrix<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  return {share(Answers(ByRow::Map(answers.data(), rows, items), levels)),
          share<Vector>(Vector::Ones(rows)), share<Matrix>(Matrix::Ones(rows, 1))};
}

/// The least time of a few runs, in seconds.
double least_seconds(const std::function<void()>& work) {
  double least = INFINITY;
  for (double spent = 0; spent < 0.5;) {
    const auto begin = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begin;
    least = std::min(least, taken.count());
    spent += taken.count();
  }
  return least;
}

void benchmark(const std::vector<std::string>& arguments) {
  require(arguments.size() >= 2, "usage: jointlca_benchmark DATA.csv CLASSES [THREADS]");
  const Sample sample = read_sample(arguments[0]);
  Runner runner(arguments.size() > 2 ? std::stoi(arguments[2]) : 1);
  SearchOptions options;
  options.classes = std::stoi(arguments[1]);
  options.most_starts = options.starts;

  Search search;
  const double seconds = least_seconds([&] { search = search_classes(sample, options, runner); });
  Index passes = 0;
  for (const Climb& start : search.starts) passes += start.evaluations;
  std::cout.precision(12);
  std::cout << R"({"seconds": )" << seconds << R"(, "loglik": )" << search.best.value
            << R"(, "passes": )" << passes << R"(, "starts_at_best": )"
            << std::count(search.reached_best.begin(), search.reached_best.end(), true) << "}\n";
}

}  // namespace
}  // namespace jointlca

int main(int argc, char** argv) {
  try {
    jointlca::benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
