"""The likelihood-ratio test."""

from dataclasses import dataclass

from jointlca.errors import FitError, InputError


@dataclass(frozen=True)
class LikelihoodRatioTest:
    """Twice the gain in log-likelihood, against a chi-square on the difference in parameters."""

    statistic: float
    df: int
    p_value: float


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
