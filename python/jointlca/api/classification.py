"""How well people can be assigned to classes."""

from dataclasses import dataclass

import pandas as pd

from jointlca.api.base import Readable
from jointlca.results.classification import ClassificationTables


@dataclass(frozen=True, eq=False, repr=False)
class Classification(Readable[ClassificationTables]):
    """As `LatentClassModel.classification` returns it."""

    @property
    def cv(self) -> int:
        """The number of folds of the cross-validation, or 0 without it."""
        return self._record.cv

    @property
    def average_posterior(self) -> pd.DataFrame:
        """The mean probability of each class (columns), by most probable class (rows)."""
        return self._record.average_posterior

    @property
    def average_by_true_class(self) -> pd.DataFrame:
        """The mean probability of each class (columns), by true class (rows), under the model."""
        return self._record.average_by_true_class

    @property
    def error_matrix(self) -> pd.DataFrame:
        """The probability of each assignment (columns), by true class (rows)."""
        return self._record.error_matrix

    @property
    def meets_rule(self) -> bool:
        """Whether the diagonal of `average_posterior` is all above 0.9 (Elliott et al. 2020)."""
        return self._record.meets_rule
