#pragma once

#include <cstdint>

#include "numeric/types.hpp"

namespace jointlca {

/// A row per person and a column per item. Levels count from 0.
using Codes = Eigen::Matrix<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic>;
constexpr std::uint8_t kMissing = 255;
constexpr Index kMaxCells = 1024;

/// The answers to the items, also packed so that one look-up serves several items.
///
/// A *table* is one item, or several that depend on each other. Its *cells* are the combinations of
/// its items' levels, the last item's changing fastest. Its *patterns* are what can be observed:
/// the cells, and then each way in which somebody answered only some of its items.
class Answers {
 public:
  struct Table {
    Indices items;
    /// Where its cells and patterns begin, in the lists for all tables.
    Index first_cell;
    Index cells;
    Index first_pattern;
    Index patterns;
    /// Its patterns, and one more if anyone answered none of its items.
    Index entries;
    /// Each row's entry, for a table of several items.
    std::vector<std::uint16_t> entry_of_row;
  };
  /// Neighbouring tables whose combinations of entries index one look-up table.
  struct Group {
    Index first_table;
    Index end_table;
    Index first_entry;
    Index entries;
  };
  /// Neighbouring groups with so few items that their probabilities multiply without underflow.
  struct Run {
    Index first_group;
    Index groups;
    Index first_entry;
  };

  /// `tables` lists the items of each. By default, each item is a table.
  Answers(Codes codes, Indices levels, std::vector<Indices> tables = {});
  /// The same items and tables, with other answers.
  Answers with_codes(Codes codes) const;

  Index rows() const { return codes_.rows(); }
  Index total_cells() const {
    return tables_.empty() ? 0 : tables_.back().first_cell + tables_.back().cells;
  }
  Index total_patterns() const {
    return tables_.empty() ? 0 : tables_.back().first_pattern + tables_.back().patterns;
  }
  Index total_entries() const {
    return groups_.empty() ? 0 : groups_.back().first_entry + groups_.back().entries;
  }
  const Indices& levels() const { return levels_; }
  const Codes& codes() const { return codes_; }
  const std::vector<Table>& tables() const { return tables_; }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<Run>& runs() const { return runs_; }

  /// The row's pattern within the table, or `patterns` if it answered nothing there.
  Index entry(const Table& table, Index row) const {
    if (table.items.size() > 1) return table.entry_of_row[row];
    return std::min<Index>(codes_(row, table.items[0]), table.cells);
  }
  /// The level of each of the table's items in one of its cells.
  Indices levels_in(const Table& table, Index cell) const;
  /// The table's cells by its items' levels, laid end to end, with 1 where the cell has the level.
  Matrix levels_of_cells(const Table& table) const;
  /// Patterns by cells, with 1 where the cell agrees with the pattern.
  SparseRows cells_of_patterns() const;

  /// From `row` on, row by row: the entry for each of the run's groups, counted from its first.
  const std::uint16_t* entries(const Run& run, Index row) const {
    return packed_.data() + (run.first_group * rows()) + (row * run.groups);
  }

 private:
  void add_table(Indices items, const std::vector<bool>& has_gaps);
  void find_patterns(Table& table);
  void form_groups();
  void pack(const Run& run);

  Codes codes_;
  Indices levels_;
  std::vector<Table> tables_;
  /// For each partial pattern, its place among all patterns and the cells that agree with it.
  std::vector<std::pair<Index, Indices>> partial_patterns_;
  std::vector<Group> groups_;
  std::vector<Run> runs_;
  std::vector<std::uint16_t> packed_;
};

}  // namespace jointlca
