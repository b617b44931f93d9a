"""Coefficients with their uncertainty, in each of the forms that a method can give it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Covariance, Floats, Replicates
from jointlca.errors import InputError
from jointlca.prepare.arguments import fraction
from jointlca.results.estimates import standard_errors, tidy_table, undetermined, wald_table

# On the core's scale, a standard error beyond this says no more than a flat direction does.
_USELESS_ERROR = 100


@dataclass(frozen=True)
class Coefficients:
    """Coefficients on the core's scale, where a change of 1 is large, with Wald intervals."""

    values: Floats
    covariance: Covariance
    #: Degrees of freedom for t intervals.
    df: float = np.inf

    def combine(self, weights: Floats) -> tuple[Floats, Floats]:
        """Return weights @ values and its standard errors; NaN if undetermined."""
        unit, size = _normalised(weights)
        matrix, flat = self.covariance.matrix, self.covariance.flat
        errors = standard_errors(Covariance(unit @ matrix @ unit.T, unit @ flat))
        known = np.where(errors < _USELESS_ERROR, 1, np.nan)
        return known * (weights @ self.values), known * size * errors

    def table(
        self, weights: Floats, index: pd.Index, level: float, offset: Floats | float = 0.0
    ) -> pd.DataFrame:
        """A tidy table of weights @ values + offset."""
        estimates, errors = self.combine(weights)
        return wald_table(estimates + offset, errors, index, level, self._df(weights))

    def exponential(self, weights: Floats) -> tuple[Floats, Floats]:
        """Return exp(weights @ values) and its standard errors."""
        logs, errors = self.combine(weights)
        estimates = np.exp(logs)
        return estimates, estimates * np.where(errors > 0, errors, np.nan)

    def _df(self, weights: Floats) -> Floats | float:
        return self.df


@dataclass(frozen=True, kw_only=True)
class Pooled(Coefficients):
    """From multiple imputation, with Barnard and Rubin's (1999) degrees of freedom."""

    imputations: int
    between: Floats

    def _df(self, weights: Floats) -> Floats:
        unit, _ = _normalised(weights)
        between, total = (
            ((unit @ part) * unit).sum(axis=1) for part in (self.between, self.covariance.matrix)
        )
        with np.errstate(divide="ignore", invalid="ignore"):
            lost = between / total
            observed = self.df * (1 - 2 / (self.df + 3)) * (1 - lost)
            return np.asarray(1 / (lost**2 / (self.imputations - 1) + 1 / observed))


@dataclass(frozen=True, kw_only=True)
class Bootstrapped(Coefficients):
    """With percentile intervals. A replicate that is unbounded counts as infinitely far out."""

    replicates: Replicates

    def combine(self, weights: Floats) -> tuple[Floats, Floats]:
        estimates, _ = super().combine(weights)
        unit, size = _normalised(weights)
        finite = np.ma.masked_invalid(replicated(self.replicates, unit))
        errors = size * np.ma.filled(finite.std(axis=1, ddof=1), np.nan)
        return estimates + 0 * errors, errors + 0 * estimates  # NaN in both, if in either

    def table(
        self, weights: Floats, index: pd.Index, level: float, offset: Floats | float = 0.0
    ) -> pd.DataFrame:
        estimates, errors = self.combine(weights)
        samples = replicated(self.replicates, weights) + np.reshape(offset, (-1, 1))
        return _sample_table(estimates + offset, errors, samples, index, level)


@dataclass(frozen=True, kw_only=True)
class Posterior(Coefficients):
    """Posterior means, standard deviations and equal-tailed intervals."""

    #: By chain, draw and coefficient.
    draws: Floats

    def table(
        self, weights: Floats, index: pd.Index, level: float, offset: Floats | float = 0.0
    ) -> pd.DataFrame:
        unit, size = _normalised(weights)
        samples = unit @ self._columns
        scaled = size[:, None] * samples + np.reshape(offset, (-1, 1))
        return _sample_table(
            scaled.mean(axis=1), size * samples.std(axis=1, ddof=1), scaled, index, level
        )

    def exponential(self, weights: Floats) -> tuple[Floats, Floats]:
        samples = np.exp(weights @ self._columns)
        return samples.mean(axis=1), samples.std(axis=1, ddof=1)

    @property
    def _columns(self) -> Floats:
        return self.draws.reshape(-1, self.draws.shape[2]).T


def replicated(replicates: Replicates, weights: Floats) -> Floats:
    """Each combination in each replicate: infinite if unbounded, and NaN if it has no value."""
    unit, size = _normalised(weights)
    samples = unit @ replicates.values
    for at, flat in replicates.flat.items():
        escape = unit @ replicates.escapes[at]
        limit = np.where(undetermined(escape[:, None]), np.copysign(np.inf, escape), np.nan)
        samples[:, at] = np.where(undetermined(unit @ flat), limit, samples[:, at])
    return size[:, None] * samples


def _normalised(weights: Floats) -> tuple[Floats, Floats]:
    """Rows scaled to about 1, so that no test or square depends on units; and the scales."""
    size = np.abs(weights).max(axis=1, initial=0)
    return weights / size[:, None], size


def _sample_table(
    estimates: Floats, errors: Floats, samples: Floats, index: pd.Index, level: float
) -> pd.DataFrame:
    """Intervals and p-values from the tails of each row of `samples`, leaving out NaN."""
    if (samples.shape[1] + 1) * (1 - fraction("level", level)) / 2 < 1 - 1e-9:
        raise InputError(
            f"{samples.shape[1]:,} replicates or draws are too few for a {100 * level:g}% interval."
        )
    ordered = np.sort(samples, axis=1)
    counts = (~np.isnan(samples)).sum(axis=1)
    # The (n + 1) p-th smallest value, rounded outward, needs no arithmetic on infinities.
    rank = np.maximum(np.floor((counts + 1) * (1 - level) / 2 + 1e-9), 1).astype(int)
    rows = np.arange(len(samples))
    lower, upper = ordered[rows, rank - 1], ordered[rows, counts - rank]
    tail = np.minimum((samples <= 0).sum(axis=1), (samples >= 0).sum(axis=1))
    p_values = np.minimum(1, 2 * (tail + 1) / (counts + 1))
    known = np.where(np.isnan(estimates), np.nan, 1)
    return tidy_table(index, estimates, errors, known * lower, known * upper, known * p_values)
