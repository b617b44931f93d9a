#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>
#include <memory>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace jointlca {

using Eigen::Index;
using Indices = std::vector<Index>;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using VectorRef = Eigen::Ref<Vector>;
using MatrixRef = Eigen::Ref<Matrix>;
using ConstVectorRef = Eigen::Ref<const Vector>;
using ConstMatrixRef = Eigen::Ref<const Matrix>;
using SparseRows = Eigen::SparseMatrix<double, Eigen::RowMajor>;

inline const auto kAll = Eigen::placeholders::all;

/// Rows are handled in blocks of this many: few enough for the first-level cache, and enough that
/// a virtual call per block costs nothing.
constexpr Index kBlockRows = 128;

constexpr double kLogRootTwoPi = 0.91893853320467274;

/// A value for each row of a block, held on the stack.
using RowValues = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, kBlockRows, 1>;

/// The data are valid, but the model cannot be estimated from them. The message is for the user.
class FitError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The result of the work, or nothing if the model cannot be estimated.
template <class Work>
auto attempt(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const FitError&) {
    return std::nullopt;
  }
}

/// Guards a precondition that a caller of the library could break.
inline void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

/// Read-only data, shared by every start and replicate.
template <class T>
using Shared = std::shared_ptr<const T>;

template <class T>
Shared<T> share(T value) {
  return std::make_shared<const T>(std::move(value));
}

template <class Container>
Index length(const Container& container) {
  return static_cast<Index>(container.size());
}

/// Kahan's summation, since a climb compares nearly equal sums.
class CompensatedSum {
 public:
  void add(double term) {
    const double corrected = term - lost_;
    lost_ = ((total_ + corrected) - total_) - corrected;
    total_ += corrected;
  }
  double total() const { return total_; }

 private:
  double total_ = 0;
  double lost_ = 0;
};

inline Indices index_range(Index first, Index size) {
  Indices range(size);
  std::iota(range.begin(), range.end(), first);
  return range;
}

}  // namespace jointlca
