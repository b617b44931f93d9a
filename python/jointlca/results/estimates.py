"""Estimates with their covariance: linear combinations, intervals and tidy tables."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Covariance, Floats, Mask
from jointlca.prepare.arguments import fraction

# Less than this much of a flat direction in a quantity is rounding.
_FLAT_ABOVE = 1e-3


def undetermined(flat: Floats) -> Mask:
    return np.asarray(np.linalg.norm(flat, axis=1) > _FLAT_ABOVE)


def standard_errors(covariance: Covariance) -> Floats:
    """NaN for each estimate that the data do not determine."""
    errors = np.sqrt(np.maximum(covariance.matrix.diagonal(), 0))
    return np.where(undetermined(covariance.flat), np.nan, errors)


@dataclass(frozen=True)
class Coefficients:
    """Regression coefficients on the core's scale, where a change of 1 is large."""

    values: Floats
    covariance: Covariance
    #: Degrees of freedom for t intervals.
    df: float = np.inf

    def combine(self, weights: Floats, offset: Floats | float = 0.0) -> tuple[Floats, Floats]:
        """Return weights @ values + offset and its standard errors; NaN if undetermined."""
        # Rows of length 1, so that neither the test for flatness nor a square depends on units.
        largest = np.abs(weights).max(axis=1, initial=0)
        unit = weights / largest[:, None]
        matrix, flat = self.covariance.matrix, self.covariance.flat
        errors = largest * standard_errors(Covariance(unit @ matrix @ unit.T, unit @ flat))
        return np.where(np.isnan(errors), np.nan, weights @ self.values + offset), errors

    def table(
        self, weights: Floats, index: pd.Index, level: float, offset: Floats | float = 0.0
    ) -> pd.DataFrame:
        return wald_table(*self.combine(weights, offset), index, level, self.df)


def wald_table(
    estimates: Floats, errors: Floats, index: pd.Index, level: float, df: float = np.inf
) -> pd.DataFrame:
    from scipy.special import stdtr, stdtrit

    margin = errors * stdtrit(df, (1 + fraction("level", level)) / 2)
    with np.errstate(divide="ignore", invalid="ignore"):
        p_values = 2 * stdtr(df, -np.abs(estimates / errors))
    columns = {
        "estimate": estimates,
        "se": errors,
        "lower": estimates - margin,
        "upper": estimates + margin,
        "p_value": p_values,
    }
    return pd.DataFrame(columns, index=index)


def probability_table(probs: Floats, errors: Floats, index: pd.Index, level: float) -> pd.DataFrame:
    """Intervals are found on the logit scale, so they stay between 0 and 1."""
    from scipy.special import expit, logit

    with np.errstate(divide="ignore", invalid="ignore"):
        table = wald_table(logit(probs), errors / (probs * (1 - probs)), index, level)
    return table.assign(
        estimate=probs,
        se=errors,
        lower=expit(table["lower"]),
        upper=expit(table["upper"]),
        p_value=np.nan,
    )


def exponentiated(table: pd.DataFrame) -> pd.DataFrame:
    """The same table as ratios. Their standard errors are by the delta method."""
    with np.errstate(over="ignore"):
        ratios = {name: np.exp(table[name]) for name in ("estimate", "lower", "upper")}
    return table.assign(**ratios, se=ratios["estimate"] * table["se"])
