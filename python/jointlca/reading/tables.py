"""Text files and spreadsheets, in which the table must first be found."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.io.common import get_handle  # type: ignore[import-not-found,unused-ignore]

from jointlca.errors import InputError, listed, warn
from jointlca.prepare.arguments import choice, whole_number
from jointlca.prepare.values import MISSING_TEXT, as_list
from jointlca.reading.columns import Column, decimal_mark
from jointlca.reading.rows import strangers

_ROWS_LOOKED_AT = 200
_REMEDY = "Leave rows out with skip, or take them as they stand with check_rows=False."


def read_delimited(path: Path, encoding: str = "utf-8", **options: Any) -> pd.DataFrame:
    with get_handle(path.absolute(), "r", encoding=encoding, compression="infer") as file:
        content = file.handle.read().removeprefix("\ufeff").removesuffix("\x1a")
    lines, width = io.StringIO(content, None).readlines(), len(options.get("names", ()))

    def rows(delimiter: str) -> Iterator[list[str]]:
        if delimiter == " ":
            return map(str.split, lines)
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)

    def regular_rows(delimiter: str) -> int:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            widths.update(len(row) for row in islice(rows(delimiter), _ROWS_LOOKED_AT) if row[1:])
        return widths[width] if width else max(widths.values(), default=0)

    # On a tie the comma loses, since it also turns up inside fields.
    delimiter = max("\t;|, " if width else "\t;|,", key=regular_rows)
    cells: list[str] = []
    ends = []
    lines.append("\n")  # an empty last row, unless a quote is still open
    for row in rows(delimiter):
        cells += row
        ends.append(len(cells))
    if (widths := np.diff(ends, prepend=0))[-1]:
        raise InputError(f"a quote in row {len(ends)} is never closed. Remove it or close it.")
    grid = np.empty((len(ends), max(1, widths.max())), object)
    grid.fill("")
    grid[np.arange(grid.shape[1]) < widths[:, None]] = np.fromiter(cells, object, len(cells))
    return _table(grid, widths, delimiter, **options)


def read_excel(path: Path, sheet: str | None = None, **options: Any) -> pd.DataFrame:
    sheets = pd.read_excel(
        path, None, header=None, dtype=object, engine="calamine", na_filter=False
    )
    grid = chosen({name: each for name, each in sheets.items() if not each.empty}, sheet)
    return _table(grid.fillna("").to_numpy(), np.full(len(grid), grid.shape[1]), "", **options)


def chosen(tables: dict[str, pd.DataFrame], sheet: str | None) -> pd.DataFrame:
    if not tables:
        raise InputError("it holds no table.")
    if sheet is None and len(tables) > 1:
        raise InputError(f"it has the tables {listed(tables)}. Say which to read, with sheet.")
    return tables[choice("sheet", sheet or next(iter(tables)), tables)]


def _table(
    grid: np.ndarray,
    widths: np.ndarray,
    delimiter: str,
    decimal: str | None = None,
    names: Sequence[str] = (),
    header: object = (),
    skip: object = (),
    text: object = (),
    check_rows: bool = True,
) -> pd.DataFrame:
    heads, skipped = (
        [whole_number(name, row, 1, len(grid)) - 1 for row in as_list(given)]
        for name, given in (("header", header), ("skip", skip))
    )
    missing = MISSING_TEXT | {"*"} if names else MISSING_TEXT
    rows = np.delete(np.arange(len(grid)), skipped)
    maybe_empty = rows[[not str(cell).strip() for cell in grid[rows, 0]]]
    rows = np.delete(rows, rows.searchsorted([r for r in maybe_empty if not any(_texts(grid[r]))]))
    if not heads and not names:
        heads = [_header(grid, widths, rows[:_ROWS_LOOKED_AT])]
    rows = rows[rows > max(heads, default=-1)]
    names = list(names) or _names(grid[heads])[: widths[heads].max()]
    for row in rows[widths[rows] != len(names)]:
        if any(_texts(grid[row, len(names) :])) or (check_rows and widths[row] < len(names)):
            remedy = _REMEDY if widths[row] < len(names) else "Give each column a name."
            raise InputError(f"row {row + 1} has {widths[row]} fields, not {len(names)}. {remedy}")
    if len(rows) == 0:
        raise InputError("it has no rows under its header.")
    # Files that were joined end to end repeat their header.
    named = {name for name in names if name}
    for row in rows[[cell in named for cell in grid[rows, len(names) // 2]]]:
        if len(named.intersection(cells := _texts(grid[row]))) > 0.75 * len(named):
            if cells[: len(names)] != names:
                raise InputError(f"row {row + 1} is a second header, with other columns.")
            rows = rows[rows != row]

    while True:
        columns = [Column(name, grid[rows, at], missing) for at, name in enumerate(names)]
        mark = None if decimal is None else choice("decimal", decimal, (".", ","))
        mark = mark or (decimal_mark(columns, delimiter) if delimiter not in ("", ",") else None)
        numbers = [column.numbers(mark) for column in columns]
        odd, questions = strangers(columns, numbers) if check_rows else (np.zeros(0, bool), 0)
        if not questions:
            break
        warn([f"Rows of descriptions were skipped: {listed((rows[:questions] + 1).tolist())}."])
        rows = rows[questions:]
    if check_rows and delimiter:
        _refuse_swallowed_rows(columns, delimiter)
    if odd.any():
        raise InputError(
            f"row {rows[odd][0] + 1} ({listed(filter(None, _texts(grid[rows[odd][0]])), 3)}) looks "
            f"like a total, a note or a heading, not a person. {_REMEDY}"
        )
    exact = {choice("text", name, names) for name in as_list(text)}
    values = {
        at: list(map(str, each.cells)) if each.name in exact else each.values(own, mark or ".")
        for at, (each, own) in enumerate(zip(columns, numbers, strict=True))
        if each.name or each.texts
    }
    return pd.DataFrame(values).set_axis([names[at] for at in values], axis=1)


def _texts(cells: np.ndarray) -> list[str]:
    return [str(cell).lstrip("\ufeff").strip() for cell in cells]


def _names(heads: np.ndarray) -> list[str]:
    """A heading in an upper row spans the blanks to its right."""
    *upper, lowest = map(_texts, heads)
    spread = [pd.Series([cell or None for cell in row]).ffill().fillna("") for row in upper]
    return [" ".join(filter(None, parts)) for parts in zip(*spread, lowest, strict=True)]


def _header(grid: np.ndarray, widths: np.ndarray, rows: np.ndarray) -> int:
    """The first row that fills most of the columns in use. Titles and notes above it do not."""
    filled = grid[rows] != ""
    if (counts := filled.sum(axis=1)).max(initial=0) < 2:
        raise InputError(
            "it holds no table split by commas, semicolons or tabs. If it has no header, as "
            "Mplus's files have none, name the columns with names=."
        )
    # Row names often have no name themselves.
    at = int(((counts >= 2) & (counts + ~filled[:, 0] > 0.75 * counts.max())).argmax())
    cells, recurs = _texts(grid[rows[at]]), (grid[rows[at + 1 :]] == grid[rows[at]]) & filled[at]
    recurs = recurs[recurs.sum(axis=1) < counts[at]].any(axis=0) | (recurs.sum(axis=0) > 20)
    # Another row of the header fills the gaps in this one.
    in_use = filled[at + 1 :, : widths[rows[at]]].any(axis=0).nonzero()[0]
    if (
        all(re.fullmatch(r"[-+\d.,*\s]*", cell) for cell in cells)
        or 2 * (recurs | [bool(re.fullmatch(r"-?\d*[.,]\d+", c)) for c in cells]).sum()
        >= counts[at]
        or (filled[max(at - 1, 0) : at + 2] & ~filled[at])[:, in_use[1:]].any()
    ):
        raise InputError(
            f"row {rows[at] + 1} ({listed(cells, 4)}) holds answers or gaps, not column names. "
            "Give header as the row, or rows, that name the columns, or name them with names=."
        )
    return int(rows[at])


def _refuse_swallowed_rows(columns: Sequence[Column], delimiter: str) -> None:
    """A stray quote takes in the rows up to the next one. A comment's lines are unlike rows."""
    known = [set(column.texts) for column in columns]
    for at, column in enumerate(columns):
        for first, *lines in (text.split("\n") for text in column.texts if "\n" in text):
            for cells in (line.split(delimiter) for line in lines):
                alike = sum(c in own or c.isdigit() for c, own in zip(cells, known, strict=False))
                if len(cells) in (at + 1, len(columns)) and 2 * alike > len(cells) > 1:
                    raise InputError(
                        f"a quote that opens at {first[:30]!r} (column {column.name!r}) takes in "
                        "whole rows. Remove it or close it, or give check_rows=False."
                    )
