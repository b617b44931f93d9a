"""Results that are pandas tables, and can also be written for a paper."""

from collections.abc import Sequence
from typing import Self

import pandas as pd

from jointlca.display.document import (
    Document,
    Table,
    Tabular,
    class_name,
    estimates_table,
    notes_paragraph,
    number,
    p_value,
)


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


class Characteristics(Estimates):
    """As `describe` returns it. `p_value` tests that a row's value is the same in every class."""

    def _table(self, title: str, note: str) -> Table:
        rows, last, classes = [], None, self.index.unique("class")
        for (variable, level), part in self.groupby(level=[0, 1], sort=False):
            own = part.droplevel([0, 1]).reindex(classes)
            cells = [
                f"{number(estimate, se, 1)} ({number(se, se, 1)})"
                if level == ""
                else f"{100 * estimate:.1f} ({100 * se:.1f})"
                for estimate, se in zip(own["estimate"], own["se"], strict=True)
            ]
            names = [
                "" if variable == last else str(variable),
                f"{level}, %" if level != "" else "mean",
            ]
            rows.append([*names, *cells, p_value(part["p_value"].iloc[0])])
            last = variable
        header = ["variable", "", *map(class_name, classes), "p"]
        key = "Standard errors in brackets. p tests that all classes are alike."
        return Table(title, header, rows, 2, f"{key} {note}".strip())

    def _methods(self) -> list[str]:
        return [
            "Characteristics by class were corrected for classification error by BCH weights "
            "(Bolck et al. 2004; Vermunt 2010), and compared by Wald tests."
        ]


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
        return Table(title, header, rows, 3, f"{key} {note}".strip())
