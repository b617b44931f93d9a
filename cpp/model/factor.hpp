#pragma once

#include "model/row_block.hpp"

namespace jointlca {

/// One additive term of log p(row, class), with the parameters that it owns.
///
/// A pass over the data calls `begin_pass`; then, for each block, `add_density` and, once the
/// block has its posterior, `accumulate`; then `finish_pass`.
class Factor {
 public:
  Factor() = default;
  Factor(const Factor&) = default;
  Factor& operator=(const Factor&) = default;
  virtual ~Factor() = default;

  /// The parameters as the optimiser sees them: any real values are valid.
  virtual Eigen::Map<const Vector> position() const = 0;
  virtual void move_to(const ConstVectorRef& position) = 0;

  virtual void begin_pass() = 0;
  virtual void add_density(RowBlock& block) = 0;
  virtual void accumulate(RowBlock& block) = 0;
  /// In place of `accumulate`: adds what a twin of this factor has summed over other rows.
  virtual void absorb(const Factor& twin) = 0;
  /// Gives the gradient of the log-likelihood, and the M-step as a change in `position`.
  virtual void finish_pass(VectorRef gradient, VectorRef step) = 0;

  // For standard errors. These use the free parameters, which have no redundancy.

  virtual Index free_size() const = 0;
  /// The free parameters that the density of class k depends on, in rising order.
  virtual Indices support(Index k) const = 0;
  /// Comes before `class_scores` and `add_complete_information`, once the parameters are in place.
  virtual void prepare_scores() {}
  /// After `add_density`: the derivatives of each row's log density in class k, over `support(k)`.
  virtual void class_scores(const RowBlock& block, Index k, MatrixRef scores) const = 0;
  /// After a pass: adds the information there would be if the expected counts had been observed.
  virtual void add_complete_information(MatrixRef information) = 0;
};

/// Several factors as one, with their positions laid end to end.
class Factors : public std::vector<Factor*> {
 public:
  Index position_size() const {
    Index total = 0;
    for (const Factor* factor : *this) total += factor->position().size();
    return total;
  }
  Vector position() const {
    Vector whole(position_size());
    each(
        [&](Factor& factor, Index at, Index size) { whole.segment(at, size) = factor.position(); });
    return whole;
  }
  /// Moves to the nearest valid position, and writes that back.
  void move_to(VectorRef position) {
    require(position.size() == position_size(), "the position has another size");
    each([&](Factor& factor, Index at, Index size) {
      factor.move_to(position.segment(at, size));
      position.segment(at, size) = factor.position();
    });
  }
  void begin_pass() {
    for (Factor* factor : *this) factor->begin_pass();
  }
  void accumulate(RowBlock& block) {
    for (Factor* factor : *this) factor->accumulate(block);
  }
  void absorb(const Factors& twins) {
    for (Index at = 0; at < length(twins); ++at) (*this)[at]->absorb(*twins[at]);
  }
  void finish_pass(Vector& gradient, Vector& step) {
    gradient.resize(position_size());
    step.resize(position_size());
    each([&](Factor& factor, Index at, Index size) {
      factor.finish_pass(gradient.segment(at, size), step.segment(at, size));
    });
  }

 private:
  template <class Visit>
  void each(const Visit& visit) const {
    Index at = 0;
    for (Factor* factor : *this) {
      const Index size = factor->position().size();
      visit(*factor, at, size);
      at += size;
    }
  }
};

}  // namespace jointlca
