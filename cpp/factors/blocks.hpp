// Values by name, so that no caller has to know where a factor keeps them.
#pragma once

#include <map>

#include "numeric/types.hpp"

namespace jointlca {

/// One factor's values. A block that differs by class has a column per class.
using Blocks = std::map<std::string, Matrix>;
/// A model's values, apart from any data: the blocks of each factor. A prior has the same form.
using Parameters = std::map<std::string, Blocks>;

using Positions = Eigen::Matrix<Index, Eigen::Dynamic, Eigen::Dynamic>;
/// Where each named block lies in a vector.
using Layout = std::map<std::string, Positions>;

/// For a block that is stored column by column, from `first` on.
inline Positions positions_from(Index first, Index rows, Index columns = 1) {
  Positions result(rows, columns);
  std::iota(result.data(), result.data() + result.size(), first);
  return result;
}

/// The block, which must be finite and have this shape; or `otherwise` if there is none.
inline Matrix block_or(const Blocks& blocks, const std::string& name, Matrix otherwise) {
  const auto found = blocks.find(name);
  if (found == blocks.end()) return otherwise;
  const Matrix& block = found->second;
  if (block.size() == 0 && otherwise.size() == 0) return otherwise;
  if (block.rows() != otherwise.rows() || block.cols() != otherwise.cols() || !block.allFinite())
    throw std::invalid_argument("the block " + name + " must be finite, and of its own shape");
  return block;
}

/// The same for a block that must be there.
inline Matrix block_of(const Blocks& blocks, const std::string& name, Index rows, Index columns) {
  if (blocks.count(name) == 0) throw std::invalid_argument("the block " + name + " is missing");
  return block_or(blocks, name, Matrix::Zero(rows, columns));
}

/// A block that is one number above 0.
inline double positive_constant(const Blocks& blocks, const std::string& name) {
  const double value = block_of(blocks, name, 1, 1)(0, 0);
  require(value > 0, "a prior's constants must be positive");
  return value;
}

inline const Blocks& blocks_of(const Parameters& values, const std::string& factor) {
  static const Blocks none;
  const auto found = values.find(factor);
  return found == values.end() ? none : found->second;
}

/// Adds a share of each block to a sum, which may be empty so far.
inline void add_share(Parameters& sum, const Parameters& values, double part) {
  for (const auto& [factor, blocks] : values) {
    for (const auto& [name, block] : blocks) {
      Matrix& total = sum[factor][name];
      if (total.size() == 0) total.setZero(block.rows(), block.cols());
      total += part * block;
    }
  }
}

}  // namespace jointlca
