#pragma once

#include "latent/latent.hpp"

namespace jointlca {

/// Each unit is one row, in one class.
class IndependentData final : public LatentData {
 public:
  IndependentData() = default;
  /// With the states known, which may be negative. The factors must be regressions, and the
  /// log-likelihood is then their `value`, not that of the E-step.
  explicit IndependentData(Shared<Matrix> states) : states_(std::move(states)) {}

  Shared<LatentData> units_at(const Indices& kept) const override {
    return share(IndependentData(states_ ? share<Matrix>((*states_)(kept, kAll)) : nullptr));
  }
  void add_keys(RowKeys& keys) const override {
    if (states_) keys.add_numbers(*states_);
  }
  std::unique_ptr<Latent> make(Index classes, const Units& units,
                               std::vector<Member> members) const override;

 private:
  Shared<Matrix> states_;
};

}  // namespace jointlca
