#include "inference/report.hpp"

namespace jointlca {

Vector reported_values(const Model& model, const Indices& factors) {
  Vector all;
  for (const Index at : factors) {
    const Vector own = model.factor(at).reported(*model.row_weights(at));
    all.conservativeResize(all.size() + own.size());
    all.tail(own.size()) = own;
  }
  return all;
}

Layout reported_layout(const Model& model, const Indices& factors) {
  Layout all;
  Index end = 0;
  for (const Index at : factors) {
    const Index first = end;
    for (const auto& [name, positions] : model.factor(at).layout()) {
      all[model.spec().factors[at].name + "." + name] = positions.array() + first;
      if (positions.size() > 0) end = std::max(end, first + positions.maxCoeff() + 1);
    }
  }
  return all;
}

SparseRows reported_jacobian(const Model& model, const Indices& factors) {
  std::vector<Eigen::Triplet<double, Index>> entries;
  Index rows = 0;
  Index columns = 0;
  for (const Index at : factors) {
    const SparseRows own = model.factor(at).jacobian(*model.row_weights(at));
    for (Index row = 0; row < own.rows(); ++row) {
      for (SparseRows::InnerIterator entry(own, row); entry; ++entry)
        entries.emplace_back(rows + row, columns + entry.col(), entry.value());
    }
    rows += own.rows();
    columns += own.cols();
  }
  SparseRows all(rows, columns);
  if (!entries.empty()) all.setFromTriplets(entries.begin(), entries.end());
  return all;
}

Report report(const Model& model, const Indices& factors, const Covariance& free) {
  const SparseRows jacobian = reported_jacobian(model, factors);
  const Matrix half = jacobian * free.matrix;
  return {reported_values(model, factors),
          reported_layout(model, factors),
          {half * jacobian.transpose(), jacobian * free.flat}};
}

Report report(Model& model, Errors errors) {
  const Information found = information(model);
  Covariance free = invert_information(found.observed, model.people());
  if (is_sandwich(errors, model.units())) free.matrix = sandwich(free.matrix, found.score_variance);
  return report(model, model.free_factors(), free);
}

}  // namespace jointlca
