"""Chained equations in which the latent class is one more incomplete variable.

Each sweep draws everyone's class given their answers and all the variables, and then each missing
value given the class and the other variables. Every model is refitted under fresh Bayesian
bootstrap weights, which carries the uncertainty in its coefficients into the draws.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from jointlca.data.arrays import Floats, Mask, Positions, Sample

_BURN_IN, _SWEEPS_BETWEEN = 15, 5
# The precisions of normal priors on coefficients, which keep a separated or collinear fit finite.
_LOGIT_RIDGE, _LINEAR_RIDGE = 0.16, 0.01
_MOST_STEPS, _CLOSE_ENOUGH = 25, 0.5
_DONORS = 10


@dataclass(frozen=True)
class Variable:
    #: Numbers, or codes from 0; NaN where missing.
    values: Floats
    #: 0 for a number.
    levels: int = 0
    is_response: bool = False
    #: Whether its effect on the outcome differs by class.
    varies: bool = False
    #: Whether a number must be one that somebody has, as inside a logarithm or a spline.
    needs_donor: bool = False
    #: The positions of the variables that it is multiplied by in the formula.
    partners: tuple[int, ...] = ()

    def columns(self, values: Floats) -> Floats:
        """As predictors, on a scale of about 1."""
        if self.levels:
            return np.asarray(values[:, None] == np.arange(1, self.levels), float)
        return (values[:, None] - np.nanmean(self.values)) / (np.nanstd(self.values) or 1)


@dataclass
class ChainedEquations:
    variables: Sequence[Variable]
    #: Rows by classes: the log-likelihood of the answers, up to a constant in each row.
    evidence: Floats
    sample: Sample
    random: np.random.Generator
    #: Each logit model's last coefficients, from which the next fit starts.
    _starts: dict[int, Floats] = field(default_factory=dict)

    def imputations(self, count: int) -> Iterator[list[Floats]]:
        """Every variable's completed values, `count` times."""
        lacking = [np.isnan(each.values) for each in self.variables]
        values = [each.values.copy() for each in self.variables]
        for own, gaps in zip(values, lacking, strict=True):
            own[gaps] = self.random.choice(own[~gaps], gaps.sum())
        columns = [each.columns(own) for each, own in zip(self.variables, values, strict=True)]
        classes = self._drawn(self.evidence)
        for sweep in range(1 - _BURN_IN, 1 + (count - 1) * _SWEEPS_BETWEEN):
            weights = self._weights()
            matrix = self._predictors_of_class(columns)
            coefs = self._logit(-1, matrix, classes, self.evidence.shape[1], weights)
            classes = self._drawn(self.evidence + matrix @ coefs)
            for at, gaps in enumerate(lacking):
                if gaps.any():
                    values[at][gaps] = self._imputed(at, gaps, columns, classes, weights)
                    columns[at] = self.variables[at].columns(values[at])
            if sweep >= 0 and sweep % _SWEEPS_BETWEEN == 0:
                yield [own.copy() for own in values]

    def _weights(self) -> Floats:
        design, counts = self.sample.design, self.sample.counts
        if design is None:
            return counts * self.random.exponential(size=len(counts))
        by_cluster = self.random.exponential(size=len(design.stratum_of_cluster))
        return np.asarray(counts * by_cluster[design.cluster_of_row])

    def _predictors_of_class(self, columns: list[Floats]) -> Floats:
        """A slope that differs by class makes the log odds of class quadratic."""
        pairs = list(zip(self.variables, columns, strict=True))
        responses = [own for each, own in pairs if each.is_response]
        varying = [own for each, own in pairs if each.varies]
        products = [_products(first, second) for first in responses for second in varying]
        squares = [
            own**2 for each, own in pairs if not each.levels and (each.varies or each.is_response)
        ]
        return np.hstack([np.ones((len(self.evidence), 1)), *columns, *products, *squares])

    def _predictors_of(self, at: int, columns: list[Floats], classes: Positions) -> Floats:
        target, members = self.variables[at], np.eye(self.evidence.shape[1])[classes]
        others = [
            (each, own)
            for other, (each, own) in enumerate(zip(self.variables, columns, strict=True))
            if other != at
        ]
        parts = [members, *(own for _, own in others)]
        any_varies = any(each.varies for each in self.variables)
        for each, own in others:
            if target.varies or each.varies or (each.is_response and any_varies):
                parts.append(_products(members[:, 1:], own))
            if each.is_response:
                parts += [_products(own, columns[partner]) for partner in target.partners]
        return np.hstack(parts)

    def _imputed(
        self, at: int, gaps: Mask, columns: list[Floats], classes: Positions, weights: Floats
    ) -> Floats:
        target, matrix = self.variables[at], self._predictors_of(at, columns, classes)
        known, seen, weights = matrix[~gaps], target.values[~gaps], weights[~gaps]
        if target.levels:
            coefs = self._logit(at, known, seen.astype(np.intp), target.levels, weights)
            return 1.0 * self._drawn(matrix[gaps] @ coefs)
        centre, (people, size) = seen.mean(), known.shape
        crossed = known.T @ (weights[:, None] * known) + _LINEAR_RIDGE * np.eye(size)
        means = centre + matrix @ np.linalg.solve(crossed, known.T @ (weights * (seen - centre)))
        if target.needs_donor:
            order = np.argsort(means[~gaps])
            first = np.searchsorted(means[~gaps][order], means[gaps]) - _DONORS // 2
            nearest = first.clip(0, max(people - _DONORS, 0))
            donors = nearest + self.random.integers(min(_DONORS, people), size=len(first))
            return np.asarray(seen[order[donors]])
        squares = weights * (seen - means[~gaps]) ** 2
        variance = squares.sum() / weights.sum()
        if target.varies:
            # A class's own variance, with one person's worth of the common one.
            own, count = classes[~gaps], self.evidence.shape[1]
            totals, sizes = (np.bincount(own, each, count) for each in (squares, weights))
            variance = ((totals + variance) / (sizes + 1))[classes[gaps]]
        # Residuals shrink once by the fit, and again by the bootstrap.
        variance *= (people + size) / max(people - size, 1)
        return np.asarray(self.random.normal(means[gaps], np.sqrt(variance)))

    def _logit(
        self, key: int, matrix: Floats, codes: Positions, levels: int, weights: Floats
    ) -> Floats:
        start = self._starts.get(key, np.zeros((matrix.shape[1], levels)))
        self._starts[key] = _multinomial_logit(matrix, codes, weights, start)
        return self._starts[key]

    def _drawn(self, logits: Floats) -> Positions:
        return np.asarray((logits + self.random.gumbel(size=logits.shape)).argmax(axis=1))


