#pragma once

#include <cstdint>

#include "numeric/types.hpp"

namespace jointlca {

/// A row per person and a column per item. Levels count from 0.
using Codes = Eigen::Matrix<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic>;
constexpr std::uint8_t kMissing = 255;

/// The answers to the items, also packed so that one look-up serves several items.
class Answers {
 public:
  struct Item {
    Index levels;
    /// Where its levels begin in a list of all items' levels.
    Index first_level;
    /// Its levels, and one more if anyone left it unanswered.
    Index cells;
  };
  /// Neighbouring items whose combinations of answers index one look-up table.
  struct Group {
    Index first_item;
    Index end_item;
    Index first_cell;
    Index cells;
  };
  /// Neighbouring groups with so few items that their probabilities multiply without underflow.
  struct Run {
    Index first_group;
    Index groups;
    Index first_cell;
  };

  Answers(Codes codes, const Indices& levels);

  Index rows() const { return codes_.rows(); }
  Index total_levels() const { return items_.back().first_level + items_.back().levels; }
  Index total_cells() const { return groups_.back().first_cell + groups_.back().cells; }
  Indices levels() const;
  const Codes& codes() const { return codes_; }
  const std::vector<Item>& items() const { return items_; }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<Run>& runs() const { return runs_; }

  /// From `row` on, row by row: the cell for each of the run's groups, counted from its first cell.
  const std::uint16_t* cells(const Run& run, Index row) const {
    return packed_.data() + (run.first_group * rows()) + (row * run.groups);
  }

 private:
  void form_groups();
  void pack(const Run& run);

  Codes codes_;
  std::vector<Item> items_;
  std::vector<Group> groups_;
  std::vector<Run> runs_;
  std::vector<std::uint16_t> packed_;
};

}  // namespace jointlca
