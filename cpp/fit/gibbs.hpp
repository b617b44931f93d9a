#pragma once

#include "fit/metropolis.hpp"
#include "model/model.hpp"

namespace jointlca {

/// Relabelling needs a prior that treats all classes alike.
struct Prior {
  /// Dirichlet concentrations: of each share, and of each level of each item.
  double shares = 1;
  Vector items;
  /// Used in place of `shares` when covariates predict class.
  NormalPrior membership;
  /// On the outcome's intercepts and slopes, and any log dispersion but a sigma.
  NormalPrior outcome;
  /// A gamma prior on 1 / variance.
  double precision_shape = 1;
  double precision_rate = 1;
};

enum class Phase : std::uint8_t { kApproach, kBurnIn, kSampling };

/// A Gibbs sampler for a model with an outcome.
class Gibbs {
 public:
  Gibbs(Model& model, const Prior& prior, Random& random);
  Gibbs(const Gibbs&) = delete;
  Gibbs& operator=(const Gibbs&) = delete;
  ~Gibbs() = default;

  /// Draws everyone's class, and then every parameter. kApproach must come first, and only
  /// kSampling keeps the posterior invariant.
  void sweep(Phase phase);

 private:
  void update(Metropolis& coefficients, Phase phase);
  void pass_with_drawn_classes(Regression& factor);

  Model& model_;
  const Prior& prior_;
  Random& random_;
  RowBlock block_;
  Matrix drawn_;
  Metropolis membership_;
  Metropolis outcome_;
  Index burned_ = 0;
  bool sums_curvature_ = true;
};

}  // namespace jointlca
