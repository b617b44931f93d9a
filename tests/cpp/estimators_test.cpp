// Runs everything that uses threads, mainly for the sanitizers.
#include "estimators/bayes.hpp"
#include "estimators/bootstrap.hpp"
#include "examples.hpp"
#include "fit/starts.hpp"
#include "inference/class_test.hpp"
#include "inference/classification_tables.hpp"
#include "inference/pair_bootstrap.hpp"
#include "inference/pair_tables.hpp"
#include "inference/screen.hpp"

namespace jointlca::testing {
namespace {

Shared<SurveyDesign> clusters_of(Index units) {
  Indices clusters(units);
  for (Index unit = 0; unit < units; ++unit) clusters[unit] = unit % 40;
  return share(SurveyDesign(clusters, Indices(40, 0)));
}

/// Of a model with every kind of structure, or with direct effects. A null family has no outcome.
Study study_of(const char* family, Direct direct = Direct::kNone, Index units = 260) {
  Shape shape{units, 6, 2, 1, nullptr, false, 0, 0, direct};
  shape.has_structures = direct == Direct::kNone && units < 1000;
  const Example made = simulated(shape);
  shape.family = family;
  const auto outcome =
      std::dynamic_pointer_cast<const OutcomeData>(example(shape).spec.factors.back().data);
  Runner runner;
  Study study{
      made.spec,
      units < 1000 ? search(made.spec, {1, 1, 0, {}, made.values}, runner).parameters : made.values,
      share<Vector>(Vector::Ones(units)),
      made.spec.membership(),
      outcome,
      // Threads are the subject, and the example's flat directions can take any number of steps.
      {1e-6},
      0,
      6,
      direct == Direct::kNone ? nullptr : made.spec.membership()};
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

void check_errors(const Study& study, const std::vector<std::string>& methods) {
  for (const std::string& method : methods) {
    INFO(method);
    check_threads_agree([&](Runner& runner) {
      return estimator_named(method)(study, Errors::kHessian, runner).report.covariance.matrix;
    });
  }
}

void check_replicates(const Study& study, const std::vector<std::string>& methods) {
  for (const std::string& method : methods) {
    INFO(method);
    check_threads_agree([&](Runner& runner) {
      return bootstrap(study, {estimator_named(method)}, 3, runner).by_estimator[0].values;
    });
  }
}

TEST_CASE("threads change no estimator") {
  std::vector<std::string> methods{"joint", "modal", "imputation", "bch", "three_step", "two_step"};
  for (const Study& study :
       {study_of(nullptr), study_of(nullptr, Direct::kMany), study_of("gaussian", Direct::kFew)}) {
    check_errors(study, methods);
    check_replicates(study, methods);
  }
  methods.emplace_back("entropy");
  for (const char* family : {"gaussian", "logistic"}) {
    check_errors(study_of(family), methods);
    check_replicates(study_of(family), methods);
  }
}

TEST_CASE("threads change no design-based estimate") {
  for (const char* family : {"multinomial", "negative_binomial", "cox"}) {
    Study study = study_of(family);
    study.spec.units.design = clusters_of(260);
    check_errors(study, {"joint", "modal", "three_step", "two_step"});
    check_replicates(study, {"joint"});
  }
}

TEST_CASE("threads change no search") {
  const Example made = example({});
  check_threads_agree([&](Runner& runner) {
    return search(made.spec, {4, 8, 0, {1e-6}, {}}, runner).parameters["items"]["probs"];
  });
}

TEST_CASE("transitions have searches, designs and the bootstrap test, on any threads") {
  const Example made = simulated({150, 4, 2, 1, nullptr, false, 0, 0, Direct::kNone, 0, 3});
  const SearchOptions options{3, 3, 0, {1e-4, 200, false}, {}};
  check_threads_agree([&](Runner& runner) {
    Spec spec = made.spec;
    spec.units.design = clusters_of(150);
    Model model(spec, search(spec, options, runner).parameters, runner);
    CHECK(model.posterior().rowwise().sum().isOnes(1e-9));
    return report(model, Errors::kHessian).covariance.matrix;
  });
  const Spec larger = example({150, 4, 3, 1, nullptr, false, 0, 0, Direct::kNone, 0, 3}).spec;
  check_threads_agree([&](Runner& runner) {
    return runner.map(0, 3, class_test_job(made.spec, made.values, larger, options))[2][0];
  });
}

TEST_CASE("threads change no pass in parts") {
  const Example panel =
      example({kLeastPartRows, 2, 2, 1, nullptr, false, 0, 0, Direct::kNone, 0, 2});
  check_threads_agree([&](Runner& runner) {
    Model model(panel.spec, panel.values, runner);
    Vector gradient;
    Vector step;
    model.pass(Curvature::kFresh);
    model.ascent(gradient, step);
    return gradient;
  });
  Study study = study_of("logistic", Direct::kNone, 2 * kLeastPartRows);
  study.em = {1e-2, 20, false};
  check_errors(study, {"entropy", "two_step", "three_step"});
}

TEST_CASE("threads change no chain") {
  for (const Study& study : {study_of("gaussian"), study_of("logistic"), study_of("cox"),
                             study_of(nullptr, Direct::kFew)}) {
    check_threads_agree([&](Runner& runner) {
      const Parameters prior = weak_prior(Model(study.joint(), {}, runner));
      return sample_posterior(study, prior, {{{0, 1}, {0, 1}, {0, 1}}, 5, 10, 1}, runner).values;
    });
  }
}

TEST_CASE("threads change no check of the classes") {
  for (const Direct direct : {Direct::kNone, Direct::kMany}) {
    const Study study = study_of(nullptr, direct);
    check_threads_agree([&](Runner& runner) {
      Model model(study.spec, study.classes, runner);
      const Candidates candidates{
          true, study.membership->covariates(), {{1}}, true, Vector::Ones(AllItems(model).size())};
      const Screen found = screen(model, candidates, 0, 2000);
      const Vector x2 = pair_fits(model).x2;
      Vector all((3 * x2.size()) + found.direct.df.size() + 1);
      all << found.pairs.statistic, x2, bootstrap_pairs(model, 3, 0, {}).p_values,
          found.direct.statistic, found.traits.trend;
      return all;
    });
    check_threads_agree([&](Runner& runner) {
      Model model(study.spec, study.classes, runner);
      return classification_tables(model, 3, 0, {}).by_assigned;
    });
  }
}

}  // namespace
}  // namespace jointlca::testing
