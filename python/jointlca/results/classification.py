"""How well people can be assigned to classes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.data.arrays import Floats

_RULE = 0.9


@dataclass(frozen=True, eq=False, repr=False)
class ClassificationTables:
    """The tables by which a classification is judged."""

    #: The number of folds of the cross-validation, or 0 without it.
    cv: int
    classes: pd.Index
    #: Summed class probabilities, along the columns.
    by_assigned: Floats
    by_true: Floats

    @property
    def average_posterior(self) -> pd.DataFrame:
        return self._proportions(self.by_assigned, "assigned", "class")

    @property
    def average_by_true_class(self) -> pd.DataFrame:
        return self._proportions(self.by_true, "true class", "class")

    @property
    def error_matrix(self) -> pd.DataFrame:
        return self._proportions(self.by_assigned.T, "true class", "assigned")

    @property
    def meets_rule(self) -> bool:
        return self._least > _RULE

    @property
    def _least(self) -> float:
        return float(np.nan_to_num(np.diag(self.average_posterior)).min())

    @property
    def verdict(self) -> str:
        least = (
            f"the least {'cross-validated ' if self.cv else ''}average posterior is "
            f"{self._least:.3f}"
        )
        if self.meets_rule:
            return (
                f"The {_RULE} rule is met: {least}, so taking the classes as known does little "
                "harm."
            )
        return (
            f"The {_RULE} rule is not met: {least}, so taking the classes as known biases effects."
        )

    def _proportions(self, sums: Floats, rows: str, columns: str) -> pd.DataFrame:
        table = pd.DataFrame(sums, self.classes.rename(rows), self.classes.rename(columns))
        return table.div(table.sum(axis=1), axis=0)
