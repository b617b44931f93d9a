"""Checking that a joint fit is still about the user's classes."""

from dataclasses import dataclass

import numpy as np

from jointlca.errors import FitError
from jointlca.fits import Fits
from jointlca.methods import METHODS
from jointlca.results.effects import Effects
from jointlca.results.outcome import Drift

_DRIFT_LEVEL = 0.01


@dataclass(frozen=True)
class Verdict:
    drift: Drift
    #: Why the joint fit should not be trusted; empty if it can be.
    objection: str


def fixed_class_fit(fits: Fits) -> Effects:
    """The fit that a joint fit is checked against, and gives way to.

    Two-step trusts the outcome's distribution, which is safe only for a binary outcome.
    """
    if fits.prepared.outcome.family != "logistic":
        try:
            return fits.by("bch", robust=True)
        except FitError:
            pass  # it needs every class to be somebody's most probable, and two-step does not
    return fits.by("two_step")


def judge(fits: Fits, joint: Effects) -> Verdict:
    from scipy.special import chdtrc

    statistic, moved = fits.estimation.drift(joint.estimate.parameters)
    df = fits.model.n_params
    p_value = float(chdtrc(df, statistic))
    if p_value < _DRIFT_LEVEL:
        evidence = f"the items fit worse (drift statistic {statistic:.1f} on {df} df)"
    else:
        evidence = _disagreement(joint, fixed_class_fit(fits))
    if not evidence:
        return Verdict(Drift(statistic, df, p_value, moved, None), "")

    has_covariates = bool(fits.prepared.survey.membership.terms)
    by_covariates = has_covariates and fits.estimation.drift_from_covariates() > statistic / 2
    cause = "covariates" if by_covariates else "outcome"
    return Verdict(
        Drift(statistic, df, p_value, moved, cause),
        f"In the joint fit the {cause} redefined the classes: {evidence}.",
    )


def _disagreement(joint: Effects, fixed: Effects) -> str:
    """Describe the worst contrast that is over one standard error from the fixed-class fit's."""
    # Always against the first class, so that reference= cannot change the choice of method.
    weights = joint.contrast_weights(0)
    ours, _ = joint.coefficients.combine(weights)
    theirs, errors = fixed.coefficients.combine(weights)
    gaps = np.where(np.isnan(theirs), 0, np.nan_to_num(np.abs(ours - theirs) / errors, nan=np.inf))
    at = int(gaps.argmax())
    if gaps[at] <= 1:
        return ""
    found = "not estimable" if np.isnan(ours[at]) else f"{ours[at]:.3g}"
    return (
        f"class {joint.labels[at + 1]} against class {joint.labels[0]} is {found} there, but "
        f"{theirs[at]:.3g} (se {errors[at]:.2g}) by {METHODS[fixed.method].name}"
    )


def direct_effects_note(fits: Fits, reference: int) -> str:
    """Covariates that move the classes may act on items directly, which no method allows for."""
    warning = (
        "The covariates may act on some items directly, which the fixed-class fits assume away too."
    )
    try:
        found = [
            fits.by(method).contrasts(reference, 0.95)["estimate"] for method in ("bch", "two_step")
        ]
    except FitError:
        return warning
    pairs = "; ".join(
        f"{bch:.3g} and {two_step:.3g} for class {label}"
        for label, bch, two_step in zip(found[0].index, *found, strict=True)
    )
    return (
        f"{warning} As a check, BCH and two-step give "
        f"{pairs.replace('nan and', 'no estimate and')}."
    )
