#include "model/model.hpp"

#include <algorithm>
#include <utility>

namespace jointlca {
namespace {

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

std::unique_ptr<Model> Model::twin() const {
  auto other = std::make_unique<Model>(sample_, parameters(), runner_,
                                       outcome_ ? outcome_->data() : nullptr);
  if (other->outcome_) other->outcome_->forget_cross_products();
  match(*other);
  return other;
}

void Model::match(Model& twin) const {
  twin.free_all();
  twin.membership_.sum_curvature(membership_.sums_curvature());
  for (Index at = 0; at < length(all_); ++at) {
    twin.all_[at]->move_to(all_[at]->position());
    if (holds(*all_[at])) twin.hold(*twin.all_[at]);
  }
}

double Model::em_pass(Vector& gradient, Vector& step) {
  return em_pass(gradient, step, kLeastPartRows, [](Model& /*twin*/) { return PartWork{}; });
}

double Model::em_pass(Vector& gradient, Vector& step, Index least_rows,
                      const std::function<PartWork(Model&)>& plan) {
  const Parts parts(sample_.rows(), least_rows);
  CompensatedSum loglik;
  if (parts.is_single()) {
    const PartWork work = plan(*this);
    loglik.add(accumulate_rows(0, sample_.rows(), work.visit));
    if (work.fold) work.fold();
  } else {
    for (const auto& each : twins_) match(*each);
    while (length(twins_) < parts.workers(runner_)) twins_.push_back(twin());
    free_.begin_pass();
    parts.run(runner_, [&](Index worker, Index begin, Index end) -> Fold {
      Model* own = twins_[worker].get();
      const PartWork work = plan(*own);
      const double value = own->accumulate_rows(begin, end, work.visit);
      return [this, &loglik, own, value, fold = work.fold] {
        free_.absorb(own->free_);
        loglik.add(value);
        if (fold) fold();
      };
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
