#include "fit/known_classes.hpp"

#include <utility>

#include "numeric/climb.hpp"

namespace jointlca {
namespace {

constexpr double kTolerancePerPerson = 1e-13;
constexpr Index kMostIterations = 200;

class KnownLikelihood final : public Objective {
 public:
  explicit KnownLikelihood(KnownClasses& fit) : fit_(fit) {}

  Vector position() const override { return fit_.model().position(); }
  void move_to(Vector& position) override { fit_.model().move_to(position); }
  double evaluate(Vector& gradient, Vector& step) override {
    fit_.model().pass(Curvature::kFresh);
    fit_.model().ascent(gradient, step);
    return fit_.regression().value();
  }

 private:
  KnownClasses& fit_;
};

void require_regular(const Factor& factor) {
  if (const char* reason = factor.degeneracy()) throw FitError(reason);
}

}  // namespace

KnownClasses::KnownClasses(const FactorSpec& regression, Units units, Shared<Matrix> states,
                           Runner& runner)
    : states_(std::move(states)),
      model_({states_->cols(), std::move(units), {regression}, share(IndependentData(states_))}, {},
             runner),
      people_(model_.people()),
      block_(states_->cols()),
      class_scores_(states_->cols()) {
  if (const auto* data = dynamic_cast<const OutcomeData*>(regression.data.get()))
    people_ = model_.spec().weights().dot(data->observed);
}

void KnownClasses::maximise() {
  KnownLikelihood likelihood(*this);
  const Climb result = climb(likelihood, {kTolerancePerPerson * people_, kMostIterations, 0});
  require_regular(regression());
  if (!result.converged) throw FitError("The regression has no solution with these class weights.");
  loglik_ = result.value;
}

void KnownClasses::solve(bool jointly) {
  Outcome* own = outcome();
  if (own != nullptr) own->hold_dispersions(true);
  maximise();
  if (own == nullptr || own->reported_size() == own->mean_size()) return;
  Outcome with_sigmas = *own;
  with_sigmas.add_to_dispersions(own->sigma_steps());
  require_regular(with_sigmas);
  if (!jointly && own->is_conjugate()) return;
  own->hold_dispersions(false);
  maximise();
}

const std::vector<Matrix>& KnownClasses::class_scores(Index begin) {
  block_.reset(begin, model_.spec().weights());
  regression().add_density(block_);
  for (Index k = 0; k < block_.classes(); ++k) {
    class_scores_[k].resize(block_.rows(), regression().free_size());
    regression().class_scores(block_, k, class_scores_[k]);
  }
  return class_scores_;
}

RowScores KnownClasses::row_scores() const {
  return [fit = *this](Index begin) mutable {
    const std::vector<Matrix>& scores = fit.class_scores(begin);
    Matrix total = Matrix::Zero(scores[0].rows(), scores[0].cols());
    for (Index k = 0; k < length(scores); ++k)
      total += fit.block_.rows_of(*fit.states_).col(k).asDiagonal() * scores[k];
    return total;
  };
}

Matrix KnownClasses::score_variance() const {
  return variance_of(row_scores(), regression().free_size(), model_.units(), model_.runner());
}

Matrix KnownClasses::score_variance_of_split_rows() const {
  Matrix total = Matrix::Zero(regression().free_size(), regression().free_size());
  for (Index k = 0; k < states_->cols(); ++k) {
    const auto scores = [fit = *this, k](Index begin) mutable {
      return fit.class_scores(begin)[k];
    };
    const Units own{share<Vector>(model_.spec().weights().cwiseProduct(states_->col(k)))};
    total += variance_of(scores, total.rows(), own, model_.runner());
  }
  return total;
}

}  // namespace jointlca
