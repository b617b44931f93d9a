#include "model/model.hpp"

#include <algorithm>
#include <utility>

namespace jointlca {
namespace {

/// Fewer rows than this are done before a thread could start.
constexpr Index kLeastPartRows = 32768;
constexpr Index kMostParts = 128;

Index checked_classes(const Parameters& values) {
  require(values.classes() >= 1 && values.classes() <= kMaxClasses, "classes must be 1 to 100");
  require(values.membership.cols() == values.classes(), "membership needs a column per class");
  return values.classes();
}

}  // namespace

Model::Model(Sample sample, const Parameters& values, Runner& runner,
             const Shared<OutcomeData>& outcome)
    : sample_(std::move(sample)),
      runner_(runner),
      people_(sample_.counts->sum()),
      block_(checked_classes(values)),
      membership_(sample_.membership, values.membership),
      items_(sample_.answers, values) {
  all_.assign({&membership_, &items_});
  if (sample_.readings) all_.push_back(&normals_.emplace(sample_.readings, values));
  if (outcome) all_.push_back(&outcome_.emplace(outcome, sample_, values));
  free_ = all_;
}

Parameters Model::parameters() const {
  Parameters values;
  values.membership = membership_.coefs();
  items_.write_to(values);
  if (normals_) normals_->write_to(values);
  if (outcome_) outcome_->write_to(values);
  return values;
}

void Model::hold(const Factor& factor) {
  free_.erase(std::remove(free_.begin(), free_.end(), &factor), free_.end());
}

bool Model::holds(const Factor& factor) const {
  return std::find(free_.begin(), free_.end(), &factor) == free_.end();
}

void Model::hold_indicators() {
  hold(items_);
  if (normals_) hold(*normals_);
}

double Model::evaluate_block() {
  for (Factor* factor : all_) factor->add_density(block_);
  return block_.normalise();
}

RowBlock& Model::e_step_at(Index begin) {
  block_.reset(begin, *sample_.counts);
  evaluate_block();
  return block_;
}

double Model::e_step(const BlockVisitor& visit) {
  CompensatedSum loglik;
  for_each_block(block_, *sample_.counts, runner_, [&] {
    loglik.add(evaluate_block());
    if (visit) visit(block_);
  });
  return loglik.total();
}

double Model::accumulate_rows(Index begin, Index end, const BlockVisitor& visit) {
  free_.begin_pass();
  CompensatedSum loglik;
  const auto add_block = [&] {
    loglik.add(evaluate_block());
    free_.accumulate(block_);
    if (visit) visit(block_);
  };
  for_each_block(block_, *sample_.counts, runner_, add_block, begin, end);
  return loglik.total();
}

void Model::match(std::unique_ptr<Model>& twin) {
  if (!twin) {
    twin = std::make_unique<Model>(sample_, parameters(), runner_,
                                   outcome_ ? outcome_->data() : nullptr);
    if (twin->outcome_) twin->outcome_->forget_cross_products();
  }
  twin->free_all();
  twin->membership_.sum_curvature(membership_.sums_curvature());
  for (Index at = 0; at < length(all_); ++at) {
    twin->all_[at]->move_to(all_[at]->position());
    if (holds(*all_[at])) twin->hold(*twin->all_[at]);
  }
}

double Model::em_pass(Vector& gradient, Vector& step) {
  return em_pass(gradient, step, kLeastPartRows, [](Model& /*twin*/) { return PartWork{}; });
}

double Model::em_pass(Vector& gradient, Vector& step, Index least_rows,
                      const std::function<PartWork(Model&)>& plan) {
  const Index rows = sample_.rows();
  const Index parts = std::clamp<Index>(rows / least_rows, 1, kMostParts);
  CompensatedSum loglik;
  if (parts == 1) {
    const PartWork work = plan(*this);
    loglik.add(accumulate_rows(0, rows, work.visit));
    if (work.fold) work.fold();
  } else {
    struct Worker {
      bool is_matched = false;
      double loglik = 0;
      PartWork work;
    };
    std::vector<Worker> workers(std::min(parts, runner_.threads()));
    twins_.resize(std::max(twins_.size(), workers.size()));
    const Index blocks = (rows + kBlockRows - 1) / kBlockRows;
    const auto first_row = [&](Index part) { return part * blocks / parts * kBlockRows; };
    const auto run_part = [&](Index at, Index part) {
      Worker& worker = workers[at];
      if (!std::exchange(worker.is_matched, true)) match(twins_[at]);
      worker.work = {};  // its sums can be large, so they go before the next are made
      worker.work = plan(*twins_[at]);
      worker.loglik =
          twins_[at]->accumulate_rows(first_row(part), first_row(part + 1), worker.work.visit);
    };
    free_.begin_pass();
    runner_.fold_in_order(parts, run_part, [&](Index at) {
      free_.absorb(twins_[at]->free_);
      loglik.add(workers[at].loglik);
      if (workers[at].work.fold) workers[at].work.fold();
    });
  }
  free_.finish_pass(gradient, step);
  return loglik.total();
}

Indices Model::most_probable() {
  Indices assigned(sample_.rows());
  e_step([&](RowBlock& block) {
    const auto posterior = block.posterior();
    for (Index row = 0; row < block.rows(); ++row) {
      posterior.row(row).maxCoeff(&assigned[block.begin() + row]);
    }
  });
  return assigned;
}

Matrix Model::posterior() {
  Matrix result(sample_.rows(), classes());
  e_step([&](RowBlock& block) { block.rows_of(result) = block.posterior(); });
  return result;
}

}  // namespace jointlca
