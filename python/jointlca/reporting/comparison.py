"""The summary of a comparison of methods."""

import pandas as pd

from jointlca.estimation.outcomes.comparison import MethodFits
from jointlca.reporting.classes import people_line
from jointlca.reporting.document import Document, Table, interval_cell, notes_paragraph
from jointlca.results.intervals import exponentiated
from jointlca.results.names import class_name, contrast_name
from jointlca.spec.methods import METHODS

_METHODS_PER_TABLE = 3


def summarise_comparison(comparison: MethodFits) -> Document:
    first = comparison.first
    prepared = first.effects.prepared
    lines = [
        people_line(prepared.people, prepared.outcome_rows),
        f"Effects against class {first.reference}, as {prepared.distribution.effect}, with "
        f"{100 * first.level:g}% intervals.",
    ]
    if comparison.recommended:
        lines.append(
            f"The default method for these data is {METHODS[comparison.recommended].name}."
        )
    lines.append(
        "All take the model as given. By default regress also repairs any misfit, so its effects "
        "can differ from all of these."
    )
    lines += [
        f"Left out: {_name(method)}. {reason}" for method, reason in comparison.unsound.items()
    ]
    fitted = [method for method in comparison.methods if method in comparison.results]
    tables = [
        _side_by_side(comparison, fitted[at : at + _METHODS_PER_TABLE])
        for at in range(0, len(fitted), _METHODS_PER_TABLE)
    ]
    return Document(
        f"Methods compared: {first.formula}",
        ["\n".join(lines), *tables, notes_paragraph(comparison.notes)],
    )


def _side_by_side(comparison: MethodFits, methods: list[str]) -> Table:
    tables = [comparison[method].tidy().drop("Intercept", errors="ignore") for method in methods]
    columns = [[interval_cell(*row[:4]) for row in table.to_numpy()] for table in tables]
    names = map(_name, methods)
    return Table("", ["term", *names], list(zip(tables[0].index, *columns, strict=True)))


def comparison_table(comparison: MethodFits) -> tuple[Table, pd.DataFrame]:
    """A row per method, and a column per contrast."""
    first = comparison.first
    family = first.effects.prepared.distribution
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
    note = " ".join(["With the model as given, and no repair of misfit.", *comparison.notes])
    return Table(title, header, rows, note=note), numbers


def _name(method: str) -> str:
    return METHODS[method].name if method in METHODS else method
