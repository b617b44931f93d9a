"""The summary of a comparison of methods."""

from typing import TYPE_CHECKING

import pandas as pd

from jointlca.display.classes import people_line
from jointlca.display.document import (
    Document,
    Table,
    class_name,
    contrast_name,
    interval_cell,
    notes_paragraph,
)
from jointlca.methods import METHODS
from jointlca.results.estimates import exponentiated

if TYPE_CHECKING:
    from jointlca.results.comparison import MethodComparison

_METHODS_PER_TABLE = 3


def summarise_comparison(comparison: "MethodComparison") -> Document:
    first = comparison._any
    prepared = first._effects.prepared
    lines = [
        people_line(prepared.people, prepared.outcome_rows),
        f"Effects against class {first.reference}, as {prepared.distribution.effect}, with "
        f"{100 * first.level:g}% intervals.",
    ]
    if comparison.recommended:
        lines.append(
            f"The default method for these data is {METHODS[comparison.recommended].name}."
        )
    lines += [
        f"Left out: {_name(method)}. {reason}" for method, reason in comparison._unsound.items()
    ]
    fitted = [method for method in comparison.methods if method in comparison._results]
    tables = [
        _side_by_side(comparison, fitted[at : at + _METHODS_PER_TABLE])
        for at in range(0, len(fitted), _METHODS_PER_TABLE)
    ]
    return Document(
        f"Methods compared: {first.formula}",
        ["\n".join(lines), *tables, notes_paragraph(comparison.notes)],
    )


def _side_by_side(comparison: "MethodComparison", methods: list[str]) -> Table:
    tables = [comparison[method].tidy().drop("Intercept", errors="ignore") for method in methods]
    columns = [[interval_cell(*row[:4]) for row in table.to_numpy()] for table in tables]
    names = map(_name, methods)
    return Table("", ["term", *names], list(zip(tables[0].index, *columns, strict=True)))


def comparison_table(comparison: "MethodComparison") -> tuple[Table, pd.DataFrame]:
    """A row per method, and a column per contrast."""
    first = comparison._any
    family = first._effects.prepared.distribution
    numbers = exponentiated(comparison.table) if family.ratio else comparison.table
    rows = [
        [
            _name(method),
            *(interval_cell(*row[:4], least=2) for row in numbers.loc[method].to_numpy()),
        ]
        for method in comparison.methods
    ]
    title = (
        f"{first.formula}: {family.ratio + 's' if family.ratio else family.effect} against "
        f"{class_name(first.reference)} ({100 * first.level:g}% interval)"
    )
    header = ["method", *map(contrast_name, first.contrasts.index)]
    return Table(title, header, rows, note=" ".join(comparison.notes)), numbers


def _name(method: str) -> str:
    return METHODS[method].name if method in METHODS else method
