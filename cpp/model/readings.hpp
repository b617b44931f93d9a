#pragma once

#include "numeric/types.hpp"

namespace jointlca {

/// The values of the continuous indicators, centred and scaled, as the features that a normal log
/// density is linear in: the values, their squares, and 1 where each is present. A missing value
/// has 0 in all three. If none is missing, one column of ones serves for all.
class Readings {
 public:
  /// NaN where a value is missing.
  explicit Readings(const Matrix& values)
      : size_(values.cols()),
        features_(values.rows(), (2 * size_) + (values.hasNaN() ? size_ : 1)) {
    const auto gaps = values.array().isNaN();
    features_.leftCols(size_) = gaps.select(0, values);
    features_.middleCols(size_, size_) = features_.leftCols(size_).cwiseAbs2();
    features_.rightCols(features_.cols() - (2 * size_)).setOnes();
    if (has_gaps()) features_.rightCols(size_) = (!gaps).cast<double>();
    require(size_ > 0 && features_.allFinite(), "continuous indicators must be finite");
  }

  Index size() const { return size_; }
  bool has_gaps() const { return features_.cols() == 3 * size_; }
  const Matrix& features() const { return features_; }
  Index presence_column(Index j) const { return (2 * size_) + (has_gaps() ? j : 0); }

  Matrix values_at(const Indices& rows) const {
    Matrix values(length(rows), size_);
    for (Index j = 0; j < size_; ++j) {
      for (Index at = 0; at < length(rows); ++at)
        values(at, j) = features_(rows[at], presence_column(j)) > 0 ? features_(rows[at], j) : NAN;
    }
    return values;
  }

 private:
  Index size_;
  Matrix features_;
};

}  // namespace jointlca
