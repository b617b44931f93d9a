#include "inference/information.hpp"

#include "model/score_variance.hpp"

namespace jointlca {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// A row costs so much here that short parts already pay for a thread.
constexpr Index kLeastInformationRows = 2048;
/// Past this many parameters, a set of sums for each thread would take too much memory.
constexpr Index kMostParametersInParts = 4000;

/// Outer products of the rows' scores, in lower triangles: overall, and within each class.
class ScoreSums {
 public:
  explicit ScoreSums(Model& model)
      : scores(model), products(Matrix::Zero(scores.size(), scores.size())) {
    for (Index k = 0; k < model.classes(); ++k) {
      const Index width = length(scores.support(k));
      class_products.emplace_back(Matrix::Zero(width, width));
    }
    if (model.sample().design) by_design.emplace(model.sample(), scores.size());
  }

  void add(RowBlock& block) {
    scores.load(block);
    add_outer_products(scores.of_rows(), block.counts(), products);
    if (by_design) by_design->add(scores.of_rows(), block.begin());
    for (Index k = 0; k < block.classes(); ++k)
      add_outer_products(scores.in_class(k), block.weights(k), class_products[k]);
  }

  void absorb(const ScoreSums& part) {
    products += part.products;
    if (by_design && part.by_design) *by_design += *part.by_design;
    for (Index k = 0; k < length(class_products); ++k) class_products[k] += part.class_products[k];
  }

  Scores scores;
  Matrix products;
  std::vector<Matrix> class_products;
  std::optional<ScoreVariance> by_design;
};

Sparse reporting_jacobian(Model& model) {
  const FreeLayout layout(model);
  std::vector<Eigen::Triplet<double, Index>> entries;
  Index row = 0;
  const auto append = [&](const Sparse& part, Index first_column) {
    for (Index column = 0; column < part.cols(); ++column) {
      for (Sparse::InnerIterator entry(part, column); entry; ++entry) {
        entries.emplace_back(row + entry.row(), first_column + column, entry.value());
      }
    }
    row += part.rows();
  };
  const auto identity = [](Index size) -> Sparse {
    return Matrix::Identity(size, size).sparseView();
  };
  append(model.membership().shares_jacobian(*model.sample().counts).sparseView(), 0);
  append(identity(layout.membership), 0);
  append(Sparse(model.items().jacobian()), layout.first_item());
  const Index after_items = layout.first_item() + model.items().free_size();
  append(identity(layout.first_outcome() - after_items), after_items);
  if (layout.outcome > 0)
    append(identity(model.outcome()->reported_size()), layout.first_outcome());
  Sparse jacobian(row, layout.size());
  if (layout.size() > 0) jacobian.setFromTriplets(entries.begin(), entries.end());
  return jacobian;
}

}  // namespace

// Observed = complete - E[s s'] + E[s] E[s]', where s is a row's score given its class and the
// expectations are under its posterior.
Information information(Model& model) {
  require(model.people() > 0, "the sample is empty");
  ScoreSums total(model);
  Vector gradient;
  Vector step;
  const Index least_rows =
      total.scores.size() > kMostParametersInParts ? model.sample().rows() : kLeastInformationRows;
  model.em_pass(gradient, step, least_rows, [&](Model& twin) {
    const auto part = std::make_shared<ScoreSums>(twin);
    const auto visit = [&twin, part](RowBlock& block) {
      twin.runner().check();
      part->add(block);
    };
    return PartWork{visit, [&total, part] { total.absorb(*part); }};
  });

  const auto& [scores, products, class_products, by_design] = total;
  Matrix observed = products;
  for (Index k = 0; k < model.classes(); ++k) {
    observed(scores.support(k), scores.support(k)) -= class_products[k];
  }
  Index at = 0;
  for (Factor* factor : model.free_factors()) {
    const Index width = factor->free_size();
    factor->add_complete_information(observed.block(at, at, width, width));
    at += width;
  }
  const Matrix outer = products.selfadjointView<Eigen::Lower>();
  return {observed.selfadjointView<Eigen::Lower>(), outer, by_design ? by_design->result() : outer};
}

double design_effect(Model& model) {
  const Information found = information(model);
  const Matrix bread = invert_information(found.observed, model.people()).matrix;
  // Parameters on a boundary have no scores, and so drop out of both traces.
  return bread.cwiseProduct(found.score_variance).sum() /
         bread.cwiseProduct(found.score_products).sum();
}

Covariance reported_covariance(Model& model, Errors errors) {
  const Information found = information(model);
  Covariance free = invert_information(found.observed, model.people());
  if (is_sandwich(errors, model.sample()))
    free.matrix = sandwich(free.matrix, found.score_variance);
  const Sparse jacobian = reporting_jacobian(model);
  const Matrix half = jacobian * free.matrix;
  return {half * jacobian.transpose(), jacobian * free.flat};
}

}  // namespace jointlca
