#include "data/answers.hpp"

#include <algorithm>
#include <utility>

namespace jointlca {
namespace {

/// A product of this many probabilities underflows only if they average less than 2e-5.
constexpr Index kRunItems = 64;
/// With a last table of up to 3^10 entries, a run's entries must still fit 16 bits.
constexpr Index kRunEntries = 6000;

/// Tables are rebuilt on every pass, so they must stay small beside the rows that use them.
Index most_entries(Index rows) { return std::clamp<Index>(rows / 12, 8, 256); }

}  // namespace

Answers::Answers(Codes codes, Indices levels, std::vector<Indices> tables)
    : codes_(std::move(codes)), levels_(std::move(levels)) {
  require(length(levels_) == codes_.cols(), "each item needs a level count");
  std::vector<bool> has_gaps;
  for (Index j = 0; j < codes_.cols(); ++j) {
    require(levels_[j] >= 1 && levels_[j] <= kMissing, "an item must have 1 to 255 levels");
    std::uint8_t highest = 0;
    std::uint8_t levels_used = 0;
    for (const std::uint8_t code : codes_.col(j)) {
      highest = std::max(highest, code);
      levels_used = std::max(levels_used, static_cast<std::uint8_t>(code + 1));  // missing wraps
    }
    require(levels_used <= levels_[j], "an answer is past its item's last level");
    has_gaps.push_back(highest == kMissing);
  }
  if (tables.empty()) {
    for (Index j = 0; j < codes_.cols(); ++j) tables.push_back({j});
  }
  Indices listed;
  for (const Indices& items : tables) listed.insert(listed.end(), items.begin(), items.end());
  std::sort(listed.begin(), listed.end());
  require(listed == index_range(0, codes_.cols()), "each item must be in one table");
  for (Indices& items : tables) add_table(std::move(items), has_gaps);

  form_groups();
  packed_.resize(rows() * groups_.size());
  for (const Run& run : runs_) pack(run);
}

Answers Answers::with_codes(Codes codes) const {
  std::vector<Indices> tables;
  tables.reserve(tables_.size());
  for (const Table& table : tables_) tables.push_back(table.items);
  return {std::move(codes), levels_, std::move(tables)};
}

void Answers::add_table(Indices items, const std::vector<bool>& has_gaps) {
  require(!items.empty() && items.size() <= 10, "a table must have 1 to 10 items");
  Index cells = 1;
  for (const Index j : items) {
    cells *= levels_[j];
    require(cells <= kMaxCells, "a table has too many cells");
  }
  const Index entries = cells + (has_gaps[items[0]] ? 1 : 0);
  Table table{std::move(items), total_cells(), cells, total_patterns(), cells, entries, {}};
  if (table.items.size() > 1) find_patterns(table);
  tables_.push_back(std::move(table));
}

void Answers::find_patterns(Table& table) {
  // Number every way to answer or skip the items, with skipping as one more level.
  std::vector<std::uint16_t>& way = table.entry_of_row;
  way.assign(rows(), 0);
  Index ways = 1;
  for (const Index j : table.items) {
    const Index skipped = levels_[j];
    std::transform(
        way.begin(), way.end(), codes_.col(j).data(), way.begin(), [=](Index so_far, Index code) {
          return static_cast<std::uint16_t>((so_far * (skipped + 1)) + std::min(code, skipped));
        });
    ways *= skipped + 1;
  }
  std::vector<bool> is_seen(ways, false);
  for (const std::uint16_t each : way) is_seen[each] = true;

  Indices entry_of_way(ways);
  for (Index each = 0; each + 1 < ways; ++each) {
    if (!is_seen[each]) continue;
    Indices cells{0};
    Index stride = ways;
    for (const Index j : table.items) {
      stride /= levels_[j] + 1;
      const Index answer = each / stride % (levels_[j] + 1);
      Indices longer;
      for (const Index cell : cells) {
        for (Index level = 0; level < levels_[j]; ++level) {
          if (answer == level || answer == levels_[j])
            longer.push_back((cell * levels_[j]) + level);
        }
      }
      cells = std::move(longer);
    }
    entry_of_way[each] = cells.size() == 1 ? cells[0] : table.patterns++;
    if (cells.size() == 1) continue;
    for (Index& cell : cells) cell += table.first_cell;
    partial_patterns_.emplace_back(table.first_pattern + entry_of_way[each], std::move(cells));
  }
  entry_of_way.back() = table.patterns;
  table.entries = table.patterns + (is_seen.back() ? 1 : 0);
  for (std::uint16_t& each : way) each = static_cast<std::uint16_t>(entry_of_way[each]);
}

Indices Answers::levels_in(const Table& table, Index cell) const {
  Indices levels;
  Index stride = table.cells;
  for (const Index j : table.items) {
    stride /= levels_[j];
    levels.push_back(cell / stride % levels_[j]);
  }
  return levels;
}

Matrix Answers::levels_of_cells(const Table& table) const {
  Index width = 0;
  for (const Index j : table.items) width += levels_[j];
  Matrix ones = Matrix::Zero(table.cells, width);
  for (Index cell = 0; cell < table.cells; ++cell) {
    const Indices levels = levels_in(table, cell);
    for (Index at = 0, first = 0; at < length(levels); first += levels_[table.items[at++]])
      ones(cell, first + levels[at]) = 1;
  }
  return ones;
}

SparseRows Answers::cells_of_patterns() const {
  std::vector<Eigen::Triplet<double, Index>> ones;
  for (const Table& table : tables_) {
    for (Index cell = 0; cell < table.cells; ++cell)
      ones.emplace_back(table.first_pattern + cell, table.first_cell + cell, 1);
  }
  for (const auto& [pattern, cells] : partial_patterns_) {
    for (const Index cell : cells) ones.emplace_back(pattern, cell, 1);
  }
  SparseRows result(total_patterns(), total_cells());
  result.setFromTriplets(ones.begin(), ones.end());
  return result;
}

void Answers::form_groups() {
  Index first_entry = 0;
  for (Index t = 0; t < length(tables_);) {
    Run run{length(groups_), 0, first_entry};
    for (Index items = 0;
         t < length(tables_) && items < kRunItems && first_entry - run.first_entry < kRunEntries;
         ++run.groups) {
      Group group{t, t, first_entry, 1};
      do {
        group.entries *= tables_[t].entries;
        items += length(tables_[t++].items);
      } while (t < length(tables_) && items < kRunItems &&
               group.entries * tables_[t].entries <= most_entries(rows()));
      group.end_table = t;
      groups_.push_back(group);
      first_entry += group.entries;
    }
    runs_.push_back(run);
  }
  if (runs_.empty()) runs_.push_back({0, 0, 0});  // with no items, it still passes the shares on
}

void Answers::pack(const Run& run) {
  std::uint16_t* packed = packed_.data() + (run.first_group * rows());
  std::vector<std::uint16_t> sums(rows());
  for (Index g = 0; g < run.groups; ++g) {
    const Group& group = groups_[run.first_group + g];
    std::fill(sums.begin(), sums.end(), group.first_entry - run.first_entry);
    Index stride = 1;
    for (Index t = group.first_table; t < group.end_table; stride *= tables_[t++].entries) {
      const Table& table = tables_[t];
      const auto unanswered = static_cast<std::uint16_t>(table.patterns);
      const auto add = [=](std::uint16_t sum, std::uint16_t entry) {
        return static_cast<std::uint16_t>(sum + (stride * std::min(entry, unanswered)));
      };
      if (table.items.size() > 1) {
        std::transform(sums.begin(), sums.end(), table.entry_of_row.begin(), sums.begin(), add);
      } else {
        std::transform(sums.begin(), sums.end(), codes_.col(table.items[0]).data(), sums.begin(),
                       add);
      }
    }
    for (Index row = 0; row < rows(); ++row) packed[(row * run.groups) + g] = sums[row];
  }
}

}  // namespace jointlca
