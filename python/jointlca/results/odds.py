"""One method's effects of covariates on class, in the user's units."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import pandas as pd

from jointlca.data.arrays import Floats
from jointlca.data.blocks import MEMBERSHIP
from jointlca.results.chains import draws_table
from jointlca.results.membership import log_odds_weights
from jointlca.results.solution import Solution
from jointlca.spec.methods import PREDICTOR_METHODS, Method


@dataclass(frozen=True)
class Odds(Solution):
    """A multinomial logit. Its coefficients begin with the mean shares that it implies."""

    target: ClassVar[str] = MEMBERSHIP
    methods: ClassVar[Mapping[str, Method]] = PREDICTOR_METHODS

    def selectors(self) -> Floats:
        """By class but the first, and column of the core's matrix."""
        return np.eye(len(self.coefficients.values))[self.layout["membership.coefs"].T]

    def every_weight(self) -> Floats:
        return self.selectors().reshape(-1, len(self.coefficients.values))

    def class_differences(self) -> Floats:
        return self._of_columns(list(range(1, len(self.prepared.covariates.names))))

    def term_weights(self, reference: int) -> tuple[Floats, pd.Index, Floats]:
        classes = pd.Index(self.labels, name="class")
        weights, index = log_odds_weights(self.prepared.covariates, classes, reference)
        return weights @ self.every_weight(), index, np.zeros(len(index))

    def weights_to_test(self) -> dict[str, Floats]:
        by_term = self.prepared.covariates.columns_by_term()
        return {name: self._of_columns(columns) for name, columns in by_term.items()}

    def draws(self, reference: int) -> pd.DataFrame:
        weights, index, _ = self.term_weights(reference)
        names = [f"{term}[{label}]" for label, term in index]
        names += [f"share[{label}]" for label in self.labels]
        values = np.concatenate([self._chains.outcome @ weights.T, self._chains.shares], axis=2)
        return draws_table(values, pd.Index(names, name="term"))

    def probabilities(self, matrix: Floats) -> Floats:
        """Of each class, for rows of the core's matrix."""
        from scipy.special import softmax

        log_odds = matrix @ self.coefficients.values[self.layout["membership.coefs"]]
        return np.asarray(softmax(np.c_[np.zeros(len(matrix)), log_odds], axis=1))

    def _of_columns(self, columns: list[int]) -> Floats:
        weights = self.prepared.covariates.to_user_units[columns] @ self.selectors()
        return weights.reshape(-1, weights.shape[2])
