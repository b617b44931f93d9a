"""Regressing an outcome on fitted classes."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from jointlca import _engine
from jointlca.arrays import Parameters, Search
from jointlca.drift import direct_effects_note, fixed_class_fit, judge
from jointlca.errors import FitError, InputError, listed, warn
from jointlca.fits import Fits
from jointlca.methods import METHODS
from jointlca.prepare.arguments import choice, fraction
from jointlca.prepare.study import prepare_study
from jointlca.results.classes import LatentClassModel
from jointlca.results.effects import Effects
from jointlca.results.outcome import Drift, OutcomeModel


@dataclass(frozen=True)
class _Choice:
    method: str
    drift: Drift | None = None
    alerts: tuple[str, ...] = ()


def regress(
    model: LatentClassModel,
    formula: str,
    *,
    method: str,
    family: str | None,
    membership: str | None,
    variance: str,
    reference: Hashable | None,
    se: str | None,
    level: float,
) -> OutcomeModel:
    choice("method", method, ("auto", *METHODS))
    robust = se is not None and choice("se", se, ("hessian", "sandwich")) == "sandwich"
    fraction("level", level)
    reference = model.labels[0] if reference is None else reference
    _require_regressable(model, reference)
    notes = []
    if method != "auto" and not METHODS[method].models_membership:
        if membership not in (None, "1"):
            notes.append(f"The {METHODS[method].name} method has no use for membership=.")
        membership = "1"
    prepared = prepare_study(
        model._survey,
        model._search.parameters,
        formula,
        family=family,
        membership=membership,
        variance=variance,
    )

    fits = Fits(model, prepared)
    chosen = _choose(fits, method, robust=robust)
    effects = fits.by(chosen.method, robust=robust)
    position = model.labels.index(reference)
    if chosen.drift and chosen.drift.cause == "covariates":
        notes.append(direct_effects_note(fits, position))
    measurement = _joint_classes(model, effects) if chosen.method == "joint" else model
    notes = [
        *chosen.alerts,
        *notes,
        *prepared.notes,
        *_estimability_notes(effects, measurement, position),
    ]
    warn(notes)
    described = METHODS[chosen.method]
    errors = described.robust_errors if robust else described.errors
    return OutcomeModel(
        measurement,
        reference,
        chosen.drift,
        tuple(notes),
        level,
        errors,
        effects,
        len(chosen.alerts),
    )


def _require_regressable(model: LatentClassModel, reference: Hashable) -> None:
    if model._joint_covariance is not None:
        raise InputError(
            "These classes already depend on an outcome. Call regress on the model from fit."
        )
    if len(model.labels) == 1:
        raise InputError("A model with one class has no class effects. Fit two classes or more.")
    if not model.converged:
        raise FitError("The classes have not converged. Fit them again with a larger max_iter.")
    if reference not in model.labels:
        raise InputError(f"reference must be a class ({listed(model.labels)}), not {reference!r}.")


def _choose(fits: Fits, method: str, *, robust: bool) -> _Choice:
    if method not in ("auto", "joint"):
        return _Choice(method)
    try:
        joint = fits.by("joint", robust=robust)
    except FitError as error:
        if method == "joint":
            raise
        drift, objection = None, f"The joint fit failed. {error}"
    else:
        verdict = judge(fits, joint)
        drift, objection = verdict.drift, verdict.objection
    if not objection:
        return _Choice("joint", drift)
    if method == "joint":
        advice = (
            "These effects are not about the classes that were fitted; method='auto' keeps those."
        )
        return _Choice("joint", drift, (f"{objection} {advice}",))
    fixed = fixed_class_fit(fits).method
    change = (
        f"This is the {METHODS[fixed].name} fit, which keeps the classes fixed, not the joint fit."
    )
    return _Choice(fixed, drift, (f"{change} {objection}",))


def _joint_classes(model: LatentClassModel, joint: Effects) -> LatentClassModel:
    survey, found = joint.prepared.survey, joint.estimate.parameters
    values = Parameters(found.membership, found.item_probs)
    loglik = _engine.Model(survey.sample, values, model._settings).loglik()
    return replace(
        model,
        _survey=survey,
        _search=Search(values, loglik, converged=True, starts=model._search.starts),
        _joint_covariance=joint.estimate.covariance.part(slice(-len(found.outcome))),
    )


def _estimability_notes(
    effects: Effects, measurement: LatentClassModel, reference: int
) -> list[str]:
    notes = []
    estimates = effects.terms(reference, 0.95)["estimate"]
    if estimates.isna().any():
        notes.append(
            f"Not estimable: {listed(estimates.index[estimates.isna()])}. The data put no bound on "
            "them, as when a class or a category has no events, nobody is assigned to a class, or "
            "the classes are not identified."
        )
    if effects.method == "joint" and measurement._survey.membership.terms:
        odds = measurement.membership["estimate"]
        if unbounded := list(dict.fromkeys(term for _, term in odds.index[odds.isna()])):
            notes.append(
                f"In the membership model, {listed(unbounded)} rule out a class for some people "
                "(separation), so those coefficients are not estimable."
            )
    return notes
