#include "factors/lookup_tables.hpp"

#include <utility>

#include "numeric/exponents.hpp"

namespace jointlca {
namespace {

/// Added to every product, so that no row has a likelihood of exactly 0.
constexpr double kLeastProduct = 1e-290;

/// Each member multiplies the look-up table so far by each of its patterns, or by 1 if unanswered.
template <class Slice>
void build_group(const Answers& answers, const Answers::Group& group, const double* patterns,
                 double* table) {
  constexpr Index kWidth = Slice::kWidth;
  Slice::constant(1).store(table);
  Index size = 1;
  for (Index j = group.first_table; j < group.end_table; ++j) {
    const Answers::Table& member = answers.tables()[j];
    for (Index cell = member.entries - 1; cell >= 0; --cell) {
      const Slice prob = cell < member.patterns
                             ? Slice::load(patterns + ((member.first_pattern + cell) * kWidth))
                             : Slice::constant(1);
      double* part = table + (cell * size * kWidth);
      for (Index at = 0; at < size * kWidth; at += kWidth) {
        (Slice::load(table + at) * prob).store(part + at);
      }
    }
    size *= member.entries;
  }
}

/// The reverse of `build_group`: sums out one member at a time, from the last.
template <class Slice>
void fold_group(const Answers& answers, const Answers::Group& group, double* table,
                double* patterns) {
  constexpr Index kWidth = Slice::kWidth;
  Index size = group.entries;
  for (Index j = group.end_table - 1; j >= group.first_table; --j) {
    const Answers::Table& member = answers.tables()[j];
    size /= member.entries;
    for (Index cell = 0; cell < member.entries; ++cell) {
      const double* part = table + (cell * size * kWidth);
      Slice total = Slice::constant(0);
      for (Index at = 0; at < size * kWidth; at += kWidth) {
        const Slice count = Slice::load(part + at);
        total = total + count;
        if (cell > 0) count.add_to(table + at);
      }
      if (cell < member.patterns) total.store(patterns + ((member.first_pattern + cell) * kWidth));
    }
  }
}

template <class Slice>
void gather_rows(const double* table, const std::uint16_t* cells, Index groups, Index rows,
                 const Slice start, double* product) {
  constexpr Index kWidth = Slice::kWidth;
  const Slice least = Slice::constant(kLeastProduct);
  const auto look_up = [&](Index row, Index g) {
    return Slice::load(table + (cells[(row * groups) + g] * kWidth));
  };
  Index row = 0;
  // Four rows at a time, because one chain of products would wait on each multiplication.
  for (; row + 4 <= rows; row += 4) {
    Slice a = start;
    Slice b = start;
    Slice c = start;
    Slice d = start;
    for (Index g = 0; g < groups; ++g) {
      a = a * look_up(row, g);
      b = b * look_up(row + 1, g);
      c = c * look_up(row + 2, g);
      d = d * look_up(row + 3, g);
    }
    (a + least).store(product + (row * kWidth));
    (b + least).store(product + ((row + 1) * kWidth));
    (c + least).store(product + ((row + 2) * kWidth));
    (d + least).store(product + ((row + 3) * kWidth));
  }
  for (; row < rows; ++row) {
    Slice a = start;
    for (Index g = 0; g < groups; ++g) a = a * look_up(row, g);
    (a + least).store(product + (row * kWidth));
  }
}

template <class Slice>
void scatter_rows(const double* product, const double* scale, const std::uint16_t* cells,
                  Index groups, Index rows, double* table) {
  constexpr Index kWidth = Slice::kWidth;
  const auto weights = [&](Index row) {
    return Slice::load(product + (row * kWidth)) * scale[row];
  };
  const auto cell = [&](Index row, Index g) {
    return table + (cells[(row * groups) + g] * kWidth);
  };
  Index row = 0;
  for (; row + 4 <= rows; row += 4) {
    const Slice a = weights(row);
    const Slice b = weights(row + 1);
    const Slice c = weights(row + 2);
    const Slice d = weights(row + 3);
    for (Index g = 0; g < groups; ++g) {
      a.add_to(cell(row, g));
      b.add_to(cell(row + 1, g));
      c.add_to(cell(row + 2, g));
      d.add_to(cell(row + 3, g));
    }
  }
  for (; row < rows; ++row) {
    const Slice a = weights(row);
    for (Index g = 0; g < groups; ++g) a.add_to(cell(row, g));
  }
}

}  // namespace

LookupTables::LookupTables(Shared<Answers> answers, Index classes)
    : answers_(std::move(answers)),
      classes_(classes),
      probs_(answers_->total_entries(), classes),
      counts_(answers_->total_entries(), classes),
      by_pattern_(answers_->total_patterns(), classes),
      run_product_(kBlockRows, classes),
      exponents_(run_product_) {}

void LookupTables::build(const Matrix& probs) {
  by_pattern_.clear();
  for (Index k = 0; k < classes_; ++k) by_pattern_.column(k, probs.rows()) = probs.col(k);
  for_each_slice(classes_, [&](auto lanes, Index first) {
    using Slice = decltype(lanes);
    for (const Answers::Group& group : answers_->groups()) {
      build_group<Slice>(*answers_, group, by_pattern_.slice(first),
                         probs_.slice(first) + (group.first_entry * Slice::kWidth));
    }
  });
}

void LookupTables::gather(RowBlock& block) {
  const bool begins = block.begins_product();
  const bool has_exponents = !begins || answers_->runs().size() > 1;
  if (has_exponents) exponents_.clear();
  for_each_slice(classes_, [&](auto lanes, Index first) {
    using Slice = decltype(lanes);
    double* product = block.product().slice(first);
    for (const Answers::Run& run : answers_->runs()) {
      const bool is_first = begins && run.first_group == 0;
      gather_rows(probs_.slice(first) + (run.first_entry * Slice::kWidth),
                  answers_->entries(run, block.begin()), run.groups, block.rows(),
                  is_first ? Slice::load(block.class_factor().slice(first)) : Slice::constant(1),
                  is_first ? product : run_product_.slice(first));
      if (!is_first)
        multiply_in_parts(product, run_product_.slice(first), exponents_.slice(first),
                          block.rows() * Slice::kWidth);
    }
  });
  for (Index k = 0; has_exponents && k < classes_; ++k)
    block.log_density().col(k) += std::log(2.0) * exponents_.column(k, block.rows());
}

void LookupTables::scatter(RowBlock& block) {
  for_each_slice(classes_, [&](auto lanes, Index first) {
    using Slice = decltype(lanes);
    for (const Answers::Run& run : answers_->runs()) {
      scatter_rows<Slice>(block.product().slice(first), block.scale().data(),
                          answers_->entries(run, block.begin()), run.groups, block.rows(),
                          counts_.slice(first) + (run.first_entry * Slice::kWidth));
    }
  });
}

void LookupTables::fold(Matrix& pattern_counts) {
  for_each_slice(classes_, [&](auto lanes, Index first) {
    using Slice = decltype(lanes);
    for (const Answers::Group& group : answers_->groups()) {
      fold_group<Slice>(*answers_, group,
                        counts_.slice(first) + (group.first_entry * Slice::kWidth),
                        by_pattern_.slice(first));
    }
  });
  for (Index k = 0; k < classes_; ++k)
    pattern_counts.col(k) = by_pattern_.column(k, pattern_counts.rows());
}

}  // namespace jointlca
