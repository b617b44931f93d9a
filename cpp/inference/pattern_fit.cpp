#include "inference/pattern_fit.hpp"

#include <cmath>

#include "inference/all_items.hpp"

namespace jointlca {

PatternFit pattern_fit(Model& model) {
  const AllItems items(model);
  Vector complete = Vector::Ones(model.units().size());
  for (Index j = 0; j < items.size(); ++j) {
    const auto codes = Eigen::ArrayX<std::uint8_t>::Map(items[j].codes, complete.size());
    complete.array() *= (codes != kMissing).cast<double>();
  }
  PatternFit fit;
  fit.people = model.spec().weights().dot(complete);
  const auto is_categorical = [&](Index at) {
    return dynamic_cast<const Categorical*>(&model.factor(at)) != nullptr;
  };
  const Indices indicators = model.with_role(Role::kIndicator);
  if (fit.people == 0 || items.has_covariates() ||
      !std::all_of(indicators.begin(), indicators.end(), is_categorical))
    return {NAN, NAN, fit.people};

  const Spec spec = model.spec().without_covariates().restricted_to(complete).collapsed();
  Model patterns(spec, with_shares(model.parameters(), model.shares(), spec), model.runner());
  patterns.e_step([&](RowBlock& block) {
    const RowValues log_ratio = (block.weights() / fit.people).log() - block.row_logliks();
    fit.g2 += 2 * (block.weights() * log_ratio).sum();
    fit.x2 += (block.weights() * (log_ratio.exp() - 1)).sum();
  });
  return fit;
}

double total_entropy(Model& model) {
  double total = 0;
  model.e_step([&](RowBlock& block) { total += (block.weights() * block.entropies()).sum(); });
  return total;
}

}  // namespace jointlca
