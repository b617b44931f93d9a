"""The likelihood-ratio test."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from jointlca.errors import FitError, InputError

_NO_GAIN = 1e-6


@dataclass(frozen=True)
class LikelihoodRatioTest:
    """Twice the gain in log-likelihood, against a chi-square on the difference in parameters."""

    statistic: float
    df: int
    p_value: float


@dataclass(frozen=True)
class ScaledRatioTest(LikelihoodRatioTest):
    """Rao and Scott's test under a survey design. `statistic` has been divided by `scale`."""

    #: The mean design effect of what is tested.
    scale: float
    #: Of the F distribution that `statistic / df` is referred to.
    numerator_df: float
    denominator_df: float


class Scaling(NamedTuple):
    scale: float
    numerator_df: float
    denominator_df: float


def scaled(test: LikelihoodRatioTest, by: Scaling) -> ScaledRatioTest:
    from scipy.special import fdtrc

    statistic = test.statistic / by.scale
    p_value = fdtrc(by.numerator_df, by.denominator_df, statistic / test.df)
    return ScaledRatioTest(statistic, test.df, float(p_value), *by)


def with_a_variance_at_zero(test: LikelihoodRatioTest) -> LikelihoodRatioTest:
    """Where one of the parameters is a variance, whose estimate is then 0 half of the time.

    The statistic is an even mixture of chi-squares (Self and Liang 1987). Under a design, a test of
    more than the variance is left as it is, which is conservative.
    """
    from scipy.special import chdtrc

    if test.df == 1:
        return replace(test, p_value=test.p_value / 2 if test.statistic > _NO_GAIN else 1.0)
    if isinstance(test, ScaledRatioTest):
        return test
    return replace(test, p_value=(test.p_value + float(chdtrc(test.df - 1, test.statistic))) / 2)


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
