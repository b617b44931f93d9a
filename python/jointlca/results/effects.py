"""One method's outcome coefficients, in the user's units."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Estimate, Floats
from jointlca.prepare.formulas import CLASS_TERM
from jointlca.prepare.study import PreparedStudy
from jointlca.results.estimates import Coefficients, standard_errors


@dataclass(frozen=True)
class Effects:
    """Every quantity reported is a linear combination of the core's intercepts and slopes."""

    method: str
    estimate: Estimate
    prepared: PreparedStudy
    labels: tuple[Hashable, ...]

    @property
    def people(self) -> int:
        """The number of people with an outcome."""
        study = self.prepared.study
        return int(study.sample.counts[study.observed].sum())

    @property
    def coefficients(self) -> Coefficients:
        values = self.estimate.parameters
        means = np.concatenate([values.intercepts, values.slopes])
        covariance = self.estimate.covariance.part(slice(-len(values.outcome), None))
        is_least_squares = self.method == "modal" and len(values.log_dispersions) == 1
        df = self.people - len(means) if is_least_squares else np.inf
        return Coefficients(means, covariance.part(slice(len(means))), df)

    def contrast_weights(self, reference: int) -> Floats:
        intercepts = self._weights()[: len(self.labels)]
        others: Floats = np.delete(intercepts - intercepts[reference], reference, axis=0)
        return others

    def contrasts(self, reference: int, level: float) -> pd.DataFrame:
        others = pd.Index(self.labels, name="class").delete(reference)
        return self.coefficients.table(self.contrast_weights(reference), others, level)

    def intercepts(self, level: float) -> pd.DataFrame:
        weights, index = self._weights()[: len(self.labels)], pd.Index(self.labels, name="class")
        return self.coefficients.table(weights, index, level, self.prepared.outcome.centre)

    def terms(self, reference: int, level: float) -> pd.DataFrame:
        """The reference class's intercept, the class contrasts, and the slopes."""
        all_weights, classes = self._weights(), len(self.labels)
        weights = [all_weights[reference], self.contrast_weights(reference), all_weights[classes:]]
        intercept, *slopes = self.prepared.covariates.names
        others = [
            f"{CLASS_TERM}[{label}]" for at, label in enumerate(self.labels) if at != reference
        ]
        index = pd.Index([intercept, *others, *slopes], name="term")
        offset = np.append(self.prepared.outcome.centre, np.zeros(len(index) - 1))
        return self.coefficients.table(np.vstack(weights), index, level, offset)

    def sigmas(self) -> tuple[Floats, Floats]:
        """The residual standard deviations, and their standard errors where the method has any."""
        logs = self.estimate.parameters.log_dispersions
        sigmas = self.prepared.outcome.scale * np.exp(logs)
        errors = standard_errors(self.estimate.covariance)[-len(logs) :] if len(logs) else logs
        return sigmas, sigmas * np.where(errors > 0, errors, np.nan)

    def _weights(self) -> Floats:
        """The rows give each class's intercept, and then each slope."""
        classes, units = len(self.labels), self.prepared.covariates.to_user_units
        weights = np.eye(classes + len(units) - 1)
        weights[:classes, classes:] = units[0, 1:]
        weights[classes:, classes:] = units[1:, 1:]
        return self.prepared.outcome.scale * weights
