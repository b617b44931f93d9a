#include "latent/markov.hpp"

#include <utility>

#include "factors/membership.hpp"

namespace jointlca {
namespace {

/// The forward-backward recursions, on a block of units at a time.
class Markov final : public Latent {
 public:
  Markov(Index classes, Index waves, const Units& units, Shared<Vector> followed,
         std::vector<Member> members)
      : weights_(units.weights),
        followed_(std::move(followed)),
        members_(std::move(members)),
        leading_to_(waves),
        step_(classes),
        blocks_(waves, step_),
        filtered_(waves),
        evidence_(waves) {
    for (Index factor = 0; factor < length(members_); ++factor) {
      const Member& member = members_[factor];
      if (member.role != Role::kStructural) continue;
      const auto* membership = dynamic_cast<const Membership*>(member.factor);
      require(membership != nullptr, "a structural factor must be a membership");
      for (const Index wave : index_range(member.first_wave, member.waves)) {
        require(membership->origin().value_or(0) == length(leading_to_[wave]),
                "transitions must be in the order of the classes that they leave");
        leading_to_[wave].push_back(factor);
      }
    }
    for (Index wave = 0; wave < waves; ++wave) {
      require(length(leading_to_[wave]) == (wave == 0 ? 1 : classes),
              "each class needs a transition into each later wave");
    }
  }

  double e_step(Index begin, const Visit& visit) override {
    enter(begin);
    waves_ = static_cast<Index>(block_followed_.maxCoeff());
    const double loglik = forward();
    backward(visit);
    show_indicators(visit);
    return loglik;
  }

  // Forward filtering, and then backward sampling.
  double draw(Index begin, Random& random, Matrix& states, const Visit& visit) override {
    enter(begin);
    require((step_.weights() <= 1).all(), "each person's path must be drawn by itself");
    const double loglik = forward();
    for (Index wave = waves_ - 1; wave >= 0; --wave) {
      Table& drawn = filtered_[wave];
      for (Index from = 0; wave + 1 < waves_ && from < classes(); ++from)
        drawn.col(from) *= (priors(wave + 1, from) * filtered_[wave + 1]).rowwise().sum();
      drawn.colwise() /= RowValues(drawn.rowwise().sum().max(1e-300));
      draw_classes(drawn, RowValues::Ones(drawn.rows()), random);
      states.middleRows(row_in(wave), drawn.rows()) = drawn;
    }
    for (Index factor = 0; visit && factor < length(members_); ++factor) {
      if (members_[factor].role == Role::kStructural) show_with_states(factor, visit);
    }
    show_indicators(visit);
    return loglik;
  }

  void impose(Index begin, const Matrix& states, Index factor, const Visit& visit) override {
    enter(begin);
    for (Index wave = 0; wave < waves_; ++wave)
      filtered_[wave] = states.middleRows(row_in(wave), step_.rows());
    show_with_states(factor, visit);
  }

  std::vector<RowBlock>& blocks() override { return blocks_; }
  Index waves_in_block() const override { return waves_; }

  Shared<Vector> row_weights(Index factor) const override {
    const Member& member = members_[factor];
    Matrix weights(weights_->size(), member.waves);
    for (Index at = 0; at < member.waves; ++at) {
      const auto wave = static_cast<double>(member.first_wave + at);
      weights.col(at) = (followed_->array() > wave).select(*weights_, 0);
    }
    return share<Vector>(weights.reshaped());
  }

  void permute(const Indices& order) override {
    for (Index wave = 1; wave < length(leading_to_); ++wave) {
      const Indices& factors = leading_to_[wave];
      if (members_[factors[0]].first_wave != wave) continue;
      std::vector<Vector> before;
      for (const Index factor : factors) before.emplace_back(members_[factor].factor->position());
      for (Index k = 0; k < classes(); ++k) members_[factors[k]].factor->move_to(before[order[k]]);
    }
  }

 private:
  /// Units by classes.
  using Table = Eigen::ArrayXXd;

  Index classes() const { return step_.classes(); }
  Index row_in(Index wave) const { return (wave * weights_->size()) + begin_; }
  RowValues is_followed(Index wave) const {
    return (block_followed_ > static_cast<double>(wave)).cast<double>();
  }
  static bool covers(const Member& member, Index wave) {
    return wave >= member.first_wave && wave < member.first_wave + member.waves;
  }

  void enter(Index begin) {
    begin_ = begin;
    step_.reset(begin, *weights_);
    block_followed_ = step_.rows_of(*followed_);
    waves_ = length(blocks_);
  }

  /// Puts `step_` at a factor's rows for this wave.
  void place_step(const Member& member, Index wave) {
    step_.reset(begin_, *weights_);
    step_.shift_to(row_in(wave - member.first_wave));
  }

