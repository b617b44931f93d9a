#pragma once

#include "numeric/types.hpp"

namespace jointlca {

/// The column to give each row of a square, finite cost matrix so that the total is least.
Indices cheapest_assignment(const Matrix& cost);

}  // namespace jointlca
