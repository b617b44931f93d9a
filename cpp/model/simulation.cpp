#include "model/simulation.hpp"

namespace jointlca {
namespace {

/// With fewer people to a row, drawing them one by one is faster.
constexpr double kManyPerRow = 20;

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

/// Calls visit(row, people wanted, class probabilities) for each row.
template <class Visit>
void for_each_prior(Model& model, const Vector& wanted, const Visit& visit) {
  RowBlock block(model.classes());
  Eigen::ArrayXXd priors(kBlockRows, model.classes());
  for_each_block(block, wanted, model.runner(), [&] {
    model.membership().add_density(block);
    for (Index k = 0; k < model.classes(); ++k)
      priors.col(k).head(block.rows()) = model.membership().prior(block, k);
    for (Index row = 0; row < block.rows(); ++row)
      visit(block.begin() + row, block.counts()[row], priors.row(row));
  });
}

/// New answers, with the covariates and the unanswered items of these rows.
Sample sample_like(const Sample& sample, const Indices& rows, const Codes& codes, Vector counts) {
  const Codes real = sample.answers->codes()(rows, Eigen::placeholders::all);
  return {share(sample.answers->with_codes((real.array() == kMissing).select(real, codes))),
          share(std::move(counts)),
          share<Matrix>((*sample.membership)(rows, Eigen::placeholders::all))};
}

/// People who are alike so far. They came from `parent` among the groups of the table before.
struct Group {
  Index row;
  Index k;
  double people;
  Index parent = 0;
  Index cell = 0;
};

/// Shares out each row's people among the classes, and then among the cells of table after table.
Sample simulate_counts(Model& model, Random& random) {
  const Sample& sample = model.sample();
  const Answers& answers = *sample.answers;
  std::vector<std::vector<Group>> stages(1);
  for_each_prior(model, *sample.counts, [&](Index row, double people, const auto& prior) {
    const Vector split = random.multinomial(people, prior.matrix().transpose());
    for (Index k = 0; k < split.size(); ++k) {
      if (split[k] > 0) stages[0].push_back({row, k, split[k]});
    }
  });
  for (const Answers::Table& table : answers.tables()) {
    model.runner().check();
    const auto probs = model.items().probs().middleRows(table.first_cell, table.cells);
    std::vector<Group> next;
    for (Index at = 0; at < length(stages.back()); ++at) {
      const Group& group = stages.back()[at];
      const Vector split = random.multinomial(group.people, probs.col(group.k));
      for (Index cell = 0; cell < table.cells; ++cell) {
        if (split[cell] > 0) next.push_back({group.row, group.k, split[cell], at, cell});
      }
    }
    stages.push_back(std::move(next));
  }

  const Index size = length(stages.back());
  Indices rows(size);
  Vector counts(size);
  Codes codes(size, answers.codes().cols());
  for (Index at = 0; at < size; ++at) {
    const Group* group = &stages.back()[at];
    rows[at] = group->row;
    counts[at] = group->people;
    for (Index t = length(answers.tables()) - 1; t >= 0; --t) {
      const Answers::Table& table = answers.tables()[t];
      const Indices levels = answers.levels_in(table, group->cell);
      for (Index place = 0; place < length(levels); ++place)
        codes(at, table.items[place]) = static_cast<std::uint8_t>(levels[place]);
      group = &stages[t][group->parent];
    }
  }
  return sample_like(sample, rows, codes, counts).collapsed();
}

}  // namespace

Simulated simulate(Model& model, const Vector& wanted, Random& random) {
  Simulated drawn;
  for_each_prior(model, wanted, [&](Index row, double people, const auto& prior) {
    for (auto left = static_cast<Index>(people); left > 0; --left) {
      drawn.rows.push_back(row);
      drawn.classes.push_back(pick(prior, random));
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
  Sample result = sample_like(sample, drawn.rows, drawn.codes, Vector::Ones(drawn.codes.rows()));
  if (sample.readings) {
    const Matrix gaps = 0 * sample.readings->values_at(drawn.rows);  // NaN where one was missing
    result.readings = share(Readings(drawn.readings + gaps));
  }
  return result;
}

Sample simulate_replicate(Model& model, Random& random) {
  Sample kinds = model.sample();
  if (kinds.readings || model.people() < kManyPerRow * static_cast<double>(kinds.rows()))
    return simulate_sample(model, *kinds.counts, random);
  // Rows that differ only in their answers are drawn as one.
  const Codes& real = kinds.answers->codes();
  const Codes blank = Codes::Zero(real.rows(), real.cols());
  kinds = sample_like(kinds, index_range(0, real.rows()), blank, *kinds.counts).collapsed();
  Model source(kinds, model.parameters(), model.runner());
  return simulate_counts(source, random);
}

}  // namespace jointlca
