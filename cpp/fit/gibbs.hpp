#pragma once

#include "model/model.hpp"

namespace jointlca {

/// A Gibbs sampler for a model's free factors.
class Gibbs {
 public:
  /// Each factor says what its prior's blocks are. Relabelling needs one that treats all classes
  /// alike.
  Gibbs(Model& model, const Parameters& prior, Random& random);
  Gibbs(const Gibbs&) = delete;
  Gibbs& operator=(const Gibbs&) = delete;
  ~Gibbs() = default;

  /// Draws everyone's class, and then every parameter. kApproach must come first, and only
  /// kSampling keeps the posterior invariant.
  void sweep(Phase phase);

 private:
  Model& model_;
  Random& random_;
  Matrix states_;
  std::vector<Update> updates_;
  Index burned_ = 0;
};

}  // namespace jointlca
