"""How well people can be assigned to classes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Floats
from jointlca.display.document import Document, Readable, Table

_RULE = 0.9


@dataclass(frozen=True, eq=False, repr=False)
class Classification(Readable):
    """As `LatentClassModel.classification` returns it."""

    #: The number of folds of the cross-validation, or 0 without it.
    cv: int
    _classes: pd.Index
    #: Summed class probabilities, along the columns.
    _by_assigned: Floats
    _by_true: Floats

    @property
    def average_posterior(self) -> pd.DataFrame:
        """The mean probability of each class (columns), by most probable class (rows)."""
        return self._proportions(self._by_assigned, "assigned", "class")

    @property
    def average_by_true_class(self) -> pd.DataFrame:
        """The same by true class, as the model estimates it."""
        return self._proportions(self._by_true, "true class", "class")

    @property
    def error_matrix(self) -> pd.DataFrame:
        """The probability of each assignment (columns), by true class (rows)."""
        return self._proportions(self._by_assigned.T, "true class", "assigned")

    @property
    def meets_rule(self) -> bool:
        """Whether the diagonal of `average_posterior` is all above 0.9 (Elliott et al. 2020)."""
        return self._least > _RULE

    def summary(self) -> Document:
        """What `print` shows."""
        tables = {
            "Average class probabilities, by most probable class": self.average_posterior,
            "Average class probabilities, by true class": self.average_by_true_class,
            "Error matrix: the probability of each assignment, by true class": self.error_matrix,
        }
        blocks = [_as_text(title, table) for title, table in tables.items()]
        how = f"cross-validated in {self.cv} folds" if self.cv else "in the sample fitted"
        return Document(f"Classification, {how}", [self._verdict, *blocks])

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        title = "Average class probabilities, by most probable class"
        return _as_text(title, self.average_posterior), self.average_posterior

    def _methods(self) -> list[str]:
        folds = f", cross-validated in {self.cv} folds" if self.cv else ""
        return [f"Classification was judged by the average posterior probabilities{folds}."]

    @property
    def _least(self) -> float:
        return float(np.nan_to_num(np.diag(self.average_posterior)).min())

    @property
    def _verdict(self) -> str:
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
        table = pd.DataFrame(sums, self._classes.rename(rows), self._classes.rename(columns))
        return table.div(table.sum(axis=1), axis=0)


def _as_text(title: str, table: pd.DataFrame) -> Table:
    rows = [[str(label), *(f"{x:.3f}" for x in row)] for label, row in table.iterrows()]
    return Table(title, [str(table.index.name), *map(str, table.columns)], rows)
