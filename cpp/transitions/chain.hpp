#pragma once

#include "model/model.hpp"
#include "numeric/climb.hpp"

namespace jointlca {

/// People who answered the same items in several waves.
struct Panel {
  /// The rows of the first wave, then of the second, and so on, with the same people in each and
  /// a multiple of `kBlockRows` of them. A count is 0 after the person's last wave. The membership
  /// design is that of the step into the row's wave.
  Sample stacked;
  /// The design of the first class, with a row per person.
  Shared<Matrix> initial;

  Index people() const { return initial->rows(); }
  Index waves() const { return stacked.rows() / people(); }
  void validate() const;
};

struct ChainParameters {
  /// Multinomial logit coefficients, as in `Parameters::membership`.
  Matrix initial;
  /// The same for the class moved to: from each class, for all steps or then for each step in turn.
  std::vector<Matrix> moves;
  /// For all waves, or for each.
  std::vector<Matrix> item_probs;

  Index classes() const { return initial.cols(); }
  /// Class k of the result is class order[k] of these.
  ChainParameters permuted(const Indices& order) const;
};

/// A latent transition model: the factors of a latent class model, with the forward-backward
/// recursions in place of its E-step. They run on a block of people at a time.
class Chain final : public Objective {
 public:
  Chain(Panel panel, const ChainParameters& values, Runner& runner);

  const Panel& panel() const { return panel_; }
  Index classes() const { return first_.classes(); }
  ChainParameters parameters() const;
  Membership& initial() { return initial_; }
  std::vector<Membership>& moves() { return moves_; }
  std::vector<Items>& items() { return items_; }

  /// The initial, move and item factors' positions, end to end.
  Vector position() const override { return factors_.position(); }
  void move_to(Vector& position) override { factors_.move_to(position); }
  double evaluate(Vector& gradient, Vector& step) override;
  bool leave_false_boundary() override;

  struct Smoothed {
    /// For each row of `stacked`, given all of that person's answers.
    Matrix posterior;
    /// For each step, the expected number who go from each class (rows) to each (columns).
    std::vector<Matrix> flows;
  };
  Smoothed smoothed();

 private:
  using Table = Eigen::ArrayXXd;
  /// Takes a wave, the class before it, each person's chance of that class, and their chances of
  /// each class now if they were in it.
  using MoveVisitor = std::function<void(Index, Index, const RowValues&, const Table&)>;

  Membership& move(Index wave, Index from);
  Items& items_at(Index wave) { return items_[items_.size() > 1 ? wave : 0]; }
  Index first_row(Index wave) const { return (wave * panel_.people()) + first_.begin(); }
  /// Each person's chances of each class in this wave, from a class in the one before.
  const Table& chances(Index wave, Index from);
  /// Over the first `waves` waves of the people from `begin` on. Returns their log-likelihood.
  double forward(Index begin, Index waves);
  /// Turns `filtered_` into the posteriors given all waves.
  void backward(Index waves, const MoveVisitor& visit);
  /// Starts the factors' sums afresh, and takes them over these people.
  double accumulate_people(Index begin, Index end);

  Panel panel_;
  Runner& runner_;
  Membership initial_;
  std::vector<Membership> moves_;
  std::vector<Items> items_;
  Factors factors_;
  std::vector<std::unique_ptr<Chain>> twins_;

  RowBlock first_;
  RowBlock step_;
  std::vector<RowBlock> waves_;
  std::vector<Table> filtered_;
  /// The probability of each wave's answers in each class, over that given the earlier waves.
  std::vector<Table> evidence_;
  Table chances_;
};

}  // namespace jointlca
