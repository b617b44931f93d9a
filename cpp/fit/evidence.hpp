#pragma once

#include "numeric/types.hpp"

namespace jointlca {

/// What the ends of many starts say of the chance that a higher maximum was missed.
class Evidence {
 public:
  /// Takes log-likelihoods in the order of their starts, with minus infinity for a start that ended
  /// nowhere usable. Those within `margin` of each other are one maximum.
  Evidence(const std::vector<double>& ends, double margin);

  /// Whether a higher maximum is unlikely.
  bool is_settled() const;
  /// Whether that is so clear that more starts would be wasted.
  bool is_enough() const;

 private:
  bool is_easy() const;

  double starts_ = 0;
  double usable_ = 0;
  double at_best_ = 0;
  double before_best_ = 0;
  /// Lower maxima that are close to the best, and how many of them only one start reached.
  double rivals_ = 0;
  double seen_once_ = 0;
};

}  // namespace jointlca