  /// Each unit's probability of each class in this wave, from a class in the one before.
  Table& priors(Index wave, Index from) {
    const Member& member = members_[leading_to_[wave][from]];
    auto& membership = dynamic_cast<Membership&>(*member.factor);
    place_step(member, wave);
    membership.add_density(step_);
    priors_.resize(step_.rows(), classes());
    for (Index k = 0; k < classes(); ++k) priors_.col(k) = membership.prior(step_, k);
    return priors_;
  }

  double forward() {
    double loglik = 0;
    for (Index wave = 0; wave < waves_; ++wave) {
      RowBlock& block = blocks_[wave];
      block.reset(begin_, *weights_);
      for (const Member& member : members_) {
        if (member.role == Role::kStructural || !covers(member, wave)) continue;
        block.shift_to(row_in(wave - member.first_wave));
        member.factor->add_density(block);
      }
      loglik += block.normalise();
      Table& filtered = filtered_[wave];
      filtered.setZero(block.rows(), classes());
      if (wave == 0) filtered = priors(0, 0);
      for (Index from = 0; wave > 0 && from < classes(); ++from)
        filtered += priors(wave, from).colwise() * filtered_[wave - 1].col(from);
      const RowValues total = (filtered * block.posterior()).rowwise().sum().max(1e-280);
      loglik += (block.weights() * total.log()).sum();
      evidence_[wave] = block.posterior().colwise() * RowValues(total.inverse());
      filtered *= evidence_[wave];
    }
    return loglik;
  }

  /// Turns `filtered_` into the posteriors given all waves, and shows the structural factors.
  void backward(const Visit& visit) {
    Table later = Table::Ones(step_.rows(), classes());
    for (Index wave = waves_ - 1; wave > 0; --wave) {
      evidence_[wave] *= later;
      for (Index from = 0; from < classes(); ++from) {
        Table& onward = priors(wave, from);
        onward *= evidence_[wave];
        later.col(from) = onward.rowwise().sum().max(1e-280);
        filtered_[wave - 1].col(from) *= later.col(from);
        if (!visit) continue;
        onward.colwise() *= RowValues(later.col(from).inverse());
        step_.adopt(onward, filtered_[wave - 1].col(from) * is_followed(wave));
        visit(leading_to_[wave][from], step_);
      }
    }
    if (visit) show_with_states(leading_to_[0][0], visit);
  }

  /// Shows a factor its rows, with `filtered_` as their classes.
  void show_with_states(Index factor, const Visit& visit) {
    const Member& member = members_[factor];
    const auto* membership = dynamic_cast<const Membership*>(member.factor);
    for (const Index wave : index_range(member.first_wave, member.waves)) {
      RowValues presence = is_followed(wave);
      if (membership != nullptr && wave > 0)
        presence *= filtered_[wave - 1].col(membership->origin().value_or(0));
      place_step(member, wave);
      step_.adopt(filtered_[wave], presence);
      member.factor->return_to(step_);
      visit(factor, step_);
    }
  }

  void show_indicators(const Visit& visit) {
    for (Index wave = 0; wave < waves_; ++wave) {
      RowBlock& block = blocks_[wave];
      block.adopt(filtered_[wave], is_followed(wave));
      for (Index factor = 0; visit && factor < length(members_); ++factor) {
        const Member& member = members_[factor];
        if (member.role == Role::kStructural || !covers(member, wave)) continue;
        block.shift_to(row_in(wave - member.first_wave));
        member.factor->return_to(block);
        visit(factor, block);
      }
      block.shift_to(row_in(wave));
    }
  }

  Shared<Vector> weights_;
  Shared<Vector> followed_;
  std::vector<Member> members_;
  /// For each wave: the factor for its class, by the class before.
  std::vector<Indices> leading_to_;

  Index begin_ = 0;
  Index waves_ = 0;
  RowValues block_followed_;
  RowBlock step_;
  std::vector<RowBlock> blocks_;
  std::vector<Table> filtered_;
  /// The probability of each wave's answers in each class, over that given the earlier waves.
  std::vector<Table> evidence_;
  Table priors_;
};

}  // namespace

MarkovData::MarkovData(Index waves, Vector followed)
    : waves_(waves), followed_(share(std::move(followed))) {
  require(waves >= 2 && waves <= 10000, "a panel needs two waves or more");
  require((followed_->array() >= 1 && followed_->array() <= static_cast<double>(waves)).all(),
          "each unit must be followed for some of the waves");
}

std::unique_ptr<Latent> MarkovData::make(Index classes, const Units& units,
                                         std::vector<Member> members) const {
  require(followed_->size() == units.size(), "row counts differ");
  return std::make_unique<Markov>(classes, waves_, units, followed_, std::move(members));
}

}  // namespace jointlca
