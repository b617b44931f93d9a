"""The summary of a comparison of methods."""

import math
from typing import TYPE_CHECKING

from jointlca.methods import METHODS
from jointlca.report.classes import people_line
from jointlca.report.document import Document, Table, notes_paragraph, number
from jointlca.report.outcome import scale_name

if TYPE_CHECKING:
    from jointlca.results.comparison import MethodComparison

_METHODS_PER_TABLE = 3


def summarise_comparison(comparison: "MethodComparison") -> Document:
    first = comparison._any
    prepared = first._effects.prepared
    lines = [
        people_line(prepared.people, prepared.outcome_rows),
        f"Effects against class {first.reference}, as {scale_name(first)}, with "
        f"{100 * first.level:g}% intervals.",
    ]
    if comparison.recommended:
        lines.append(
            f"The default method for these data is {METHODS[comparison.recommended].name}."
        )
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
    tables = [comparison[method].tidy().iloc[1:] for method in methods]
    columns = [[_cell(*row[:4]) for row in table.to_numpy()] for table in tables]
    names = [METHODS[method].name if method in METHODS else method for method in methods]
    return Table("", ["term", *names], list(zip(tables[0].index, *columns, strict=True)))


def _cell(estimate: float, se: float, lower: float, upper: float) -> str:
    if math.isnan(estimate):
        return "not estimable"
    return f"{number(estimate, se)} ({number(lower, se)}, {number(upper, se)})"
