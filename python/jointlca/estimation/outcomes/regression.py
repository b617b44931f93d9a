"""Regressing an outcome on fitted classes."""

from dataclasses import dataclass, replace

from jointlca import _engine
from jointlca._engine.executors import using
from jointlca.data.arrays import Search
from jointlca.data.study import prepare_study
from jointlca.errors import FitError, InputError, warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.outcomes.bootstrap import bootstrap
from jointlca.estimation.outcomes.cautions import (
    cautions,
    dropout_cautions,
    errors_too_small,
    prior_cautions,
    variance_cautions,
)
from jointlca.estimation.outcomes.drift import brief, direct_effects_note, fixed_class_fit, judge
from jointlca.estimation.outcomes.estimators import Fits
from jointlca.estimation.outcomes.fitted import OutcomeFit
from jointlca.results.effects import Effects
from jointlca.results.outcomes import Drift
from jointlca.spec.checks import choice, class_position
from jointlca.spec.declaring import checked
from jointlca.spec.methods import METHODS
from jointlca.spec.options import OutcomeOptions, RegressOptions, require_used_by

# In standard errors.
_WORTH_A_NOTE = 0.4


@dataclass(frozen=True)
class Choice:
    method: str
    drift: Drift | None = None
    alerts: tuple[str, ...] = ()


def regress(model: ClassFit, formula: str, options: RegressOptions) -> OutcomeFit:
    method = options["method"]
    require_contrasts(model)
    fits = prepare_fits(model, formula, [method], options)
    fits.require_sound([method])
    with using(options["executor"]):
        result = outcome_model(fits, method)
    warn(result.notes)
    return result


def prepare_fits(
    model: ClassFit, formula: str, methods: list[str], options: OutcomeOptions
) -> Fits:
    """Check everything that these methods need, and line up the rows that they will share."""
    for method in methods:
        choice("method", method, ("auto", *METHODS))
    require_used_by(methods, options)
    model.require_regressable()
    class_position(model.labels, options["reference"])
    if options["se"] == "hessian" and model.dataset.sample.design:
        raise InputError(
            "se='hessian' ignores the survey design. Leave out se, or use 'bootstrap'."
        )
    if options["se"] == "bootstrap" and model.given_items is not None:
        raise InputError("The bootstrap would refit the classes to one wave alone. Leave out se.")
    is_used = any(method == "auto" or METHODS[method].models_membership for method in methods)
    prepared = prepare_study(
        model.dataset,
        model.search.parameters,
        formula,
        options if is_used else {**options, "membership": "1"},
    )
    prepared = replace(prepared, study=replace(prepared.study, given_items=model.given_items))
    if not is_used and options["membership"] not in (None, "1"):
        prepared = replace(
            prepared, notes=("This method has no use for membership=.", *prepared.notes)
        )
    return Fits(model, prepared, options, is_comparison=len(methods) > 1)


def outcome_model(fits: Fits, method: str) -> OutcomeFit:
    model, options = fits.model, fits.options
    reference = class_position(model.labels, options["reference"])
    chosen = choose(fits, method)
    effects = _fit(fits, chosen.method)
    if method == "auto" and chosen.method == "joint" and options["se"] is None:
        effects = _with_safe_errors(fits, effects)
    if options["se"] == "bootstrap" and chosen.method != "bayes":
        effects = bootstrap(fits, effects, guarded=method == "auto")
    measurement = _refitted_classes(model, effects) if effects.classes_covariance else model

    alerts = chosen.alerts
    if effects.chains:
        alerts = (
            *prior_cautions(fits, reference),
            *alerts,
            *variance_cautions(fits),
            *effects.notes,
        )
    notes = [
        *alerts,
        *effects.notes,
        *fits.prepared.notes,
        *cautions(effects, measurement, reference),
        *dropout_cautions(fits, effects.method),
    ]
    if method == "auto" and effects.prepared.outcome.family == "weibull":
        notes += _against_cox(fits, reference)
    if chosen.drift and chosen.drift.cause == "covariates":
        notes.append(direct_effects_note(fits, reference))
    return OutcomeFit(
        measurement,
        model.labels[reference],
        chosen.drift,
        tuple(dict.fromkeys(notes)),
        options["level"],
        effects,
        len(alerts),
    )


