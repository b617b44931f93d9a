#include "transitions/chain.hpp"

#include <utility>

namespace jointlca {

void Panel::validate() const {
  stacked.validate();
  require(
      people() > 0 && people() % kBlockRows == 0 && stacked.rows() % people() == 0 && waves() >= 2,
      "a panel needs whole blocks of people in two waves or more");
  require(initial->cols() >= 1 && initial->allFinite(), "the first class needs a finite design");
}

ChainParameters ChainParameters::permuted(const Indices& order) const {
  const auto all = Eigen::placeholders::all;
  ChainParameters result{initial(all, order), {}, {}};
  for (Index first = 0; first < length(moves); first += classes()) {
    for (const Index from : order) result.moves.emplace_back(moves[first + from](all, order));
  }
  for (const Matrix& probs : item_probs) result.item_probs.emplace_back(probs(all, order));
  return result;
}

Chain::Chain(Panel panel, const ChainParameters& values, Runner& runner)
    : panel_(std::move(panel)),
      runner_(runner),
      initial_(panel_.initial, values.initial),
      first_(values.classes()),
      step_(first_),
      waves_(panel_.waves(), first_),
      filtered_(panel_.waves(), Table(kBlockRows, classes())),
      evidence_(filtered_),
      chances_(kBlockRows, classes()) {
  const Index sets = length(values.item_probs);
  const Index origins = length(values.moves);
  require((sets == 1 || sets == panel_.waves()) &&
              (origins == classes() || origins == classes() * (panel_.waves() - 1)),
          "parameters must be for all waves, or for each");
  for (const Matrix& coefs : values.moves) {
    require(coefs.cols() == classes(), "a move needs a column per class");
    moves_.emplace_back(panel_.stacked.membership, coefs);
  }
  for (const Matrix& probs : values.item_probs) {
    require(probs.cols() == classes(), "item probabilities need a column per class");
    Parameters own;
    own.item_probs = probs;
    items_.emplace_back(panel_.stacked.answers, own);
  }
  factors_.push_back(&initial_);
  for (Membership& each : moves_) factors_.push_back(&each);
  for (Items& each : items_) factors_.push_back(&each);
}

ChainParameters Chain::parameters() const {
  ChainParameters values{initial_.coefs(), {}, {}};
  for (const Membership& each : moves_) values.moves.push_back(each.coefs());
  for (const Items& each : items_) values.item_probs.push_back(each.probs());
  return values;
}

Membership& Chain::move(Index wave, Index from) {
  return moves_[length(moves_) > classes() ? ((wave - 1) * classes()) + from : from];
}

const Chain::Table& Chain::chances(Index wave, Index from) {
  Membership& factor = wave == 0 ? initial_ : move(wave, from);
  RowBlock& block = wave == 0 ? first_ : step_;
  block.reset(first_row(wave), *panel_.stacked.counts);
  factor.add_density(block);
  for (Index k = 0; k < classes(); ++k) chances_.col(k) = factor.prior(block, k);
  return chances_;
}

double Chain::forward(Index begin, Index waves) {
  runner_.check();
  first_.reset(begin, *panel_.stacked.counts);
  double loglik = 0;
  for (Index wave = 0; wave < waves; ++wave) {
    RowBlock& block = waves_[wave];
    block.reset(first_row(wave), *panel_.stacked.counts);
    items_at(wave).add_density(block);
    loglik += block.normalise();
    Table& filtered = filtered_[wave];
    filtered.setZero();
    if (wave == 0) filtered = chances(0, 0);
    for (Index from = 0; wave > 0 && from < classes(); ++from)
      filtered += chances(wave, from).colwise() * filtered_[wave - 1].col(from);
    const RowValues total = (filtered * block.posterior()).rowwise().sum().max(1e-280);
    loglik += (block.counts() * total.log()).sum();
    evidence_[wave] = block.posterior().colwise() * RowValues(total.inverse());
    filtered *= evidence_[wave];
  }
  return loglik;
}

void Chain::backward(Index waves, const MoveVisitor& visit) {
  Table later = Table::Ones(kBlockRows, classes());
  for (Index wave = waves - 1; wave > 0; --wave) {
    evidence_[wave] *= later;
    for (Index from = 0; from < classes(); ++from) {
      chances(wave, from);
      chances_ *= evidence_[wave];
      later.col(from) = chances_.rowwise().sum().max(1e-280);
      chances_.colwise() *= RowValues(later.col(from).inverse());
      filtered_[wave - 1].col(from) *= later.col(from);
      visit(wave, from, filtered_[wave - 1].col(from), chances_);
    }
  }
}

double Chain::accumulate_people(Index begin, Index end) {
  factors_.begin_pass();
  CompensatedSum loglik;
  for (; begin < end; begin += kBlockRows) {
    Index waves = panel_.waves();
    const Vector& counts = *panel_.stacked.counts;
    while (waves > 1 &&
           counts.segment(((waves - 1) * panel_.people()) + begin, kBlockRows).sum() == 0)
      --waves;
    loglik.add(forward(begin, waves));
    backward(waves, [&](Index wave, Index from, const RowValues& origin, const Table& onward) {
      step_.adopt(onward, origin * step_.counts());
      move(wave, from).accumulate(step_);
    });
    first_.adopt(filtered_[0], first_.counts());
    initial_.accumulate(first_);
    for (Index wave = 0; wave < waves; ++wave) {
      waves_[wave].adopt(filtered_[wave], waves_[wave].counts());
      items_at(wave).accumulate(waves_[wave]);
    }
  }
  return loglik.total();
}

double Chain::evaluate(Vector& gradient, Vector& step) {
  const Parts parts(panel_.people(), kLeastPartRows / panel_.waves());
  CompensatedSum loglik;
  if (parts.is_single()) {
    loglik.add(accumulate_people(0, panel_.people()));
  } else {
    while (length(twins_) < parts.workers(runner_))
      twins_.push_back(std::make_unique<Chain>(panel_, parameters(), runner_));
    for (const auto& twin : twins_) {
      Vector here = position();
      twin->move_to(here);
    }
    factors_.begin_pass();
    parts.run(runner_, [&](Index worker, Index begin, Index end) -> Fold {
      return [this, &loglik, worker, value = twins_[worker]->accumulate_people(begin, end)] {
        factors_.absorb(twins_[worker]->factors_);
        loglik.add(value);
      };
    });
  }
  factors_.finish_pass(gradient, step);
  return loglik.total();
}

bool Chain::leave_false_boundary() {
  bool moved = false;
  for (Items& each : items_) moved = each.leave_false_boundary() || moved;
  return moved;
}

Chain::Smoothed Chain::smoothed() {
  Smoothed result{Matrix(panel_.stacked.rows(), classes()),
                  std::vector<Matrix>(panel_.waves() - 1, Matrix::Zero(classes(), classes()))};
  for (Index begin = 0; begin < panel_.people(); begin += kBlockRows) {
    forward(begin, panel_.waves());
    backward(panel_.waves(),
             [&](Index wave, Index from, const RowValues& origin, const Table& onward) {
               result.flows[wave - 1].row(from).array() +=
                   (onward.colwise() * RowValues(origin * first_.counts())).colwise().sum();
             });
    for (Index wave = 0; wave < panel_.waves(); ++wave)
      result.posterior.middleRows(first_row(wave), kBlockRows) = filtered_[wave];
  }
  return result;
}

}  // namespace jointlca
