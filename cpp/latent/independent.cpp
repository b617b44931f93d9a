#include "latent/independent.hpp"

namespace jointlca {
namespace {

class Independent final : public Latent {
 public:
  Independent(Index classes, Shared<Vector> weights, std::vector<Member> members,
              Shared<Matrix> known)
      : weights_(std::move(weights)),
        members_(std::move(members)),
        known_(std::move(known)),
        blocks_(1, RowBlock(classes)) {}

  double e_step(Index begin, const Visit& visit) override {
    const double loglik = evaluate(begin);
    show(visit);
    return loglik;
  }

  double draw(Index begin, Random& random, Matrix& states, const Visit& visit) override {
    const double loglik = evaluate(begin);
    block().draw(random);
    block().rows_of(states) = block().posterior();
    show(visit);
    return loglik;
  }

  void impose(Index begin, const Matrix& states, Index factor, const Visit& visit) override {
    block().reset(begin, *weights_);
    block().impose(block().rows_of(states));
    members_[factor].factor->add_density(block());
    visit(factor, block());
  }

  std::vector<RowBlock>& blocks() override { return blocks_; }
  Shared<Vector> row_weights(Index /*factor*/) const override { return weights_; }

 private:
  RowBlock& block() { return blocks_[0]; }

  double evaluate(Index begin) {
    block().reset(begin, *weights_);
    if (known_) block().impose(block().rows_of(*known_));
    for (const Member& member : members_) member.factor->add_density(block());
    return known_ ? 0 : block().normalise();
  }

  void show(const Visit& visit) {
    for (Index factor = 0; visit && factor < length(members_); ++factor) visit(factor, block());
  }

  Shared<Vector> weights_;
  std::vector<Member> members_;
  Shared<Matrix> known_;
  std::vector<RowBlock> blocks_;
};

}  // namespace

std::unique_ptr<Latent> IndependentData::make(Index classes, const Units& units,
                                              std::vector<Member> members) const {
  require(!states_ || (states_->rows() == units.size() && states_->cols() == classes),
          "known states need a row per unit and a column per class");
  require(members.size() < 2 || members[1].role != Role::kStructural,
          "one class has one structural factor");
  return std::make_unique<Independent>(classes, units.weights, std::move(members), states_);
}

}  // namespace jointlca
