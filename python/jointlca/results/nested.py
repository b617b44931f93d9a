"""The likelihood-ratio test between two models of the same data."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from jointlca.arrays import Floats, Sample
from jointlca.errors import FitError, InputError
from jointlca.prepare.survey import Survey
from jointlca.results.restricted import why_not_nested

if TYPE_CHECKING:
    from jointlca.results.classes import LatentClassModel
    from jointlca.results.transitions import TransitionModel

_Fit: TypeAlias = "LatentClassModel | TransitionModel"
# In standard deviations of a continuous indicator.
_ROUNDING = 1e-9


@dataclass(frozen=True)
class LikelihoodRatioTest:
    """Twice the gain in log-likelihood, against a chi-square on the difference in parameters."""

    statistic: float
    df: int
    p_value: float


def likelihood_ratio_test(
    first: "LatentClassModel", second: "LatentClassModel"
) -> LikelihoodRatioTest:
    _require_comparable(first, second, (first._survey, second._survey))
    for model in (first, second):
        model._require_own_fit()
        if model._survey.sample.design:
            raise InputError(
                "Under a survey design the likelihood ratio is not chi-square. Use the p-values "
                "of local_dependence(), or the intervals in dependence."
            )
        if model._survey.measurement.ordered_items:
            raise InputError(
                "Under order constraints the statistic is not chi-square. Compare BIC instead."
            )
    smaller, larger = sorted((first, second), key=lambda model: model.n_params)
    _require_spanned(smaller._survey.sample.membership, larger._survey.sample.membership)
    if reason := why_not_nested(smaller._survey.measurement, larger._survey.measurement):
        raise InputError(f"The models are not nested: {reason}.")
    return _between(smaller, larger)


def transitions_ratio_test(
    first: "TransitionModel", second: "TransitionModel"
) -> LikelihoodRatioTest:
    if type(first) is not type(second):
        raise InputError(f"lr_test needs another transition model, not a {type(second).__name__}.")
    _require_comparable(first, second, (first._prepared.survey, second._prepared.survey))
    smaller, larger = sorted((first, second), key=lambda model: model.n_params)
    inner, outer = smaller._prepared.panel, larger._prepared.panel
    if len(smaller.waves) != len(larger.waves) or _difference(inner.stacked, outer.stacked):
        raise InputError("The two models must be fitted to the same people and waves.")
    if larger.stationary > smaller.stationary or larger.invariant > smaller.invariant:
        raise InputError("The models are not nested: each leaves free what the other holds equal.")
    _require_spanned(inner.initial[: smaller.n_obs], outer.initial[: smaller.n_obs])
    steps = (inner.stacked.counts > 0) & (
        np.arange(len(inner.stacked.counts)) >= len(inner.initial)
    )
    _require_spanned(inner.stacked.membership[steps], outer.stacked.membership[steps])
    return _between(smaller, larger)


def _require_comparable(first: _Fit, second: _Fit, surveys: tuple[Survey, Survey]) -> None:
    if len(first.labels) != len(second.labels):
        raise InputError(
            "Between numbers of classes the statistic is not chi-square. Compare BIC instead."
        )
    for survey in surveys:
        survey.require_rows()
    one, other = surveys
    if one.indicators != other.indicators or one.codebook != other.codebook:
        difference = "items or their levels"
    elif first.n_obs != second.n_obs:
        difference = "numbers of people"
    else:
        difference = _difference(one.sample, other.sample) or _difference_in_units(one, other)
    if difference:
        raise InputError(
            f"The two models must be fitted to the same items and rows, but their {difference} "
            "differ."
        )


def _difference(one: Sample, other: Sample) -> str:
    if not np.array_equal(one.codes, other.codes):
        return "answers"
    if not np.array_equal(one.counts, other.counts):
        return "counts or weights"
    if one.readings is None or other.readings is None:
        return ""
    is_same = np.allclose(one.readings, other.readings, rtol=0, atol=_ROUNDING, equal_nan=True)
    return "" if is_same else "continuous values"


def _difference_in_units(one: Survey, other: Survey) -> str:
    """The readings are standardised, which hides a change of origin or scale."""
    ours, theirs = one.measurement.continuous, other.measurement.continuous
    if not (ours and theirs):
        return ""
    gaps = np.abs([ours.centres - theirs.centres, ours.scales - theirs.scales]) / ours.scales
    return "continuous values" if gaps.max() > _ROUNDING else ""


def _require_spanned(inner: Floats, outer: Floats) -> None:
    if not np.allclose(outer @ np.linalg.lstsq(outer, inner)[0], inner, atol=1e-6):
        raise InputError(
            "The models are not nested: the smaller has covariates that the larger lacks, or "
            "other values of them."
        )


def _between(smaller: _Fit, larger: _Fit) -> LikelihoodRatioTest:
    return chi_square_test(
        larger.loglik - smaller.loglik,
        larger.n_params - smaller.n_params,
        converged=smaller.converged and larger.converged,
    )


def chi_square_test(gain: float, df: int, *, converged: bool) -> LikelihoodRatioTest:
    from scipy.special import chdtrc

    if df == 0:
        raise InputError(
            "The two models have as many parameters as each other, so neither is nested."
        )
    if gain < -5e-4 or not converged:
        raise FitError(
            "The larger model fits worse or a fit has not converged: they are not nested, or "
            "need more starts."
        )
    statistic = max(2 * gain, 0)
    return LikelihoodRatioTest(statistic, df, float(chdtrc(df, statistic)))
