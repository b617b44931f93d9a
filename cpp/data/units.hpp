#pragma once

#include "data/survey_design.hpp"

namespace jointlca {

/// The people that a model is fitted to. Each unit has a row in the data, or a row for each wave.
/// Copies are cheap.
struct Units {
  /// Each unit's frequency or, under a design, its sampling weight. One with 0 is left out.
  Shared<Vector> weights;
  /// Null unless the units come from a complex survey.
  Shared<SurveyDesign> design = nullptr;

  Index size() const { return weights->size(); }

  /// How many people each unit is.
  Vector frequencies() const { return design ? Vector(Vector::Ones(size())) : *weights; }

  void validate() const {
    require(weights && weights->allFinite() && (weights->array() >= 0).all(),
            "weights must be 0 or more");
    require(weights->sum() < 1e15, "the weights are too large");
    require(!design || design->rows() == size(), "row counts differ");
  }

  /// The weights in one bootstrap replicate.
  Vector resampled_weights(Random& random) const {
    if (design) return weights->cwiseProduct(design->resample(random));
    return random.multinomial(weights->sum(), *weights);
  }
};

/// The positions of the values above 0.
inline Indices where_positive(const Vector& values) {
  Indices kept;
  for (Index at = 0; at < values.size(); ++at) {
    if (values[at] > 0) kept.push_back(at);
  }
  return kept;
}

}  // namespace jointlca
