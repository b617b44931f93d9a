#pragma once

#include "data/answers.hpp"

namespace jointlca {

/// The columns that keep rows apart. It only points at them. A column with a multiple of the rows
/// counts as several, which is how the waves of one unit are compared.
class RowKeys {
 public:
  explicit RowKeys(Index rows) : rows_(rows) {}

  void add(const Codes& codes) { add_columns(codes.data(), codes.size(), codes_); }
  void add(const double* values, Index size) { add_columns(values, size, numbers_); }
  template <class Dense>
  void add_numbers(const Dense& values) {
    add(values.data(), values.size());
  }

  struct Distinct {
    /// The first row of each kind.
    Indices rows;
    /// Where each row's kind is among those; -1 for a row with no weight.
    Indices of_row;
  };
  Distinct distinct(const Vector& weights) const;

 private:
  template <class Value>
  void add_columns(const Value* values, Index size, std::vector<const Value*>& columns) {
    for (Index at = 0; at < size; at += rows_) columns.push_back(values + at);
  }
  std::vector<std::uint64_t> hashes() const;
  bool are_equal(Index a, Index b) const;

  Index rows_;
  std::vector<const std::uint8_t*> codes_;
  std::vector<const double*> numbers_;
};

}  // namespace jointlca
