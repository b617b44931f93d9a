#pragma once

#include "model/model.hpp"

namespace jointlca {

struct Simulated {
  /// For each person drawn: the row whose covariates they have, their class, and their answers.
  Indices rows;
  Indices classes;
  Codes codes;
  Matrix readings;
};

/// Draws classes and answers for as many people like each row of the model's sample as `wanted`
/// says.
Simulated simulate(Model& model, const Vector& wanted, Random& random);

/// The same as a sample, in which each person leaves unanswered the items that their row did.
Sample simulate_sample(Model& model, const Vector& wanted, Random& random);

/// A sample like the model's own, row for row. A table of counts gives a table of counts, at a cost
/// that does not grow with its people.
Sample simulate_replicate(Model& model, Random& random);

}  // namespace jointlca
