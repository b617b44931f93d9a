"""Checking that a joint fit is still about the user's classes."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from jointlca.arrays import Floats, Mask
from jointlca.display.document import class_name, contrast_name
from jointlca.errors import FitError
from jointlca.fits import Fits
from jointlca.methods import METHODS
from jointlca.results.effects import Effects
from jointlca.results.outcome_estimates import Drift

_DRIFT_LEVEL = 0.01
# The covariates are the cause if they alone give this much of the statistic.
_MOSTLY = 0.75


@dataclass(frozen=True)
class Verdict:
    drift: Drift
    #: Why the joint fit should not be trusted; empty if it can be.
    objection: str


def fixed_class_fit(fits: Fits) -> Effects:
    """The fit that a joint fit is checked against, and gives way to.

    Two-step trusts the outcome's distribution, which is safe for a binary outcome. For any other
    it is the second choice, where BCH's one error matrix is wrong or cannot be inverted.
    """
    if fits.prepared.distribution.assumes_shape and not fits.prepared.gaps_are_systematic:
        with suppress(FitError):
            return fits.by("bch", robust=True)
    return fits.by("two_step")


def items_fit_worse(statistic: Floats | float, df: int) -> Mask:
    from scipy.special import chdtri

    return np.asarray(statistic > chdtri(df, _DRIFT_LEVEL))


def excess(joint: Floats, fixed: Floats, errors: Floats) -> Floats:
    """By how many standard errors each contrast is too far from the fixed-class fit's."""
    with np.errstate(divide="ignore", invalid="ignore"):
        gaps = np.nan_to_num(np.abs(joint - fixed) / errors, nan=np.inf)
    return np.where(np.isfinite(fixed) & np.isfinite(errors), gaps - 1, -1)


def judge(fits: Fits, joint: Effects) -> Verdict:
    from scipy.special import chdtrc

    fitted = joint.parameters
    if joint.chains:
        # At posterior means the statistic would mostly measure the pull of the prior.
        with suppress(FitError):
            fitted = fits.by("joint").parameters
    statistic, moved = fits.estimation.drift(fitted)
    statistic /= fits.model.design_effect
    df = fits.model.n_params
    p_value = float(chdtrc(df, statistic))
    is_significant = items_fit_worse(statistic, df)
    disagreement = "" if is_significant else _disagreement(joint, fixed_class_fit(fits))
    if not (is_significant or disagreement):
        return Verdict(Drift(statistic, df, p_value, moved, None), "")

    has_covariates = bool(fits.prepared.survey.membership.terms)
    by_covariates = (
        has_covariates
        and fits.estimation.drift_from_covariates() > _MOSTLY * statistic * fits.model.design_effect
    )
    cause = "covariates" if by_covariates else "outcome"
    objection = (
        f"In the joint fit the {cause} redefined the classes: the items fit worse (drift "
        f"statistic {statistic:.1f} on {df} df)."
        if is_significant
        else f"In the joint fit the {cause} may have redefined the classes: {disagreement}."
    )
    return Verdict(Drift(statistic, df, p_value, moved, cause), objection)


def _disagreement(joint: Effects, fixed: Effects) -> str:
    """Describe the worst contrast that is too far from the fixed-class fit's, if any is."""
    # Always against the first class, so that reference= cannot change the choice of method.
    weights, names = joint.class_differences(), joint.contrast_index(0)
    ours, _ = joint.coefficients.combine(weights)
    theirs, errors = fixed.coefficients.combine(weights)
    too_far = excess(ours, theirs, errors)
    if not len(too_far) or too_far[at := int(too_far.argmax())] <= 0:
        return ""
    what = (
        f"{contrast_name(names[at])} against {class_name(joint.labels[0])}"
        if at < len(names)
        else "an interaction with the class"
    )
    return (
        f"{what} is {_brief(ours[at])} there, but {theirs[at]:.3g} (se {errors[at]:.2g}) by "
        f"{METHODS[fixed.method].name}"
    )


def direct_effects_note(fits: Fits, reference: int) -> str:
    """Covariates that move the classes may act on items directly, which no method allows for."""
    warning = (
        "The covariates may act on some items directly, which the fixed-class fits assume away too."
    )
    other = "three_step" if "bch" in fits.unsound else "bch"
    try:
        found = [
            fits.by(method).contrasts(reference, 0.95)["estimate"] for method in (other, "two_step")
        ]
    except FitError:
        return warning
    pairs = "; ".join(
        f"{_brief(bch)} and {_brief(two_step)} for {contrast_name(label)}"
        for label, bch, two_step in zip(found[0].index, *found, strict=True)
    )
    return f"{warning} As a check, {METHODS[other].name} and two-step give {pairs}."


def _brief(estimate: float) -> str:
    return "unbounded" if np.isnan(estimate) else f"{estimate:.3g}"
