"""One method's outcome coefficients, in the user's units."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Covariance, Floats, Parameters
from jointlca.errors import InputError
from jointlca.prepare.arguments import choice
from jointlca.prepare.formulas import CLASS_TERM
from jointlca.prepare.study import PreparedStudy
from jointlca.results.chains import Chains, draws_table
from jointlca.results.coefficients import Coefficients


@dataclass(frozen=True)
class BootstrapCounts:
    """What became of the bootstrap's replicates."""

    replicates: int
    #: Left out, because the classes or the regression could not be fitted.
    failed: int
    #: In which some coefficient had no bound, as when a class had no events.
    unbounded: int
    #: In which the joint fit redefined the classes.
    drifted: int


@dataclass(frozen=True)
class Effects:
    """Every quantity reported is a linear combination of the core's outcome coefficients.

    Arrays of weights have those coefficients along their last axis.
    """

    method: str
    prepared: PreparedStudy
    labels: tuple[Hashable, ...]
    parameters: Parameters
    coefficients: Coefficients
    #: How the standard errors were found.
    errors: str
    loglik: float = np.nan
    #: Of the shares, membership coefficients and item probabilities, if the method refits them.
    classes_covariance: Covariance | None = None
    notes: tuple[str, ...] = ()
    bootstrap: BootstrapCounts | None = None
    chains: Chains | None = None

    def selectors(self) -> Floats:
        """By linear predictor, class and column of the core's design."""
        positions = self.prepared.coefficient_positions(len(self.labels))
        return np.eye(len(self.parameters.outcome))[positions]

    def user_weights(self) -> Floats:
        """The same for the user's own columns, the intercept first."""
        units = self.prepared.outcome.scale * self.prepared.covariates.to_user_units
        return units @ self.selectors()

    def class_weights(self) -> Floats:
        """By linear predictor and class: the prediction at the covariates' means."""
        return self.prepared.outcome.scale * self.selectors()[:, :, 0]

    def contrast_weights(self, reference: int) -> Floats:
        return _flat(_against(self.class_weights(), reference))

    def predictors(self, k: int, covariates: Floats) -> Floats:
        """The linear predictors in class k, on the core's scale, for rows of its design."""
        coefs = self.selectors()[:, k] @ self.coefficients.values
        return coefs[:, :1] + coefs[:, 1:] @ covariates.T

    def ranks(self, k: int) -> tuple[Floats, Floats]:
        """Where each row's outcome would lie in class k's distribution."""
        study, logs = self.prepared.study, self.parameters.log_dispersions
        dispersion = logs[k % len(logs)] if len(logs) else 0.0
        predictors = self.predictors(k, study.covariates)
        return self.prepared.distribution.ranks(study.y, predictors, dispersion)

    def table_by_predictor(
        self, weights: Floats, index: pd.Index, level: float, offset: Floats | float = 0.0
    ) -> pd.DataFrame:
        """A tidy table of weights by linear predictor and entry of `index`."""
        offsets = np.broadcast_to(offset, weights.shape[:2]).ravel()
        return self.coefficients.table(_flat(weights), index, level, offsets)

    def contrasts(self, reference: int, level: float) -> pd.DataFrame:
        others = pd.Index(self.labels, name="class").delete(reference)
        return self.table_by_predictor(_against(self.class_weights(), reference), others, level)

    def intercepts(self, level: float) -> pd.DataFrame:
        index, centre = pd.Index(self.labels, name="class"), self.prepared.outcome.centre
        return self.table_by_predictor(self.user_weights()[:, :, 0], index, level, centre)

    def terms(self, reference: int, level: float) -> pd.DataFrame:
        weights, index, offset = self.term_weights(reference)
        return self.coefficients.table(weights, index, level, offset)

    def term_weights(self, reference: int) -> tuple[Floats, pd.Index, Floats]:
        """Weights, names and offsets of the reference's intercept, contrasts and slopes."""
        (by_class,) = self.user_weights()
        own, others = by_class[reference], _against(by_class[None], reference)[0]
        weights = np.vstack([own[:1], others[:, 0], own[1:]])
        intercept, *slopes = self.prepared.covariates.names
        classes = [f"{CLASS_TERM}[{k}]" for at, k in enumerate(self.labels) if at != reference]
        index = pd.Index([intercept, *classes, *slopes], name="term")
        return weights, index, np.append(self.prepared.outcome.centre, np.zeros(len(index) - 1))

    def weights_to_test(self, term: str) -> Floats:
        """The combinations that are all 0 if a term of the formula has no effect."""
        by_term = {CLASS_TERM: self.contrast_weights(0)}
        if term != CLASS_TERM:
            weights = self.user_weights()
            for name, columns in self.prepared.covariates.columns_by_term().items():
                by_term[name] = _flat(weights[:, 0, columns])
        return by_term[choice("term", term, by_term)]

    def sigmas(self) -> tuple[Floats, Floats]:
        """The residual standard deviations, and their standard errors where the method has any."""
        estimates, errors = self.coefficients.exponential(self.dispersion_weights())
        return self.prepared.outcome.scale * estimates, self.prepared.outcome.scale * errors

    def draws(self, reference: int) -> pd.DataFrame:
        """Posterior draws of the terms, any residual standard deviations, and the shares."""
        if self.chains is None:
            raise InputError(f"Only method='bayes' has draws, and this fit is {self.method!r}.")
        weights, terms, offset = self.term_weights(reference)
        coefs = self.chains.outcome
        sigmas = self.prepared.outcome.scale * np.exp(coefs @ self.dispersion_weights().T)
        count = sigmas.shape[2]
        names = [
            *terms,
            *(["sigma"] * count if count <= 1 else [f"sigma[{label}]" for label in self.labels]),
            *(f"share[{label}]" for label in self.labels),
        ]
        values = np.concatenate([coefs @ weights.T + offset, sigmas, self.chains.shares], axis=2)
        return draws_table(values, pd.Index(names, name="term"))

    def dispersion_weights(self) -> Floats:
        size = len(self.parameters.outcome)
        return np.eye(size)[size - len(self.parameters.log_dispersions) :]


def _against(weights: Floats, reference: int) -> Floats:
    """Each other class less the reference, where classes run along the second axis."""
    return np.delete(weights - weights[:, [reference]], reference, axis=1)


def _flat(weights: Floats) -> Floats:
    return weights.reshape(-1, weights.shape[-1])


def by_class(units: Floats, classes: int) -> Floats:
    """Widen a change of units for one intercept and some slopes to one intercept per class."""
    weights = np.eye(classes + len(units) - 1)
    weights[:classes] *= units[0, 0]
    weights[:classes, classes:] = units[0, 1:]
    weights[classes:, classes:] = units[1:, 1:]
    return weights
