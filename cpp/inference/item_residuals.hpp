#pragma once

#include <algorithm>

#include "inference/pair_tables.hpp"
#include "inference/scores.hpp"

namespace jointlca {

/// An item's dummies for all levels but the first, less their means in one class; 0 if unanswered.
/// The score for a pair's association is the product of theirs, averaged over the posterior.
class Residuals {
 public:
  Residuals(const Answers& answers, const Matrix& probs) : first_{0} {
    const ItemMap map(answers);
    for (Index j = 0; j < length(answers.levels()); ++j) {
      margins_.push_back(map.margin(j, probs));
      first_.push_back(first_.back() + answers.levels()[j] - 1);
    }
  }

  Index first(Index item) const { return first_[item]; }
  Index size(Index item) const { return first_[item + 1] - first_[item]; }
  Index size() const { return first_.back(); }

  /// The least probability of a level over all classes.
  double rarest(const Vector& shares) const {
    double least = 1;
    for (const Matrix& margin : margins_) least = std::min(least, (margin * shares).minCoeff());
    return least;
  }

  template <class Out>
  void fill(const Codes& codes, Index begin, Index k, Out& out) const {
    using Scalar = typename Out::Scalar;
    for (Index j = 0; j < codes.cols(); ++j) {
      const std::uint8_t* answers = codes.col(j).data() + begin;
      for (Index level = 1; level <= size(j); ++level) {
        const auto mean = static_cast<Scalar>(margins_[j](level, k));
        const auto code = static_cast<std::uint8_t>(level);
        std::transform(answers, answers + out.rows(), out.col(first(j) + level - 1).data(),
                       [=](std::uint8_t answer) {
                         return static_cast<Scalar>(answer == code) -
                                (mean * static_cast<Scalar>(answer != kMissing));
                       });
      }
    }
  }

 private:
  Indices first_;
  std::vector<Matrix> margins_;
};

/// What the pairs' scores are made of, for some rows. Single precision is enough for their
/// variances, and twice as fast.
struct PairRows {
  /// The scores of the model's own parameters.
  Eigen::MatrixXf nuisance;
  Eigen::MatrixXf posterior;
  /// By class.
  std::vector<Eigen::MatrixXf> residuals;

  void fill_residuals(const Residuals& source, const Codes& codes, Index begin) {
    residuals.resize(posterior.cols());
    for (Index k = 0; k < posterior.cols(); ++k) {
      residuals[k].resize(posterior.rows(), source.size());
      source.fill(codes, begin, k, residuals[k]);
    }
  }

  /// Column i * others + j is the product of dummies first + i and first_other + j.
  Eigen::MatrixXf products(Index first, Index size, Index first_other, Index others) const {
    Eigen::MatrixXf out = Eigen::MatrixXf::Zero(posterior.rows(), size * others);
    for (Index dummy = 0; dummy < size; ++dummy) {
      for (Index k = 0; k < posterior.cols(); ++k) {
        const Eigen::ArrayXf weighted =
            posterior.col(k).cwiseProduct(residuals[k].col(first + dummy));
        out.middleCols(dummy * others, others).array() +=
            residuals[k].middleCols(first_other, others).array().colwise() * weighted;
      }
    }
    return out;
  }
};

}  // namespace jointlca