def require_contrasts(model: ClassFit) -> None:
    if len(model.labels) == 1:
        raise InputError("A model with one class has no class effects. Fit two classes or more.")


def _against_cox(weibull: Fits, reference: int) -> list[str]:
    """A hazard of another shape biases a Weibull model's effects, even with known classes."""
    options = checked(
        OutcomeOptions,
        {
            "family": "cox",
            "event": weibull.options["event"],
            "membership": weibull.options["membership"],
        },
    )
    try:
        cox = prepare_fits(weibull.model, weibull.prepared.formula, ["two_step"], options)
        ours, theirs = (each.by("two_step").contrasts(reference, 0.95) for each in (weibull, cox))
    except FitError:
        return []
    if not ((ours["estimate"] - theirs["estimate"]).abs() > _WORTH_A_NOTE * theirs["se"]).any():
        return []
    ratios = ", ".join(brief(cox.by("two_step"), each) for each in theirs["estimate"])
    return [
        "The hazard does not seem to be Weibull, which biases these effects: with its shape left "
        f"free the hazard ratios are {ratios}. Use family='cox'."
    ]


def _fit(fits: Fits, method: str) -> Effects:
    robust = fits.options["se"] == "sandwich"
    # The methods that pool error rates have a fuller sandwich by default.
    if fits.options["se"] is None and not METHODS[method].pools_error_rates:
        robust = fits.prepared.distribution.needs_sandwich
    return fits.by(method, robust=robust and method != "bayes")


def _with_safe_errors(fits: Fits, joint: Effects) -> Effects:
    family = fits.prepared.distribution
    if not family.assumes_shape or family.needs_sandwich or fits.prepared.design:
        return joint
    if not errors_too_small(joint, robust := fits.by("joint", robust=True)):
        return joint
    return replace(robust, errors="sandwich, since the residuals make the usual ones too small")


def choose(fits: Fits, method: str) -> Choice:
    if method == "auto":
        return _choose_by_rule(fits)
    if not METHODS[method].refits_classes:
        return Choice(method)
    verdict = judge(fits, _fit(fits, method))
    advice = (
        "These effects may not be about the classes that were fitted; method='auto' keeps those."
    )
    return Choice(
        method, verdict.drift, (f"{verdict.objection} {advice}",) if verdict.objection else ()
    )


def _choose_by_rule(fits: Fits) -> Choice:
    if "joint" in fits.unsound:
        return Choice(fixed_class_fit(fits).method)
    try:
        joint = _fit(fits, "joint")
    except FitError as error:
        drift, objection = None, f"The joint fit failed. {error}"
    else:
        verdict = judge(fits, joint)
        drift, objection = verdict.drift, verdict.objection
    if not objection and fits.dropout_is_by_class and fixed_class_fit(fits).method != "two_step":
        objection = "Who lacks the outcome seems to depend on the class, which would bias that."
    if not objection:
        return Choice("joint", drift)
    fixed = fixed_class_fit(fits).method
    change = (
        f"This is the {METHODS[fixed].name} fit, which keeps the classes fixed, not the joint fit."
    )
    return Choice(fixed, drift, (f"{change} {objection}",))


def _refitted_classes(model: ClassFit, joint: Effects) -> ClassFit:
    dataset = joint.prepared.dataset
    values = joint.parameters
    loglik = _engine.Model(dataset.sample, values, model.settings).loglik() + dataset.loglik_shift
    return replace(
        model,
        dataset=dataset,
        search=Search(loglik, converged=True, starts=model.search.starts, parameters=values),
        stored={},
        against_independence=None,
        joint_covariance=joint.classes_covariance,
        mean_shares=joint.chains.shares.mean(axis=(0, 1)) if joint.chains else None,
    )
