#include "model/answers.hpp"

#include <algorithm>
#include <utility>

namespace jointlca {
namespace {

/// A product of this many probabilities underflows only if they average less than 2e-5.
constexpr Index kRunItems = 64;

/// Tables are rebuilt on every pass, so they must stay small beside the rows that use them.
Index most_cells(Index rows) { return std::clamp<Index>(rows / 12, 8, 256); }

}  // namespace

Answers::Answers(Codes codes, const Indices& levels) : codes_(std::move(codes)) {
  require(!levels.empty() && length(levels) == codes_.cols(), "each item needs a level count");
  Index first_level = 0;
  for (Index j = 0; j < codes_.cols(); ++j) {
    require(levels[j] >= 1 && levels[j] <= kMissing, "an item must have 1 to 255 levels");
    std::uint8_t highest = 0;
    std::uint8_t levels_used = 0;
    for (const std::uint8_t code : codes_.col(j)) {
      highest = std::max(highest, code);
      levels_used = std::max(levels_used, static_cast<std::uint8_t>(code + 1));  // missing wraps
    }
    require(levels_used <= levels[j], "an answer is past its item's last level");
    items_.push_back({levels[j], first_level, levels[j] + (highest == kMissing ? 1 : 0)});
    first_level += levels[j];
  }
  form_groups();
  packed_.resize(rows() * groups_.size());
  for (const Run& run : runs_) pack(run);
}

Indices Answers::levels() const {
  Indices levels;
  for (const Item& item : items_) levels.push_back(item.levels);
  return levels;
}

void Answers::form_groups() {
  Index first_cell = 0;
  for (Index j = 0; j < length(items_);) {
    Run run{length(groups_), 0, first_cell};
    for (const Index end = std::min(j + kRunItems, length(items_)); j < end; ++run.groups) {
      Group group{j, j, first_cell, items_[j].cells};
      for (++j; j < end && group.cells * items_[j].cells <= most_cells(rows()); ++j) {
        group.cells *= items_[j].cells;
      }
      group.end_item = j;
      groups_.push_back(group);
      first_cell += group.cells;
    }
    runs_.push_back(run);
  }
}

void Answers::pack(const Run& run) {
  std::uint16_t* packed = packed_.data() + (run.first_group * rows());
  std::vector<std::uint16_t> cell(rows());
  for (Index g = 0; g < run.groups; ++g) {
    const Group& group = groups_[run.first_group + g];
    std::fill(cell.begin(), cell.end(), group.first_cell - run.first_cell);
    Index stride = 1;
    for (Index j = group.first_item; j < group.end_item; stride *= items_[j++].cells) {
      const auto unanswered = static_cast<std::uint8_t>(items_[j].levels);
      const std::uint8_t* codes = codes_.col(j).data();
      std::transform(cell.begin(), cell.end(), codes, cell.begin(), [=](auto sum, auto code) {
        return static_cast<std::uint16_t>(sum + (stride * std::min(code, unanswered)));
      });
    }
    for (Index row = 0; row < rows(); ++row) packed[(row * run.groups) + g] = cell[row];
  }
}

}  // namespace jointlca
