"""Which method the default reports, and with which standard errors."""

from dataclasses import dataclass, replace

from jointlca.errors import FitError
from jointlca.estimation.outcomes.cautions import errors_too_small
from jointlca.estimation.outcomes.drift import fixed_class_fit, judge
from jointlca.estimation.outcomes.estimators import Fits
from jointlca.results.effects import Effects
from jointlca.results.regression import Drift
from jointlca.spec.methods import METHODS


@dataclass(frozen=True)
class Choice:
    method: str
    drift: Drift | None = None
    alerts: tuple[str, ...] = ()


def choose(fits: Fits, method: str) -> Choice:
    if method == "auto":
        return _choose_by_rule(fits)
    if not METHODS[method].refits_classes:
        return Choice(method)
    verdict = judge(fits, fit_by(fits, method))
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
        joint = fit_by(fits, "joint")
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


def fit_by(fits: Fits, method: str) -> Effects:
    robust = fits.options["se"] == "sandwich"
    # The methods that pool error rates have a fuller sandwich by default.
    if fits.options["se"] is None and not METHODS[method].pools_error_rates:
        robust = fits.prepared.distribution.needs_sandwich
    return fits.by(method, robust=robust and method != "bayes")


def with_safe_errors(fits: Fits, joint: Effects) -> Effects:
    family = fits.prepared.distribution
    if not family.assumes_shape or family.needs_sandwich or fits.prepared.design:
        return joint
    if not errors_too_small(joint, robust := fits.by("joint", robust=True)):
        return joint
    return replace(robust, errors="sandwich, since the residuals make the usual ones too small")
