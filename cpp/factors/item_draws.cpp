// Drawing the items' probabilities given the answers, and answers given the probabilities.
#include "factors/items.hpp"

namespace jointlca {

Update Items::sampler(const Blocks& prior, RepeatPass /*repeat_pass*/) {
  const Vector concentrations = block_of(prior, "concentrations", probs_.rows(), 1);
  require((concentrations.array() > 0).all(), "a prior's constants must be positive");
  return [this, concentrations](const Sweep& sweep) { draw(concentrations, sweep.random); };
}

void Items::draw(const Vector& concentrations, Random& random) {
  tables_.fold(pattern_counts_);
  if (has_partial_patterns()) {
    counts_.setZero();
    for (Index pattern = 0; pattern < pattern_counts_.rows(); ++pattern) {
      Indices cells;
      for (SparseRows::InnerIterator one(cells_of_patterns_, pattern); one; ++one)
        cells.push_back(one.col());
      for (Index k = 0; k < probs_.cols(); ++k) {
        const double people = std::round(pattern_counts_(pattern, k));
        counts_.col(k)(cells) += cells.size() == 1
                                     ? Vector::Constant(1, people)
                                     : random.multinomial(people, probs_.col(k)(cells));
      }
    }
  } else {
    counts_ = pattern_counts_;
  }
  for (Index k = 0; k < probs_.cols(); ++k) {
    const Vector shapes = concentrations + counts_.col(k);
    for (const Answers::Table& table : answers_->tables()) {
      if (is_structured_[table.first_cell]) continue;
      random.step_dirichlet(shapes.segment(table.first_cell, table.cells),
                            probs_.col(k).segment(table.first_cell, table.cells));
    }
  }
  for_each_structure([&](const Structure& structure, Index first) {
    auto parameters = parameters_of(structure, first);
    parameters = structure.draw(parameters, counts_(structure.cells(), kAll),
                                concentrations[structure.cells()[0]], random);
  });
  settle();
}

// Each table splits the groups by their answers, so a table of counts costs by its rows.
Shared<FactorData> Items::simulate(Cohort& cohort, Random& random) {
  const std::vector<Answers::Table>& tables = answers_->tables();
  // By table: each group's cell, and for a group that the table added, the one that it left.
  std::vector<std::vector<std::uint16_t>> drawn(tables.size());
  Indices parents = index_range(0, length(cohort.rows));
  for (Index t = 0; t < length(tables); ++t) {
    const auto probs = probs_.middleRows(tables[t].first_cell, tables[t].cells);
    drawn[t].resize(parents.size());
    for (Index group = 0, end = length(parents); group < end; ++group) {
      const Index k = cohort.classes[group];
      if (cohort.counts[group] == 1) {
        drawn[t][group] = static_cast<std::uint16_t>(random.category(probs.col(k)));
        continue;
      }
      const Vector counts = random.multinomial(cohort.counts[group], probs.col(k));
      const Indices cells = where_positive(counts);
      drawn[t][group] = static_cast<std::uint16_t>(cells[0]);
      cohort.counts[group] = counts[cells[0]];
      for (Index at = 1; at < length(cells); ++at) {
        drawn[t].push_back(static_cast<std::uint16_t>(cells[at]));
        parents.push_back(group);
        cohort.rows.push_back(Index{cohort.rows[group]});
        cohort.classes.push_back(k);
        cohort.counts.push_back(counts[cells[at]]);
      }
    }
  }
  Eigen::MatrixX<std::uint16_t> cells(length(parents), length(tables));
  for (Index t = 0; t < cells.cols(); ++t) {
    for (Index group = 0; group < cells.rows(); ++group)
      cells(group, t) = group < length(drawn[t]) ? drawn[t][group] : cells(parents[group], t);
  }
  return data_->with_answers(data_->answers_of(cohort, cells));
}

}  // namespace jointlca
