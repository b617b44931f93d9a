"""Regressing fitted classes on covariates."""

from dataclasses import replace

from jointlca._engine.executors import using
from jointlca.data.predictors import prepare_predictors
from jointlca.errors import InputError, warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.outcomes.bootstrap import bootstrap
from jointlca.estimation.outcomes.cautions import prior_bounds
from jointlca.estimation.outcomes.estimators import Solver
from jointlca.estimation.outcomes.leverage import with_leverage_allowed_for
from jointlca.estimation.outcomes.regression import classes_of, require_contrasts, require_possible
from jointlca.estimation.predictors.cautions import cautions, judge
from jointlca.estimation.predictors.fitted import MembershipFit
from jointlca.results.odds import Odds
from jointlca.spec.checks import class_position
from jointlca.spec.methods import OF_AN_OUTCOME, PREDICTOR_METHODS
from jointlca.spec.notes import Kind, noted, texts
from jointlca.spec.options import RegressOptions


class _Fits(Solver[Odds]):
    kind = Odds


def regress_class(model: ClassFit, formula: str, options: RegressOptions) -> MembershipFit:
    require_contrasts(model)
    _refuse_outcome_options(options)
    require_possible(model, [options["method"]], options)
    prepared = prepare_predictors(model.dataset, model.search.parameters, formula)
    prepared = replace(prepared, study=replace(prepared.study, given_items=model.given_items))
    fits = _Fits(model, prepared, options)
    method = "two_step" if options["method"] == "auto" else options["method"]
    fits.require_sound([method])
    reference = class_position(model.labels, options["reference"])

    with using(options["executor"]):
        odds = fits.by(method, robust=options["se"] == "sandwich")
        drift, alerts = judge(fits, odds) if odds.described.refits_classes else (None, [])
        odds = with_leverage_allowed_for(fits, odds)
        if options["se"] == "bootstrap":
            odds = bootstrap(fits, odds, lambda: fits.by("two_step"), guarded=False)
    if odds.chains:
        alerts += prior_bounds(fits, reference)
    measurement = classes_of(odds, model)
    notes = (
        *noted(Kind.ALERT, alerts),
        *odds.notes,
        *prepared.notes,
        *noted(Kind.CAUTION, cautions(odds, measurement, reference)),
    )
    warn(texts(notes))
    return MembershipFit(measurement, model.labels[reference], drift, notes, options["level"], odds)


def _refuse_outcome_options(options: RegressOptions) -> None:
    for name, absent in OF_AN_OUTCOME.items():
        given = options.get(name)
        if given is not None and (absent is None or given != absent):
            raise InputError(
                f"{name} is for the regression of an outcome. Here the class is what is "
                "predicted, by a multinomial logit in the formula's covariates. Leave it out."
            )
    if options["method"] not in ("auto", *PREDICTOR_METHODS):
        raise InputError(
            f"method={options['method']!r} weights each person's outcome by the certainty of "
            "their class, and here there is no outcome. Leave out method."
        )
