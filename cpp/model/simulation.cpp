#include "model/simulation.hpp"

namespace jointlca {
namespace {

template <class Chances>
Index pick(const Chances& chances, Random& random) {
  double left = random.uniform();
  Index at = 0;
  for (Index before = 0; before + 1 < chances.size(); ++before) {
    left -= chances[before];
    at += left > 0 ? 1 : 0;
  }
  return at;
}

}  // namespace

Simulated simulate(Model& model, const Vector& wanted, Random& random) {
  Simulated drawn;
  RowBlock block(model.classes());
  Eigen::ArrayXXd priors(kBlockRows, model.classes());
  for_each_block(block, wanted, model.runner(), [&] {
    model.membership().add_density(block);
    for (Index k = 0; k < model.classes(); ++k)
      priors.col(k).head(block.rows()) = model.membership().prior(block, k);
    for (Index row = 0; row < block.rows(); ++row) {
      for (auto left = static_cast<Index>(block.counts()[row]); left > 0; --left) {
        drawn.rows.push_back(block.begin() + row);
        drawn.classes.push_back(pick(priors.row(row), random));
      }
    }
  });

  const Answers& answers = *model.sample().answers;
  drawn.codes.resize(length(drawn.rows), answers.codes().cols());
  for (const Answers::Table& table : answers.tables()) {
    model.runner().check();
    std::vector<Indices> levels_of_cell(table.cells);
    for (Index cell = 0; cell < table.cells; ++cell)
      levels_of_cell[cell] = answers.levels_in(table, cell);
    const auto probs = model.items().probs().middleRows(table.first_cell, table.cells);
    for (Index person = 0; person < drawn.codes.rows(); ++person) {
      const Indices& levels = levels_of_cell[pick(probs.col(drawn.classes[person]), random)];
      for (Index at = 0; at < length(levels); ++at)
        drawn.codes(person, table.items[at]) = static_cast<std::uint8_t>(levels[at]);
    }
  }
  const Parameters values = model.parameters();
  drawn.readings.resize(drawn.codes.rows(), values.means.rows());
  for (Index j = 0; j < drawn.readings.cols(); ++j) {
    const Vector spreads = values.log_spreads.row(j).array().exp();
    for (Index person = 0; person < drawn.readings.rows(); ++person) {
      const Index k = drawn.classes[person];
      drawn.readings(person, j) =
          values.means(j, k) + (spreads[k % spreads.size()] * random.normal());
    }
  }
  return drawn;
}

Sample simulate_sample(Model& model, const Vector& wanted, Random& random) {
  const Sample& sample = model.sample();
  const Simulated drawn = simulate(model, wanted, random);
  const Codes real = sample.answers->codes()(drawn.rows, Eigen::placeholders::all);
  Sample result{
      share(sample.answers->with_codes((real.array() == kMissing).select(real, drawn.codes))),
      share<Vector>(Vector::Ones(real.rows())),
      share<Matrix>((*sample.membership)(drawn.rows, Eigen::placeholders::all))};
  if (sample.readings) {
    const Matrix gaps = 0 * sample.readings->values_at(drawn.rows);  // NaN where one was missing
    result.readings = share(Readings(drawn.readings + gaps));
  }
  return result;
}

}  // namespace jointlca
