#include "inference/pair_scores.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "inference/pair_tables.hpp"
#include "inference/scores.hpp"
#include "model/simulation.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

constexpr Index kMostDf = 400;
/// Enough for a simulated sample of this many multiplications to go unnoticed.
constexpr double kFreeWork = 5e8;
constexpr double kMostSimulated = 1e5;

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

/// The scores of all pairs, summed over the real people, in the lower triangle.
Matrix summed_scores(Model& model, const Residuals& residuals) {
  Matrix sums = Matrix::Zero(residuals.size(), residuals.size());
  Matrix values;
  model.e_step([&](RowBlock& block) {
    values.resize(block.rows(), residuals.size());
    for (Index k = 0; k < block.classes(); ++k) {
      residuals.fill(model.sample().answers->codes(), block.begin(), k, values);
      add_outer_products(values, block.weights(k), sums);
    }
  });
  return sums;
}

/// As many people as come free, and at least enough to see every parameter and every pair of
/// levels.
double people_to_simulate(Model& model, const Residuals& residuals) {
  const auto parameters = static_cast<double>(FreeLayout(model).size());
  const auto dummies = static_cast<double>(residuals.size());
  const double rarest = residuals.rarest(model.shares());
  const double for_cells = std::min(model.people(), 20 / (rarest * rarest));
  const double free = kFreeWork / ((1 + parameters) * (dummies * dummies + parameters + 200) / 2);
  return std::round(std::min(kMostSimulated, std::max({free, 7 * parameters, for_cells})));
}

/// Simulated people's scores, each row times the root of its count. Simulation error dwarfs that of
/// single precision, which is twice as fast.
struct SimulatedScores {
  Eigen::MatrixXf nuisance;
  /// The inverse of their cross products.
  Matrix inverse;
  std::vector<Eigen::MatrixXf> residuals;
  Eigen::MatrixXf posterior;
  /// Turns a residual sum of squares here into a variance in the real sample.
  double scale = 0;

  SimulatedScores(Model& model, const Residuals& source, std::uint64_t seed) {
    Random random(seed, Purpose::kInformation, 0);
    const double people = people_to_simulate(model, source);
    const Sample sample =
        simulate_sample(model, random.multinomial(people, *model.sample().counts), random)
            .collapsed();
    Model simulated(sample, model.parameters(), model.runner());
    Scores scores(simulated);
    nuisance.resize(sample.rows(), scores.size());
    posterior.resize(sample.rows(), model.classes());
    Matrix products = Matrix::Zero(scores.size(), scores.size());
    simulated.e_step([&](RowBlock& block) {
      model.runner().check();
      scores.load(block);
      add_outer_products(scores.of_rows(), block.counts(), products);
      const RowValues roots = block.counts().sqrt();
      block.rows_of(nuisance) = (scores.of_rows().array().colwise() * roots).cast<float>();
      block.rows_of(posterior) = (block.posterior().colwise() * roots).cast<float>();
    });
    const Covariance found = invert_information(products.selfadjointView<Eigen::Lower>(), people);
    inverse = found.matrix;
    scale = model.people() / (people - static_cast<double>(scores.size() - found.flat.cols()));
    for (Index k = 0; k < model.classes(); ++k) {
      source.fill(sample.answers->codes(), 0, k,
                  residuals.emplace_back(sample.rows(), source.size()));
    }
  }

  /// Fills `out` with the products of one dummy and each of those from `first_other` on.
  void fill_products(Index dummy, Index first_other, Eigen::Ref<Eigen::MatrixXf> out) const {
    out.setZero();
    for (Index k = 0; k < posterior.cols(); ++k) {
      const Eigen::ArrayXf weighted = posterior.col(k).cwiseProduct(residuals[k].col(dummy));
      out.array() += residuals[k].middleCols(first_other, out.cols()).array().colwise() * weighted;
    }
  }
};

/// score' inverse(variance) score, over the directions that have any variance; and their number.
std::pair<double, double> quadratic_form(const Vector& score, const Matrix& variance,
                                         double least) {
  const Eigen::SelfAdjointEigenSolver<Matrix> spectrum(variance);
  const Index rank = (spectrum.eigenvalues().array() > least).count();
  if (rank == 0) return {NAN, NAN};
  const Eigen::ArrayXd along = spectrum.eigenvectors().rightCols(rank).transpose() * score;
  return {(along.square() / spectrum.eigenvalues().tail(rank).array()).sum(),
          static_cast<double>(rank)};
}

}  // namespace

PairScores pair_scores(Model& model, std::uint64_t seed) {
  require(model.people() > 0, "the sample is empty");
  const Answers& answers = *model.sample().answers;
  const Index items = length(answers.levels());
  const ItemMap map(answers);
  const Residuals residuals(answers, model.items().probs());
  Matrix sums;
  std::optional<SimulatedScores> simulated;
  model.runner().run(0, 2, [&](Index part) {
    Model own(model.sample(), model.parameters(), model.runner());
    if (part == 0) {
      sums = summed_scores(own, residuals);
    } else {
      simulated.emplace(own, residuals, seed);
    }
  });

  const Vector unknown = Vector::Constant(items * (items - 1) / 2, NAN);
  PairScores result{unknown, unknown};
  model.runner().run(0, items, [&](Index a) {
    // Several pairs at a time, since multiplying matrices is faster than multiplying vectors.
    for (Index b = a + 1, end = b; b < items; b = end) {
      model.runner().check();
      while (end < items &&
             (end == b ||
              residuals.size(a) * (residuals.first(end + 1) - residuals.first(b)) <= kMostDf))
        ++end;
      const Index others = residuals.first(end) - residuals.first(b);
      if (residuals.size(a) * others > kMostDf) continue;
      Eigen::MatrixXf scores(simulated->nuisance.rows(), residuals.size(a) * others);
      for (Index dummy = 0; dummy < residuals.size(a); ++dummy) {
        simulated->fill_products(residuals.first(a) + dummy, residuals.first(b),
                                 scores.middleCols(dummy * others, others));
      }
      const Matrix cross = (simulated->nuisance.transpose() * scores).cast<double>();
      const Matrix explaining = simulated->inverse * cross;

      for (Index other = b; other < end; ++other) {
        if (map.share_a_table(a, other) || residuals.size(a) * residuals.size(other) == 0) continue;
        Indices columns;
        for (Index dummy = 0; dummy < residuals.size(a); ++dummy) {
          const Index first = (dummy * others) + residuals.first(other) - residuals.first(b);
          for (const Index column : index_range(first, residuals.size(other)))
            columns.push_back(column);
        }
        const auto all = Eigen::placeholders::all;
        const Matrix raw =
            Matrix::NullaryExpr(length(columns), length(columns), [&](Index i, Index j) {
              return i < j ? 0.0 : scores.col(columns[i]).dot(scores.col(columns[j]));
            });
        const Matrix variance = simulated->scale * (raw - Matrix(cross(all, columns)).transpose() *
                                                              Matrix(explaining(all, columns)));
        const Vector score = sums.block(residuals.first(other), residuals.first(a),
                                        residuals.size(other), residuals.size(a))
                                 .reshaped();
        const Index at = (a * (2 * items - a - 1) / 2) + other - a - 1;
        const double least = 1e-4 * std::max(1.0, simulated->scale * raw.diagonal().maxCoeff());
        std::tie(result.statistic[at], result.df[at]) = quadratic_form(score, variance, least);
      }
    }
  });
  return result;
}

}  // namespace jointlca
