#pragma once

#include "fit/em.hpp"

namespace jointlca {

/// Sums over people of their class probabilities, which run along the columns.
struct ClassificationTables {
  /// A row for each most probable class.
  Matrix by_assigned;
  /// A row for each true class, in which people count by their probability of being in it.
  Matrix by_true;
};

/// With more than one fold, each person's probabilities along the columns come from a fit that left
/// out that person's fold. The rows always follow the model as fitted.
ClassificationTables classification_tables(Model& model, Index folds, std::uint64_t seed,
                                           const EmOptions& em);

}  // namespace jointlca
