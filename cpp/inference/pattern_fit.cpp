#include "inference/pattern_fit.hpp"

#include <cmath>

namespace jointlca {

PatternFit pattern_fit(Model& model) {
  const Sample& sample = model.sample();
  const Codes& codes = sample.answers->codes();
  Vector complete = Vector::Ones(sample.rows());
  for (Index j = 0; j < codes.cols(); ++j) {
    complete.array() *= (codes.col(j).array() != kMissing).cast<double>();
  }
  PatternFit fit;
  fit.people = sample.counts->dot(complete);
  if (fit.people == 0) return {NAN, NAN, 0};

  Model patterns(sample.answers_alone().restricted_to(complete).collapsed(),
                 model.parameters().with_shares(model.shares()), model.runner());
  patterns.e_step([&](RowBlock& block) {
    const RowValues log_ratio = (block.counts() / fit.people).log() - block.row_logliks();
    fit.g2 += 2 * (block.counts() * log_ratio).sum();
    fit.x2 += (block.counts() * (log_ratio.exp() - 1)).sum();
  });
  return fit;
}

double total_entropy(Model& model) {
  double total = 0;
  model.e_step([&](RowBlock& block) { total += (block.counts() * block.entropies()).sum(); });
  return total;
}

}  // namespace jointlca
