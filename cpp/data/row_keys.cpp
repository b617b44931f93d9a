#include "data/row_keys.hpp"

#include <algorithm>

#include "numeric/exponents.hpp"

namespace jointlca {

std::vector<std::uint64_t> RowKeys::hashes() const {
  const auto mixed = [](std::uint64_t hash, std::uint64_t bits) {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15ULL;
    return (hash ^ (hash >> 32U) ^ bits) * kGoldenRatio;
  };
  std::vector<std::uint64_t> all(rows_, 0);
  for (const std::uint8_t* column : codes_) {
    // Times 257, as a shift that vectorises.
    for (std::uint64_t& hash : all) hash += (hash << 8U) + *column++;
  }
  for (const double* column : numbers_) {
    for (std::uint64_t& hash : all) hash = mixed(hash, same_bits<std::uint64_t>(*column++));
  }
  for (std::uint64_t& hash : all) hash = mixed(hash, 0);
  return all;
}

bool RowKeys::are_equal(Index a, Index b) const {
  const auto agrees = [=](const auto* column) { return column[a] == column[b]; };
  return std::all_of(codes_.begin(), codes_.end(), agrees) &&
         std::all_of(numbers_.begin(), numbers_.end(), agrees);
}

RowKeys::Distinct RowKeys::distinct(const Vector& weights) const {
  constexpr Index kEmpty = -1;
  const std::vector<std::uint64_t> hash = hashes();
  unsigned bits = 1;
  while ((std::size_t{1} << bits) < 2 * hash.size()) ++bits;
  Indices slots(std::size_t{1} << bits, kEmpty);
  Distinct found{{}, Indices(rows_, kEmpty)};
  for (Index row = 0; row < rows_; ++row) {
    if (weights[row] == 0) continue;
    std::size_t slot = hash[row] >> (64 - bits);
    for (; slots[slot] != kEmpty; slot = (slot + 1) & (slots.size() - 1)) {
      const Index other = found.rows[slots[slot]];
      if (hash[other] == hash[row] && are_equal(other, row)) break;
    }
    if (slots[slot] == kEmpty) {
      slots[slot] = length(found.rows);
      found.rows.push_back(row);
    }
    found.of_row[row] = slots[slot];
  }
  return found;
}

}  // namespace jointlca
