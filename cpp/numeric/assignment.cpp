#include "numeric/assignment.hpp"

#include <limits>

namespace jointlca {

// The Hungarian method: rows join one at a time, each by a shortest augmenting path. Column
// `size` is a stand-in from which the path of the joining row starts.
Indices cheapest_assignment(const Matrix& cost) {
  require(cost.rows() == cost.cols() && cost.allFinite(), "costs must be square and finite");
  constexpr Index kNobody = -1;
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const Index size = cost.rows();
  Vector row_price = Vector::Zero(size);
  Vector column_price = Vector::Zero(size + 1);
  Indices holder(size + 1, kNobody);

  for (Index joining = 0; joining < size; ++joining) {
    Vector distance = Vector::Constant(size, kInfinity);
    Indices previous(size, size);
    std::vector<bool> reached(size + 1, false);
    Index column = size;
    holder[column] = joining;
    while (holder[column] != kNobody) {
      reached[column] = true;
      const Index row = holder[column];
      Index nearest = kNobody;
      for (Index other = 0; other < size; ++other) {
        if (reached[other]) continue;
        const double reduced = cost(row, other) - row_price[row] - column_price[other];
        if (reduced < distance[other]) {
          distance[other] = reduced;
          previous[other] = column;
        }
        if (nearest == kNobody || distance[other] < distance[nearest]) nearest = other;
      }
      const double shift = distance[nearest];
      for (Index other = 0; other <= size; ++other) {
        if (reached[other]) {
          row_price[holder[other]] += shift;
          column_price[other] -= shift;
        } else {
          distance[other] -= shift;
        }
      }
      column = nearest;
    }
    for (; column != size; column = previous[column]) holder[column] = holder[previous[column]];
  }

  Indices column_of(size);
  for (Index column = 0; column < size; ++column) column_of[holder[column]] = column;
  return column_of;
}

}  // namespace jointlca
