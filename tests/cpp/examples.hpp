// Small random problems. They need not follow the model: the tests are about its arithmetic.
#pragma once

#include "model/model.hpp"
#include "numeric/random.hpp"

namespace jointlca::testing {

inline Matrix uniform_matrix(Random& random, Index rows, Index columns) {
  Matrix values(rows, columns);
  std::generate_n(values.data(), values.size(), [&] { return random.uniform(); });
  return values;
}

struct Shape {
  Index rows = 300;
  Index items = 7;
  Index classes = 3;
  Index membership_covariates = 0;
  /// Null for no outcome.
  const char* family = nullptr;
  bool dispersion_by_class = false;
  Index varying = 0;
  Index continuous = 0;
};

struct Example {
  Sample sample;
  Parameters values;
  Shared<OutcomeData> outcome;
};

inline Example example(const Shape& shape) {
  Random random(1, Purpose::kSimulation, shape.items + shape.classes);
  const auto centred = [&](Index rows, Index columns) -> Matrix {
    return uniform_matrix(random, rows, columns).array() - 0.5;
  };
  Indices levels;
  Codes codes(shape.rows, shape.items);
  for (Index j = 0; j < shape.items; ++j) {
    levels.push_back(2 + (j % 4));
    for (std::uint8_t& code : codes.col(j)) {
      const auto level =
          static_cast<std::uint8_t>(random.uniform() * static_cast<double>(levels[j]));
      code = j % 2 == 1 && random.uniform() < 0.2 ? kMissing : level;
    }
  }
  Vector counts = Vector::Ones(shape.rows);
  counts.tail(shape.rows / 3) = (3 * uniform_matrix(random, shape.rows / 3, 1)).array().floor();
  Matrix design = centred(shape.rows, 1 + shape.membership_covariates);
  design.col(0).setOnes();

  Example made{{share(Answers(codes, levels)), share(counts), share(design)}, {}, nullptr};
  made.values.membership = centred(design.cols(), shape.classes);
  made.values.item_probs = centred(made.sample.answers->total_cells(), shape.classes).array() + 0.6;
  if (shape.continuous > 0) {
    Matrix readings = 3 * centred(shape.rows, shape.continuous);
    readings.col(0).head(shape.rows / 5).setConstant(NAN);
    made.sample.readings = share(Readings(readings));
    made.values.means = centred(shape.continuous, shape.classes);
    made.values.log_spreads =
        centred(shape.continuous, shape.dispersion_by_class ? shape.classes : 1);
  }
  if (shape.family != nullptr) {
    OutcomeData outcome{
        &family_named(shape.family), shape.dispersion_by_class,
        3 * centred(shape.rows, 1),  (centred(shape.rows, 1).array() < 0.4).cast<double>(),
        centred(shape.rows, 2),      shape.varying};
    const Nuisance nuisance = outcome.family->nuisance;
    if (outcome.family->has_levels) {
      outcome.predictors = 2;
      outcome.y = (outcome.y.array() + 1.5).floor();
    } else if (nuisance != Nuisance::kSigma) {
      outcome.y = (outcome.y.array() > 0).cast<double>();
    }
    if (nuisance == Nuisance::kDispersion) outcome.offset = centred(shape.rows, 1);
    if (nuisance == Nuisance::kBaseline)
      outcome.offset = (1 + 50 * uniform_matrix(random, shape.rows, 1).array()).floor();
    made.values.intercepts = centred(outcome.predictors * (1 + shape.varying) * shape.classes, 1);
    made.values.slopes = centred(outcome.predictors * (2 - shape.varying), 1);
    made.values.log_dispersions = centred(outcome.dispersions(shape.classes), 1);
    made.outcome = share(outcome);
  }
  // A model scales the probabilities to sum to 1.
  Runner runner;
  made.values = Model(made.sample, made.values, runner, made.outcome).parameters();
  return made;
}

inline std::vector<Shape> every_kind_of_model() {
  return {{300, 7, 3, 0, nullptr, false},
          {300, 5, 3, 2, nullptr, false},
          {300, 5, 2, 0, "gaussian", false},
          {300, 4, 3, 1, "gaussian", true},
          {300, 4, 3, 2, "logistic", false}};
}

/// Models whose likelihood only the Python tests write out.
inline std::vector<Shape> further_kinds_of_model() {
  std::vector<Shape> shapes{{300, 4, 3, 1, "gaussian", true, 1, 2},
                            {300, 0, 2, 0, nullptr, false, 0, 3}};
  for (const char* family : {"poisson", "negative_binomial", "multinomial", "weibull", "cox"})
    shapes.push_back({300, 4, 3, 1, family, false, 1});
  return shapes;
}

}  // namespace jointlca::testing
