"""One method's outcome coefficients, in the user's units."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Covariance, Floats, Parameters
from jointlca.errors import InputError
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
    """Every quantity reported is a linear combination of the core's outcome coefficients."""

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

    def contrast_weights(self, reference: int) -> Floats:
        intercepts = self.mean_weights()[: len(self.labels)]
        others: Floats = np.delete(intercepts - intercepts[reference], reference, axis=0)
        return others

    def contrasts(self, reference: int, level: float) -> pd.DataFrame:
        others = pd.Index(self.labels, name="class").delete(reference)
        return self.coefficients.table(self.contrast_weights(reference), others, level)

    def intercepts(self, level: float) -> pd.DataFrame:
        weights, index = (
            self.mean_weights()[: len(self.labels)],
            pd.Index(self.labels, name="class"),
        )
        return self.coefficients.table(weights, index, level, self.prepared.outcome.centre)

    def terms(self, reference: int, level: float) -> pd.DataFrame:
        weights, index, offset = self.term_weights(reference)
        return self.coefficients.table(weights, index, level, offset)

    def term_weights(self, reference: int) -> tuple[Floats, pd.Index, Floats]:
        """Weights, names and offsets of the reference's intercept, contrasts and slopes."""
        means, classes = self.mean_weights(), len(self.labels)
        weights = np.vstack([means[reference], self.contrast_weights(reference), means[classes:]])
        intercept, *slopes = self.prepared.covariates.names
        others = [
            f"{CLASS_TERM}[{label}]" for at, label in enumerate(self.labels) if at != reference
        ]
        index = pd.Index([intercept, *others, *slopes], name="term")
        return weights, index, np.append(self.prepared.outcome.centre, np.zeros(len(index) - 1))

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

    def mean_weights(self) -> Floats:
        """The rows give each class's intercept, and then each slope."""
        weights = by_class(self.prepared.covariates.to_user_units, len(self.labels))
        padding = np.zeros((len(weights), len(self.parameters.log_dispersions)))
        return self.prepared.outcome.scale * np.hstack([weights, padding])

    def dispersion_weights(self) -> Floats:
        size = len(self.parameters.outcome)
        return np.eye(size)[size - len(self.parameters.log_dispersions) :]


def by_class(units: Floats, classes: int) -> Floats:
    """Widen a change of units for one intercept and some slopes to one intercept per class."""
    weights = np.eye(classes + len(units) - 1)
    weights[:classes] *= units[0, 0]
    weights[:classes, classes:] = units[0, 1:]
    weights[classes:, classes:] = units[1:, 1:]
    return weights
