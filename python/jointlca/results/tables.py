"""Results that are pandas tables, and can also be written for a paper."""

from collections.abc import Sequence
from typing import Self

import pandas as pd

from jointlca.display.document import (
    Document,
    Table,
    Tabular,
    estimates_table,
    notes_paragraph,
    p_value,
)
from jointlca.results.proportional import PROPORTIONAL

_ADVICE = {
    "predictive": "The outcome does not have this family's shape: try another family, or BCH.",
    "class": "The fit is better in some classes than in others: compare the methods.",
    "item": "Some items tell more about the outcome than the classes carry, so the effects are "
    "not the classes' alone: try more classes, and compare the methods.",
    "covariate": "A covariate's effect has another form: try a spline, such as bs(x, df=4).",
    PROPORTIONAL[0]: "The hazard ratios change over time, so those reported are averages.",
}


class Estimates(Tabular, pd.DataFrame):
    """A tidy table that also has `to_table`, and can go in a report."""

    _metadata = ["title", "level", "notes", "_heading", "_paragraphs"]  # noqa: RUF012
    #: What the table holds.
    title: str
    #: The coverage of the intervals.
    level: float
    #: Every warning given.
    notes: tuple[str, ...]
    _heading: str
    _paragraphs: list[str]

    @classmethod
    def _titled(
        cls,
        table: pd.DataFrame,
        title: str,
        level: float,
        *,
        heading: str = "estimate",
        methods: Sequence[str] = (),
        notes: Sequence[str] = (),
    ) -> Self:
        result = cls(table)
        result.title, result.level, result.notes = title, level, tuple(notes)
        result._heading, result._paragraphs = heading, list(filter(None, methods))
        return result

    def summary(self) -> Document:
        """The table as it is written for a paper."""
        return Document(self.title, [self._table("", ""), notes_paragraph(self.notes)])

    def _table(self, title: str, note: str) -> Table:
        return estimates_table(title, self, self.level, self._heading, note)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return self._table(self.title, " ".join(self.notes)), pd.DataFrame(self)

    def _methods(self) -> list[str]:
        return self._paragraphs


class Checks(Estimates):
    """As `OutcomeModel.check` returns it."""

    def _table(self, title: str, note: str) -> Table:
        rows = [
            [
                *map(str, key),
                row["where"],
                *(f"{row[name]:.3f}" for name in ("observed", "expected")),
                *(p_value(row[name]) for name in ("p_value", "p_adjusted")),
            ]
            for key, (_, row) in zip(self.index, self.iterrows(), strict=True)
        ]
        header = ["check", "of", "worst group", "observed", "expected", "p", "adjusted p"]
        key = "Values are shares of outcomes, or for a group its outcomes' mean predictive rank."
        if PROPORTIONAL in self.index:
            key += " For hazards it is roughly the later ratio to the first class over the earlier."
        return Table(title, header, rows, 3, f"{self._verdict()} {key} {note}".strip())

    def _verdict(self) -> str:
        failed = self.index[self["p_adjusted"] < 0.05].get_level_values("check").unique()
        return " ".join(map(_ADVICE.__getitem__, failed)) or "No check fails, at an adjusted 5%."
