#include "fit/starts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "fit/evidence.hpp"

namespace jointlca {
namespace {

/// Beyond `most_starts`, a search ends at this many starts or this much work, about a second's.
constexpr Index kMostCheapStarts = 2000;
constexpr double kMostWork = 2.5e9;
/// Starts are built from this many of the best maxima, in turn.
constexpr Index kParents = 8;

Parameters random_start(const Sample& sample, const SearchOptions& options, Random random) {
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

/// Makes class `to` a twin of class `from`, with half of its people. There must be no structures.
void copy_class(Parameters& values, Index from, Index to) {
  values.membership(0, from) -= std::log(2.0);
  for (Matrix* part :
       {&values.membership, &values.item_probs, &values.means, &values.log_spreads}) {
    if (part->cols() == values.classes()) part->col(to) = part->col(from);
  }
}

/// Moves class k towards the same class of `fresh`: all the way if `strength` is 1.
void perturb_class(Parameters& values, Index k, const Parameters& fresh, double strength) {
  const auto blend = [&](auto&& own, const auto& other) { own += strength * (other - own); };
  // Shares blend as shares, so that an empty class comes back.
  const double top = values.membership.row(0).maxCoeff();
  const Eigen::ArrayXd sizes = (values.membership.row(0).array() - top).exp();
  values.membership.col(k) *= 1 - strength;
  values.membership(0, k) = top + std::log(sizes[k] + (strength * (sizes.mean() - sizes[k])));
  blend(values.item_probs.col(k), fresh.item_probs.col(k));
  if (values.means.size() > 0) blend(values.means.col(k), fresh.means.col(k));
  if (values.log_spreads.cols() > 1) blend(values.log_spreads.col(k), fresh.log_spreads.col(k));
  Index first = 0;
  for (const Shared<Structure>& piece : values.structures->pieces) {
    for (const Index at : piece->used_by(k))
      blend(values.structured[first + at], fresh.structured[first + at]);
    first += piece->size();
  }
}

/// One of three moves, at random: shake every class, start two afresh, or give up one class and
/// split another. Weaker moves nearly always climb back to where they began.
Parameters built_from(Parameters values, const Parameters& fresh, Random& random) {
  const Index classes = values.classes();
  const auto any_of = [&](Index count) {
    return static_cast<Index>(random.uniform() * static_cast<double>(count));
  };
  const Index move = any_of(values.structures->pieces.empty() ? 3 : 2);
  const Index a = any_of(classes);
  const Index b = (a + 1 + any_of(classes - 1)) % classes;
  if (move == 2) copy_class(values, a, b);
  const double strength = std::array{0.7, 1.0, 0.4}.at(move);
  for (const Index k : move == 0 ? index_range(0, classes) : Indices{a, b})
    perturb_class(values, k, fresh, strength);
  values.membership.colwise() -= Vector(values.membership.col(0));
  return values;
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

/// Keeps the best few distinct maxima, from the highest down.
void keep_leading(std::vector<Starter::End>& leaders, Starter::End end, double margin) {
  const double value = end.first.value;
  if (!std::isfinite(value)) return;
  const auto place = std::find_if(leaders.begin(), leaders.end(), [&](const Starter::End& other) {
    return other.first.value < value + margin;
  });
  if (place == leaders.end() || place->first.value <= value - margin) {
    leaders.insert(place, std::move(end));
  } else if (place->first.value < value) {
    *place = std::move(end);
  }
  if (length(leaders) > kParents) leaders.pop_back();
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

double pass_work(const Sample& sample, Index classes) {
  const Index per_row = 2 + length(sample.answers->groups()) + (2 * sample.membership->cols()) +
                        (sample.readings ? sample.readings->features().cols() : 0);
  return static_cast<double>(classes *
                             ((sample.rows() * per_row) + sample.answers->total_entries() +
                              (20 * sample.answers->total_cells())));
}

Starts run_starts(const SearchOptions& options, double people, Objective& objective, Runner& runner,
                  const Starter& starter) {
  require(options.starts >= 1, "starts must be at least 1");
  const double margin = std::max(1e-3, 1e-8 * people);
  Starts found;
  std::vector<double> values;
  std::vector<Starter::End> leaders;
  double work = 0;
  const auto record = [&](Starter::End end, double parent) {
    Climb& climb = end.first;
    work += starter.pass_work * static_cast<double>(climb.evaluations);
    if (std::isnan(climb.value)) climb.value = -INFINITY;
    if (std::abs(climb.value - parent) < margin) return;
    found.starts.push_back(climb);
    values.push_back(climb.value);
    keep_leading(leaders, std::move(end), margin);
  };
  Index fresh = 0;
  const auto add_fresh = [&](Index count) {
    const auto packed = [&](Index index) -> Packet {
      const auto [end, position] = starter.fresh(index);
      return {Matrix{{end.value, static_cast<double>(end.evaluations), end.converged ? 1.0 : 0.0}},
              position};
    };
    for (const Packet& end : runner.map(fresh, fresh + count, packed))
      record({{end[0](0), static_cast<Index>(end[0](1)), end[0](2) == 1}, end[1]}, NAN);
    fresh += count;
  };
  Index built = 0;
  // These run here, since a worker elsewhere does not know their parents.
  const auto add_built = [&](Index count) {
    const std::vector<Starter::End> parents = leaders;
    const auto parent = [&](Index at) -> auto& { return parents[(built + at) % length(parents)]; };
    std::vector<Starter::End> ends(count);
    runner.run(0, count, [&](Index at) {
      Random random(options.seed, Purpose::kBuiltStart, built + at);
      ends[at] = starter.built(parent(at).second, random);
    });
    for (Index at = 0; at < count; ++at) record(std::move(ends[at]), parent(at).first.value);
    built += count;
  };
  const auto has_budget = [&] {
    return options.most_starts > options.starts &&
           (length(values) < options.most_starts ||
            (fresh + built < kMostCheapStarts && work < kMostWork));
  };

  add_fresh(options.starts);
  while (has_budget() && !Evidence(values, margin).is_enough()) {
    if (starter.built && !leaders.empty()) add_built(options.starts);
    add_fresh(options.starts);
  }

  if (leaders.empty()) {
    throw FitError(
        "No start ended at a usable maximum. With continuous indicators, that means a class's "
        "variance collapsed to zero, as on tied values. Use variance='common' or fewer classes, or "
        "make such an indicator an item.");
  }
  found.best = leaders[0].first;
  found.settled = Evidence(values, margin).is_settled();
  for (const double value : values) found.reached_best.push_back(value > found.best.value - margin);
  objective.move_to(leaders[0].second);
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

  const auto drawn = [&](std::uint64_t seed, Index index) {
    return random_start(rows, options, {seed, Purpose::kStart, index});
  };
  const auto ended = [](Model& model, Climb end) {
    if (model.normals() != nullptr && model.normals()->has_collapsed())
      end = {-INFINITY, end.evaluations, false};
    return Starter::End(end, model.position());
  };
  const auto fresh = [&](Index index) {
    const bool is_given = index == 0 && options.start;
    Parameters start = is_given ? *options.start : drawn(options.seed, index);
    if (!quarters.empty() && !is_given) {
      start = warmed_up(start, quarters[index % length(quarters)], runner);
    }
    Model model(rows, start, runner);
    return ended(model, is_given ? refit(model, options.em) : run_em(model, options.em));
  };
  const auto built = [&](Vector parent, Random& random) {
    Model source(rows, drawn(random.seed(), 0), runner);
    const Parameters other = source.parameters();
    source.move_to(parent);
    Model model(rows, built_from(source.parameters(), other, random), runner);
    model.items().move_off_boundary(1e-3);
    return ended(model, run_em(model, options.em));
  };
  Model model(rows, drawn(options.seed, 0), runner);
  EmObjective objective(model);
  const Starter starter{fresh, built, pass_work(rows, options.classes)};
  Search search{run_starts(options, people, objective, runner, starter), {}};
  const Parameters found = model.parameters();
  search.parameters = options.start ? found.aligned_to(*options.start)
                                    : found.permuted(by_falling_share(model.shares(), found));
  return search;
}

}  // namespace jointlca
