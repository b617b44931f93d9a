#include "model/parameters.hpp"

#include "numeric/assignment.hpp"

namespace jointlca {

Parameters Parameters::permuted(const Indices& order) const {
  Parameters result = *this;
  result.membership =
      membership(Eigen::placeholders::all, order).colwise() - membership.col(order[0]);
  result.item_probs = item_probs(Eigen::placeholders::all, order);
  if (intercepts.size() == classes()) result.intercepts = intercepts(order);
  if (log_dispersions.size() == classes()) result.log_dispersions = log_dispersions(order);
  return result;
}

Indices Parameters::order_like(const Matrix& reference_probs) const {
  // The least total Hellinger distance is the greatest total overlap of square roots.
  const Matrix overlap =
      reference_probs.cwiseSqrt().transpose().lazyProduct(item_probs.cwiseSqrt());
  return cheapest_assignment(-overlap);
}

Vector Parameters::outcome() const {
  Vector all(intercepts.size() + slopes.size() + log_dispersions.size());
  all << intercepts, slopes, log_dispersions;
  return all;
}

Parameters parameters_from(const Vector& shares, const Matrix& item_probs,
                           Index membership_columns) {
  require(shares.size() >= 1 && shares.size() == item_probs.cols(), "each class needs a share");
  Parameters result;
  result.item_probs = item_probs;
  result.membership = Matrix::Zero(membership_columns, shares.size());
  const Eigen::ArrayXd logs = shares.array().max(1e-300).log();
  result.membership.row(0) = logs - logs[0];
  return result;
}

}  // namespace jointlca
