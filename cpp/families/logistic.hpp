#pragma once

#include "families/family.hpp"

namespace jointlca::logistic {

inline void evaluate(const RowValues& y, const RowValues& predictor, double /*log_dispersion*/,
                     OutcomeTerms& terms) {
  // Odds of the less likely value, which cannot overflow.
  const RowValues odds = (-predictor.abs()).exp();
  const RowValues likelier = (1 + odds).inverse();
  terms.log_density = y * predictor - predictor.max(0) + likelier.log();
  terms.slope = y - (predictor > 0).select(likelier, odds * likelier);
  terms.curvature = odds * likelier.square();
}

inline bool can_have_mean(double mean) { return mean > 0 && mean < 1; }

inline constexpr Family kFamily{evaluate, can_have_mean, nullptr, false};

}  // namespace jointlca::logistic
