#include "inference/pair_scores.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "inference/item_residuals.hpp"
#include "model/score_variance.hpp"
#include "model/simulation.hpp"
#include "numeric/linear_algebra.hpp"

namespace jointlca {
namespace {

constexpr Index kMostDf = 400;
/// Enough for a simulated sample of this many multiplications to go unnoticed.
constexpr double kFreeWork = 5e8;
constexpr double kMostSimulated = 1e5;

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

/// Simulated people's scores, each row times the root of its count.
struct SimulatedScores : PairRows {
  /// The inverse of the cross products of `nuisance`.
  Matrix inverse;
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
    fill_residuals(source, sample.answers->codes(), 0);
  }
};

/// The directions of a variance above `least`, scaled so that each has a variance of 1.
Matrix whitening(const Matrix& variance, double least) {
  const Eigen::SelfAdjointEigenSolver<Matrix> spectrum(variance);
  const Index rank = (spectrum.eigenvalues().array() > least).count();
  return spectrum.eigenvectors().rightCols(rank) *
         spectrum.eigenvalues().tail(rank).cwiseSqrt().cwiseInverse().asDiagonal();
}

/// One pair's test, among several whose scores were found together.
struct PairTest {
  Index at;
  Indices columns;
  Matrix whitening;
};

/// Rao and Scott's second-order correction, from the variance of the real rows' efficient scores
/// under the design and as if people were independent.
void correct_for_design(const Model& fitted, Runner& runner, const Residuals& residuals,
                        const std::function<Matrix(const PairRows&)>& efficient_scores,
                        const std::vector<PairTest>& tests, PairScores& result) {
  Model model(fitted.sample(), fitted.parameters(), runner);
  Sample independent = model.sample();
  independent.design = nullptr;
  std::vector<std::pair<ScoreVariance, ScoreVariance>> variances;
  for (const PairTest& test : tests) {
    const Index size = test.whitening.cols();
    variances.emplace_back(ScoreVariance(model.sample(), size), ScoreVariance(independent, size));
  }
  Scores scores(model);
  PairRows rows;
  model.e_step([&](RowBlock& block) {
    scores.load(block);
    rows.nuisance = scores.of_rows().cast<float>();
    rows.posterior = block.posterior().cast<float>();
    rows.fill_residuals(residuals, independent.answers->codes(), block.begin());
    const Matrix all = efficient_scores(rows);
    for (Index t = 0; t < length(tests); ++t) {
      const Matrix own =
          Matrix(all(Eigen::placeholders::all, tests[t].columns)) * tests[t].whitening;
      variances[t].first.add(own, block.begin());
      variances[t].second.add(own, block.begin());
    }
  });
  for (Index t = 0; t < length(tests); ++t) {
    const Matrix unit = whitening(variances[t].second.result(), 1e-6);
    const Matrix effects = sandwich(unit.transpose(), variances[t].first.result());
    const double df = effects.trace() * effects.trace() / effects.squaredNorm();
    result.statistic[tests[t].at] *= df / effects.trace();
    result.df[tests[t].at] = df;
  }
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
      const auto products = [&](const PairRows& rows) {
        return rows.products(residuals.first(a), residuals.size(a), residuals.first(b), others);
      };
      const Eigen::MatrixXf scores = products(*simulated);
      const Matrix cross = (simulated->nuisance.transpose() * scores).cast<double>();
      const Matrix explaining = simulated->inverse * cross;

      std::vector<PairTest> tests;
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
        const Matrix unit = whitening(variance, least);
        if (unit.cols() == 0) continue;
        result.statistic[at] = Vector(unit.transpose() * score).squaredNorm();
        result.df[at] = static_cast<double>(unit.cols());
        tests.push_back({at, columns, unit});
      }
      if (!model.sample().design) continue;
      const Eigen::MatrixXf explained = explaining.cast<float>();
      const auto efficient_scores = [&](const PairRows& rows) -> Matrix {
        return (products(rows) - Eigen::MatrixXf(rows.nuisance * explained)).cast<double>();
      };
      correct_for_design(model, model.runner(), residuals, efficient_scores, tests, result);
    }
  });
  return result;
}

}  // namespace jointlca
