"""From fitted classes and a formula to the kind of regression that it asks for."""

from jointlca.data.formulas import predicts_class
from jointlca.errors import warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.outcomes.fitted import OutcomeFit
from jointlca.estimation.outcomes.regression import regress
from jointlca.estimation.predictors.fitted import MembershipFit
from jointlca.estimation.predictors.regression import regress_class
from jointlca.estimation.refinement.repairs import with_repairs
from jointlca.spec.notes import texts
from jointlca.spec.options import RegressOptions


def fit_formula(
    model: ClassFit, formula: str, options: RegressOptions
) -> OutcomeFit | MembershipFit:
    def fit(classes: ClassFit, given: RegressOptions) -> OutcomeFit | MembershipFit:
        return (regress_class if predicts_class(formula) else regress)(classes, formula, given)

    result = with_repairs(model, options, fit)
    warn(texts(result.notes))
    return result
