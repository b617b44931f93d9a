// Runs everything that uses threads, on a model with every kind of table, mainly for the
// sanitizers.
#include "check.hpp"
#include "estimators/bayes.hpp"
#include "estimators/bootstrap.hpp"
#include "estimators/drift.hpp"
#include "examples.hpp"
#include "fit/starts.hpp"
#include "inference/classification_tables.hpp"
#include "inference/pair_bootstrap.hpp"
#include "inference/pair_scores.hpp"
#include "inference/pair_tables.hpp"
#include "model/simulation.hpp"
#include "structures/loglinear.hpp"
#include "structures/ordered.hpp"
#include "structures/second_latent.hpp"
#include "structures/tied.hpp"
#include "transitions/transition_fit.hpp"

namespace jointlca::testing {
namespace {

Study restricted_study(const char* family) {
  Example made = example({260, 12, 2, 1, family, false});
  made.values.item_probs = made.values.item_probs.array().pow(3);
  Runner runner;
  Random random(1, Purpose::kSimulation, 0);
  Model truth(made.sample, made.values, runner);
  const Sample drawn = simulate_sample(truth, Vector::Ones(260), random);

  // The items have 2, 3, 4, 5, 2, 3, ... levels.
  const std::vector<Indices> tables{{0, 4}, {1, 8}, {2}, {3}, {5, 9}, {6}, {7}, {10}, {11}};
  const Sample sample{share(Answers(drawn.answers->codes(), drawn.answers->levels(), tables)),
                      made.sample.counts, drawn.membership};
  SearchOptions options;
  options.classes = 2;
  options.starts = options.most_starts = 3;
  options.structures = share(Structures{
      {std::make_shared<Loglinear>(index_range(0, 4), 2, Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}},
                                   Matrix{{0}, {0}, {0}, {1}}, false),
       std::make_shared<SecondLatent>(index_range(4, 6), 2, Indices{3, 2}, 2),
       std::make_shared<Ordered>(index_range(10, 4), 2),
       std::make_shared<Tied>(index_range(14, 5), 2, Indices{0, 0},
                              Matrix{{0.2}, {NAN}, {NAN}, {NAN}, {NAN}})},
      {0, 1}});
  Study study{sample,
              search_classes(sample, options, runner).parameters,
              share<Vector>(Vector::Ones(260)),
              sample.membership,
              made.outcome,
              {},
              0,
              6,
              {}};
  study.validate();
  return study;
}

template <class Work>
void check_threads_agree(const Work& work) {
  Runner one(1);
  Runner three(3);
  const Matrix first = work(one);
  const Matrix second = work(three);
  CHECK(first.array().isFinite().any());
  CHECK(
      (first.array() == second.array() || (first.array().isNaN() && second.array().isNaN())).all());
}

TEST(threads_change_no_estimator) {
  for (const char* family : {"gaussian", "logistic"}) {
    const Study study = restricted_study(family);
    for (const char* name :
         {"joint", "modal", "entropy", "imputation", "bch", "three_step", "two_step"}) {
      const Estimator estimator = estimator_named(name);
      check_threads_agree([&](Runner& runner) {
        return estimator(study, Errors::kHessian, runner).covariance.matrix;
      });
      check_threads_agree([&](Runner& runner) {
        return bootstrap(study, {estimator}, 3, runner).by_estimator[0].values;
      });
    }
  }
}

TEST(threads_change_no_design_based_estimate) {
  Indices clusters(260);
  for (Index row = 0; row < 260; ++row) clusters[row] = row % 40;
  for (const char* family : {"multinomial", "negative_binomial", "cox"}) {
    Study study = restricted_study(family);
    study.sample.design = share(Design(clusters, Indices(40, 0)));
    for (const char* name : {"joint", "modal", "three_step", "two_step"}) {
      check_threads_agree([&](Runner& runner) {
        return estimator_named(name)(study, Errors::kHessian, runner).covariance.matrix;
      });
    }
    check_threads_agree([&](Runner& runner) {
      return bootstrap(study, {estimator_named("joint")}, 3, runner).by_estimator[0].values;
    });
  }
}

TEST(threads_change_no_transition_model) {
  const Example made = example({3 * kBlockRows, 4, 2, 1});
  const Panel panel{made.sample, share<Matrix>(Matrix::Ones(kBlockRows, 1))};
  panel.validate();
  const ChainParameters shape{
      Matrix::Zero(1, 2), {4, Matrix::Zero(2, 2)}, {made.values.item_probs}};
  check_threads_agree([&](Runner& runner) {
    const ChainSearch found =
        search_chains(panel, shape, false, {2, 3, 3, 0, {1e-4, 30, false}, {}}, runner);
    CHECK(Chain(panel, found.parameters, runner).smoothed().posterior.rowwise().sum().isOnes(1e-9));
    return chain_estimates(panel, found.parameters, runner).second.matrix;
  });
}

TEST(threads_change_no_pass_in_parts) {
  constexpr Index kRows = 2 * kLeastPartRows;
  const Example made = example({kRows, 2, 2, 1, "logistic"});
  const Panel panel{made.sample, share<Matrix>(Matrix::Ones(kRows / 2, 1))};
  check_threads_agree([&](Runner& runner) {
    Vector gradient;
    Vector step;
    Chain chain(panel, {Matrix::Zero(1, 2), {2, Matrix::Zero(2, 2)}, {made.values.item_probs}},
                runner);
    chain.evaluate(gradient, step);
    return gradient;
  });
  const Study study{made.sample,
                    made.values,
                    share<Vector>(Vector::Ones(kRows)),
                    made.sample.membership,
                    made.outcome,
                    {1e-2, 20, false},
                    0,
                    1,
                    {}};
  for (const char* name : {"entropy", "two_step", "three_step"}) {
    check_threads_agree([&](Runner& runner) {
      return estimator_named(name)(study, Errors::kHessian, runner).covariance.matrix;
    });
  }
}

TEST(threads_change_no_chain) {
  for (const char* family : {"gaussian", "logistic"}) {
    const Study study = restricted_study(family);
    const auto unit = [](Index size) {
      return NormalPrior{Vector::Zero(size), Matrix::Identity(size, size)};
    };
    const Prior prior{1, Vector::Ones(study.classes.item_probs.rows()), unit(2), unit(4), 1, 1};
    check_threads_agree([&](Runner& runner) {
      return sample_posterior(study, prior, {{{0, 1}, {0, 1}, {0, 1}}, 5, 10, 1}, runner).values;
    });
  }
}

TEST(threads_change_no_check_of_the_classes) {
  const Study study = restricted_study("gaussian");
  check_threads_agree([&](Runner& runner) {
    Model model(study.sample, study.classes, runner);
    Matrix found(66, 3);
    found << pair_scores(model, 0).statistic, pair_fits(model).x2,
        bootstrap_pairs(model, 3, 0, {}).p_values;
    return found;
  });
  check_threads_agree([&](Runner& runner) {
    Model model(study.sample, study.classes, runner);
    return classification_tables(model, 3, 0, {}).by_assigned;
  });
}

}  // namespace
}  // namespace jointlca::testing