def _products(first: Floats, second: Floats) -> Floats:
    return (first[:, :, None] * second[:, None, :]).reshape(len(first), -1)


def _multinomial_logit(matrix: Floats, codes: Positions, weights: Floats, coefs: Floats) -> Floats:
    """Newton's method with halving, from `coefs`, whose first column stays 0."""
    (size, levels), rows = coefs.shape, np.arange(len(codes))

    def fit_of(trial: Floats) -> tuple[float, Floats]:
        logits = trial.T @ matrix.T
        logits -= logits.max(axis=0)
        odds = np.exp(logits)
        totals = odds.sum(axis=0)
        loglik = weights @ (logits[codes, rows] - np.log(totals))
        return float(loglik - _LOGIT_RIDGE * (trial**2).sum() / 2), (odds / totals)[1:]

    seen = codes == np.arange(1, levels)[:, None]
    height, probs = fit_of(coefs)
    for _ in range(_MOST_STEPS):
        slope = ((weights * (seen - probs)) @ matrix - _LOGIT_RIDGE * coefs[:, 1:].T).ravel()
        information = np.empty((levels - 1, size, levels - 1, size))
        for a, b in zip(*np.triu_indices(levels - 1), strict=True):
            block = (matrix.T * (weights * probs[a] * ((a == b) - probs[b]))) @ matrix
            information[a, :, b] = information[b, :, a] = block
        square = information.reshape(len(slope), -1) + _LOGIT_RIDGE * np.eye(len(slope))
        direction = np.linalg.solve(square, slope)
        step = np.column_stack([np.zeros(size), direction.reshape(-1, size).T])
        if slope @ direction < _CLOSE_ENOUGH:
            return np.asarray(coefs + step)
        while (found := fit_of(coefs + step))[0] < height:
            step /= 2
        coefs, (height, probs) = coefs + step, found
    return coefs
