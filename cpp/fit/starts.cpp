#include "fit/starts.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/random.hpp"

namespace jointlca {
namespace {

/// A maximum found only twice is often not the highest.
constexpr Index kReplications = 3;

Parameters random_start(const Sample& sample, const SearchOptions& options, Index index) {
  Random random(options.seed, Purpose::kStart, index);
  Parameters values;
  values.item_probs.resize(sample.answers->total_cells(), options.classes);
  for (double& weight : values.item_probs.reshaped()) weight = random.uniform();
  values.structures = options.structures;
  values.structured.resize(options.structures->size());
  for (double& log_odds : values.structured) log_odds = random.normal();
  if (sample.readings) {
    values.means.resize(sample.readings->size(), options.classes);
    for (double& mean : values.means.reshaped()) mean = random.normal() / 2;
    values.log_spreads.setZero(values.means.rows(), options.spreads_by_class ? options.classes : 1);
  }
  return values.with_shares(Vector::Ones(options.classes), sample.membership->cols());
}

/// The rows dealt into four, if each quarter can show the classes roughly. The first iterations of
/// a start only pull the classes apart, and that needs no more.
std::vector<Sample> quarters_to_warm_up_on(const Sample& sample) {
  constexpr Index kLeastRows = 16000;
  std::vector<Sample> quarters;
  for (Index first = 0; first < 4 && sample.rows() >= kLeastRows; ++first) {
    Indices kept;
    for (Index row = first; row < sample.rows(); row += 4) kept.push_back(row);
    const Vector counts = (*sample.counts)(kept);
    if (counts.sum() > 0) quarters.push_back(sample.rows_at(kept, counts));
  }
  return quarters;
}

Parameters warmed_up(const Parameters& start, const Sample& few_rows, Runner& runner) {
  constexpr Index kIterations = 6;
  Model model(few_rows, start, runner);
  run_em(model, {0, kIterations, false});
  // A level may be absent from these rows alone.
  model.items().move_off_boundary(1 / model.people());
  return model.parameters();
}

std::vector<bool> reaching(const std::vector<Climb>& climbs, double best, double people) {
  const double margin = std::max(1e-3, 1e-8 * people);
  std::vector<bool> reached;
  reached.reserve(climbs.size());
  for (const Climb& climb : climbs) reached.push_back(climb.value > best - margin);
  return reached;
}

/// Equal shares are ordered by their item probabilities, so that no seed changes the order.
Indices by_falling_share(const Vector& shares, const Parameters& values) {
  const auto key = [&](Index k) {
    std::vector<double> digits{std::round(1e6 * shares[k])};
    for (const double prob : values.item_probs.col(k)) digits.push_back(std::round(1e4 * prob));
    for (Index j = 0; j < values.means.rows(); ++j)
      digits.push_back(std::round(1e4 * values.means(j, k)));
    return digits;
  };
  Indices order = index_range(0, shares.size());
  std::sort(order.begin(), order.end(), [&](Index a, Index b) { return key(a) > key(b); });
  // Constraints can tie a class to its label. The rest then keep this order among themselves.
  Vector rank(shares.size());
  rank(order) = Vector::LinSpaced(shares.size(), 1, static_cast<double>(shares.size()));
  return values.structures->cheapest_order(-Vector(rank(order)) * rank.transpose());
}

}  // namespace

Starts run_starts(const SearchOptions& options, double people, Objective& objective, Runner& runner,
                  const std::function<std::pair<Climb, Vector>(Index)>& start) {
  require(options.starts >= 1, "starts must be at least 1");
  const auto run_start = [&](Index index) -> Packet {
    const auto [end, position] = start(index);
    const double value = std::isnan(end.value) ? -INFINITY : end.value;
    return {Matrix{{value, static_cast<double>(end.evaluations), end.converged ? 1.0 : 0.0}},
            position};
  };
  Starts found;
  Vector best_position;
  do {
    const Index done = length(found.starts);
    for (const Packet& end : runner.map(done, done + options.starts, run_start)) {
      found.starts.push_back({end[0](0), static_cast<Index>(end[0](1)), end[0](2) == 1});
      if (found.starts.size() > 1 && end[0](0) <= found.best.value) continue;
      found.best = found.starts.back();
      best_position = end[1];
    }
    found.reached_best = reaching(found.starts, found.best.value, people);
  } while (length(found.starts) < options.most_starts &&
           std::count(found.reached_best.begin(), found.reached_best.end(), true) < kReplications);

  if (!std::isfinite(found.best.value)) {
    throw FitError(
        "No start ended at a usable maximum. With continuous indicators, that means a class's "
        "variance collapsed to zero, as on tied values. Use variance='common' or fewer classes, or "
        "make such an indicator an item.");
  }
  objective.move_to(best_position);
  if (options.em.polishes && found.best.converged)
    found.best = polish(objective, people, options.em);
  return found;
}

Search search_classes(const Sample& sample, const SearchOptions& options, Runner& runner) {
  require(options.classes >= 1 && options.classes <= kMaxClasses, "classes must be 1 to 100");
  require(!options.start || options.start->classes() == options.classes,
          "the start has other classes");
  const double people = sample.counts->sum();
  require(people > 0, "the sample is empty");
  // Rows with counts cost more than plain ones, so a few repeats are not worth merging.
  const Sample rows = sample.collapsed(0.9);
  const std::vector<Sample> quarters = quarters_to_warm_up_on(rows);

  const auto run_start = [&](Index index) {
    const bool is_given = index == 0 && options.start;
    Parameters start = is_given ? *options.start : random_start(rows, options, index);
    if (!quarters.empty() && !is_given) {
      start = warmed_up(start, quarters[index % length(quarters)], runner);
    }
    Model model(rows, start, runner);
    Climb end = is_given ? refit(model, options.em) : run_em(model, options.em);
    if (model.normals() != nullptr && model.normals()->has_collapsed())
      end = {-INFINITY, end.evaluations, false};
    return std::pair(end, model.position());
  };
  Model model(rows, random_start(rows, options, 0), runner);
  EmObjective objective(model);
  Search search{run_starts(options, people, objective, runner, run_start), {}};
  const Parameters found = model.parameters();
  search.parameters = options.start ? found.aligned_to(*options.start)
                                    : found.permuted(by_falling_share(model.shares(), found));
  return search;
}

}  // namespace jointlca
