#include "model/parameters.hpp"

#include "numeric/assignment.hpp"

namespace jointlca {

Index Structures::size() const {
  Index total = 0;
  for (const Shared<Structure>& piece : pieces) total += piece->size();
  return total;
}

void Structures::validate(Index cells, Index classes) const {
  require(class_kinds.empty() || length(class_kinds) == classes, "each class needs a kind");
  for (const Shared<Structure>& piece : pieces) {
    require(piece->classes() == classes, "a structure has other classes than its model");
    for (const Index cell : piece->cells()) require(cell >= 0 && cell < cells, "unknown cell");
  }
}

Indices Structures::cheapest_order(Matrix cost) const {
  const double forbidden = 1 + (2 * cost.cwiseAbs().sum());
  for (Index label = 0; label < length(class_kinds); ++label) {
    for (Index k = 0; k < length(class_kinds); ++k) {
      if (class_kinds[label] != class_kinds[k]) cost(label, k) = forbidden;
    }
  }
  return cheapest_assignment(cost);
}

Parameters Parameters::permuted(const Indices& order) const {
  Parameters result = *this;
  result.membership =
      membership(Eigen::placeholders::all, order).colwise() - membership.col(order[0]);
  result.item_probs = item_probs(Eigen::placeholders::all, order);
  for (Index first = 0; first + classes() <= intercepts.size(); first += classes())
    result.intercepts.segment(first, classes()) = intercepts.segment(first, classes())(order);
  if (means.cols() == classes()) result.means = means(Eigen::placeholders::all, order);
  if (log_spreads.cols() == classes())
    result.log_spreads = log_spreads(Eigen::placeholders::all, order);
  if (log_dispersions.size() == classes()) result.log_dispersions = log_dispersions(order);
  if (structured.size() == 0) return result;
  Index first = 0;
  for (const Shared<Structure>& piece : structures->pieces) {
    for (Index k = 0; k < classes(); ++k) {
      require(piece->used_by(k).size() == piece->used_by(order[k]).size(),
              "these classes cannot swap");
      result.structured.segment(first, piece->size())(piece->used_by(k)) =
          structured.segment(first, piece->size())(piece->used_by(order[k]));
    }
    first += piece->size();
  }
  return result;
}

Indices Parameters::order_like(const Parameters& reference) const {
  // The least total Hellinger distance is the greatest total overlap of square roots.
  Matrix overlap = reference.item_probs.cwiseSqrt().transpose().lazyProduct(item_probs.cwiseSqrt());
  const auto variances = [](const Parameters& of, Index k) -> Eigen::ArrayXd {
    return (2 * of.log_spreads.col(k % of.log_spreads.cols())).array().exp();
  };
  for (Index label = 0; means.size() > 0 && label < classes(); ++label) {
    for (Index k = 0; k < classes(); ++k) {
      const Eigen::ArrayXd a = variances(reference, label);
      const Eigen::ArrayXd b = variances(*this, k);
      const Eigen::ArrayXd gaps = reference.means.col(label) - means.col(k);
      overlap(label, k) +=
          ((2 * (a * b).sqrt() / (a + b)).sqrt() * (-gaps.square() / (4 * (a + b))).exp()).sum();
    }
  }
  return structures->cheapest_order(-overlap);
}

Vector Parameters::outcome() const {
  Vector all(intercepts.size() + slopes.size() + log_dispersions.size());
  all << intercepts, slopes, log_dispersions;
  return all;
}

Parameters Parameters::with_shares(const Vector& shares, Index membership_columns) const {
  require(shares.size() >= 1 && shares.size() == classes(), "each class needs a share");
  Parameters result{Matrix::Zero(membership_columns, classes()),
                    item_probs,
                    {},
                    {},
                    {},
                    structures,
                    structured,
                    means,
                    log_spreads};
  const Eigen::ArrayXd logs = shares.array().max(1e-300).log();
  result.membership.row(0) = logs - logs[0];
  return result;
}

Vector Parameters::reported_items() const {
  require(structured.size() == structures->size(), "the structures need other parameters");
  Vector all = item_probs.reshaped();
  Index first = 0;
  for (const Shared<Structure>& piece : structures->pieces) {
    const Vector own = piece->reported(structured.segment(first, piece->size()));
    all.conservativeResize(all.size() + own.size());
    all.tail(own.size()) = own;
    first += piece->size();
  }
  all.conservativeResize(all.size() + means.size() + log_spreads.size());
  all.tail(means.size() + log_spreads.size()) << means.reshaped(), log_spreads.reshaped();
  return all;
}

}  // namespace jointlca
