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
      items_(sample_.answers, values),
      all_{&membership_, &items_} {
  if (outcome) all_.push_back(&outcome_.emplace(outcome, values));
  free_ = all_;
}

Parameters Model::parameters() const {
  Parameters values;
  values.membership = membership_.coefs();
  items_.write_to(values);
  if (outcome_) outcome_->write_to(values);
  return values;
}

void Model::hold(const Factor& factor) {
  free_.erase(std::remove(free_.begin(), free_.end(), &factor), free_.end());
}

bool Model::holds(const Factor& factor) const {
  return std::find(free_.begin(), free_.end(), &factor) == free_.end();
}

Index Model::position_size() const {
  Index size = 0;
  for (const Factor* factor : free_) size += factor->position().size();
  return size;
}

Vector Model::position() const {
  Vector whole(position_size());
  Index at = 0;
  for (const Factor* factor : free_) {
    whole.segment(at, factor->position().size()) = factor->position();
    at += factor->position().size();
  }
  return whole;
}

void Model::move_to(VectorRef position) {
  Index at = 0;
  for (Factor* factor : free_) {
    auto part = position.segment(at, factor->position().size());
    factor->move_to(part);
    part = factor->position();
    at += part.size();
  }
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
  double loglik = 0;
  double lost = 0;  // Kahan's correction: the climb compares nearly equal sums
  for_each_block(block_, *sample_.counts, runner_, [&] {
    const double term = evaluate_block() - lost;
    lost = ((loglik + term) - loglik) - term;
    loglik += term;
    if (visit) visit(block_);
  });
  return loglik;
}

double Model::em_pass(Vector& gradient, Vector& step, const BlockVisitor& visit) {
  for (Factor* factor : free_) factor->begin_pass();
  const double loglik = e_step([&](RowBlock& block) {
    for (Factor* factor : free_) factor->accumulate(block);
    if (visit) visit(block);
  });
  gradient.resize(position_size());
  step.resize(position_size());
  Index at = 0;
  for (Factor* factor : free_) {
    const Index size = factor->position().size();
    factor->finish_pass(gradient.segment(at, size), step.segment(at, size));
    at += size;
  }
  return loglik;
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
