#include "estimators/study.hpp"

namespace jointlca {

void Study::validate() const {
  sample.validate();
  require(complete && membership && outcome, "the study is incomplete");
  require(complete->size() == sample.rows(), "row counts differ");
  outcome_sample().validate();
  outcome->validate(sample.rows());
  require((outcome->observed.array() <= complete->array()).all(),
          "an outcome cannot count in a row that lacks a covariate");
  require(sample.counts->dot(outcome->observed) > 0, "no row has an outcome");
}

Sample Study::outcome_sample() const {
  return Sample{sample.answers, sample.counts, membership}.restricted_to(*complete);
}

bool Study::keeps_shares() const {
  return membership->cols() == 1 && sample.membership->cols() == 1 && complete->minCoeff() == 1;
}

Parameters Study::starting_values(Runner& runner) const {
  return parameters_from(Model(sample, classes, runner).shares(), classes.item_probs,
                         membership->cols());
}

}  // namespace jointlca
