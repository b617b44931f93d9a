#include "fit/evidence.hpp"

#include <algorithm>
#include <cmath>

namespace jointlca {
namespace {

/// Maxima this close in log-likelihood differ by how they fit noise, and then there are many.
constexpr double kRivalGap = 15;
/// Only the highest of them say what may lie above the best.
constexpr double kMostRivals = 20;
/// A maximum found only twice is often not the highest.
constexpr double kReplications = 3;
/// The bound on the chance that one more start finds a new rival. Its Good-Turing estimate is the
/// share of starts that ended at a rival which no other start reached.
constexpr double kUnlikely = 0.01;

}  // namespace

Evidence::Evidence(const std::vector<double>& ends, double margin)
    : starts_(static_cast<double>(ends.size())) {
  std::vector<double> falling = ends;
  std::sort(falling.rbegin(), falling.rend());
  const auto last = std::find(falling.begin(), falling.end(), -INFINITY);
  usable_ = static_cast<double>(last - falling.begin());
  if (usable_ == 0) return;
  const auto below = [&](auto top) {
    return std::find_if(top + 1, last, [&](double end) { return end <= *top - margin; });
  };
  at_best_ = static_cast<double>(below(falling.begin()) - falling.begin());
  for (auto at = below(falling.begin());
       at != last && *at > falling[0] - kRivalGap && rivals_ < kMostRivals; at = below(at)) {
    ++rivals_;
    if (below(at) == at + 1) ++seen_once_;
  }
  const auto is_best = [&](double end) { return end > falling[0] - margin; };
  before_best_ =
      static_cast<double>(std::find_if(ends.begin(), ends.end(), is_best) - ends.begin());
}

bool Evidence::is_easy() const { return rivals_ == 0 && at_best_ >= std::max(2.0, starts_ / 4); }

// Where most starts collapse, the highest maxima are narrow ones beside the collapse, which hardly
// any start reaches.
bool Evidence::is_settled() const {
  return is_easy() ||
         (at_best_ >= kReplications && seen_once_ <= kUnlikely * usable_ && 2 * usable_ >= starts_);
}

// It must stay settled if the next start finds a new rival, and the best must have stood for the
// last third of the search.
bool Evidence::is_enough() const {
  return is_easy() ||
         (is_settled() && seen_once_ + 1 <= kUnlikely * usable_ && 3 * before_best_ <= 2 * starts_);
}

}  // namespace jointlca
