"""Text files and spreadsheets, in which the table must first be found."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandas.io.common import get_handle  # type: ignore[import-not-found,unused-ignore]

from jointlca.data.reading.cells import ROWS_LOOKED_AT, Sheet, Text
from jointlca.data.reading.columns import Column, decimal_mark
from jointlca.data.reading.rows import strangers
from jointlca.data.values import MISSING_TEXT, as_list
from jointlca.errors import InputError, listed, warn
from jointlca.spec.checks import choice, whole_number

_REMEDY = "Leave rows out with skip, or take them as they stand with check_rows=False."


def read_delimited(path: Path, encoding: str = "utf-8", **options: Any) -> pd.DataFrame:
    with get_handle(path.absolute(), "r", encoding=encoding, compression="infer") as file:
        content = file.handle.read().removeprefix("\ufeff").removesuffix("\x1a")
    if "\r" in content:
        content = content.replace("\r\n", "\n").replace("\r", "\n")
    return _table(Text(content, len(options.get("names", ()))), **options)


def read_excel(path: Path, sheet: str | None = None, **options: Any) -> pd.DataFrame:
    sheets = pd.read_excel(
        path, None, header=None, dtype=object, engine="calamine", na_filter=False
    )
    grid = chosen({name: each for name, each in sheets.items() if not each.empty}, sheet)
    return _table(Sheet(grid.to_numpy(na_value="")), **options)


def chosen(tables: dict[str, pd.DataFrame], sheet: str | None) -> pd.DataFrame:
    if not tables:
        raise InputError("it holds no table.")
    if sheet is None and len(tables) > 1:
        raise InputError(f"it has the tables {listed(tables)}. Say which to read, with sheet.")
    return tables[choice("sheet", sheet or next(iter(tables)), tables)]


def _table(
    file: Sheet | Text,
    decimal: str | None = None,
    names: Sequence[str] = (),
    header: object = (),
    skip: object = (),
    text: object = (),
    check_rows: bool = True,
) -> pd.DataFrame:
    missing = MISSING_TEXT | {"*"} if names else MISSING_TEXT
    names, rows = _layout(file, list(names), header, skip, check_rows)
    exact = {names.index(choice("text", name, names)) for name in as_list(text)}
    given = None if decimal is None else choice("decimal", decimal, (".", ","))
    is_open = not given and file.delimiter not in ("", ",")

    def columns_of(cells: Iterable[np.ndarray]) -> list[Column]:
        return [Column(name, own, missing) for name, own in zip(names, cells, strict=False)]

    while True:
        if len(rows) == 0:
            raise InputError("it has no rows under its header.")
        mark, first = given, []
        if is_open:
            first = columns_of(file.grid(rows[:ROWS_LOOKED_AT]).T)
            with suppress(InputError):  # later rows may settle it
                mark = decimal_mark(first, file.delimiter)
        cells = file.columns(rows, len(names), missing, mark or ("" if is_open else "."), exact)
        if repeats := _repeated_headers(file, rows, names, cells[len(cells) // 2]):
            rows = np.setdiff1d(rows, repeats)
            continue
        columns = columns_of(cells)
        warn(
            f"In {each.name!r}, the spreadsheet's errors ({listed(each.errors)}) are missing."
            for each in columns
            if each.errors
        )
        mark = decimal_mark(first + columns, file.delimiter) if is_open else given
        numbers = [column.numbers(mark) for column in columns]
        odd, questions = strangers(columns, numbers) if check_rows else (np.zeros(0, bool), 0)
        if not questions:
            break
        warn([f"Rows of descriptions were skipped: {listed((rows[:questions] + 1).tolist())}."])
        rows = rows[questions:]
    if check_rows and file.delimiter:
        _refuse_swallowed_rows(columns, file.delimiter)
    if odd.any():
        shown = listed(filter(None, _texts(file.grid(rows[odd][:1])[0])), 3)
        raise InputError(
            f"row {rows[odd][0] + 1} ({shown}) looks like a total, a note or a heading, not a "
            f"person. {_REMEDY}"
        )
    values = {
        at: list(map(str, each.cells)) if at in exact else each.values(own, mark or ".")
        for at, (each, own) in enumerate(zip(columns, numbers, strict=True))
        if each.name or each.is_filled.any()
    }
    frame = pd.DataFrame(values)
    frame.columns = pd.Index([names[at] for at in values])
    return frame


def _layout(
    file: Sheet | Text, names: list[str], header: object, skip: object, check_rows: bool
) -> tuple[list[str], np.ndarray]:
    """The names of the columns, and the rows under them."""
    widths = file.widths
    header_rows, skipped = (
        [whole_number(name, row, 1, len(widths)) - 1 for row in as_list(given)]
        for name, given in (("header", header), ("skip", skip))
    )
    rows = np.setdiff1d(np.flatnonzero(file.is_filled), np.array(skipped, int), assume_unique=True)
    if not header_rows and not names:
        header_rows = [_header(file, rows[:ROWS_LOOKED_AT])]
    rows = rows[rows > max(header_rows, default=-1)]
    names = names or _names(file.grid(header_rows))
    remedy = _REMEDY if header_rows else "Name every column, and put each person on one line."
    for row in rows[widths[rows] != len(names)]:
        is_short = widths[row] < len(names)
        if check_rows if is_short else any(_texts(file.grid([row])[0, len(names) :])):
            remedy = remedy if is_short else "Give each column a name."
            raise InputError(f"row {row + 1} has {widths[row]} fields, not {len(names)}. {remedy}")
    return names, rows


def _repeated_headers(
    file: Sheet | Text, rows: np.ndarray, names: list[str], column: np.ndarray
) -> list[int]:
    """Files that were joined end to end have them."""
    named, found = set(filter(None, names)), []
    for row in rows[[cell in named for cell in column]] if column.dtype == object else ():
        if len(named.intersection(cells := _texts(file.grid([row])[0]))) > 0.75 * len(named):
            if cells[: len(names)] != names:
                raise InputError(f"row {row + 1} is a second header, with other columns.")
            found.append(row)
    return found


def _texts(cells: np.ndarray) -> list[str]:
    return [str(cell).lstrip("\ufeff").strip() for cell in cells]


def _names(header_rows: np.ndarray) -> list[str]:
    """A heading in an upper row spans the blanks to its right."""
    *upper, lowest = map(_texts, header_rows)
    spanned = [pd.Series([cell or None for cell in row]).ffill().fillna("") for row in upper]
    return [" ".join(filter(None, parts)) for parts in zip(*spanned, lowest, strict=True)]


def _header(file: Sheet | Text, rows: np.ndarray) -> int:
    """The first row that fills most of the columns in use. Titles and notes above it do not."""
    filled = (grid := file.grid(rows)) != ""
    if (counts := filled.sum(axis=1)).max(initial=0) < 2:
        raise InputError(
            "it holds no table split by commas, semicolons or tabs. If it has no header, as "
            "Mplus's files have none, name the columns with names=."
        )
    # Row names often have no name themselves.
    at = int(((counts >= 2) & (counts + ~filled[:, 0] > 0.75 * counts.max())).argmax())
    cells, recurs = _texts(grid[at]), (grid[at + 1 :] == grid[at]) & filled[at]
    recurs = recurs[recurs.sum(axis=1) < counts[at]].any(axis=0) | (recurs.sum(axis=0) > 20)
    # Another row of the header fills the gaps in this one, or tells its repeated names apart.
    in_use = filled[at + 1 :, : file.widths[rows[at]]].any(axis=0).nonzero()[0]
    if (
        all(re.fullmatch(r"[-+\d.,*\s]*", cell) for cell in cells)
        or 2 * (recurs | [bool(re.fullmatch(r"-?\d*[.,]\d+", c)) for c in cells]).sum()
        >= counts[at]
        or (filled[max(at - 1, 0) : at + 2] & ~filled[at])[:, in_use[1:]].any()
        or (at and counts[at - 1] > 1 and len(set(filter(None, cells))) < counts[at])
    ):
        raise InputError(
            f"row {rows[at] + 1} ({listed(cells, 4)}) holds answers, gaps or repeats, not names. "
            "Give header as the row, or rows, that name the columns, or name them with names=."
        )
    return int(rows[at])


def _refuse_swallowed_rows(columns: Sequence[Column], delimiter: str) -> None:
    """A stray quote takes in the rows up to the next one. A comment's lines are unlike rows."""
    for at, column in enumerate(columns):
        for first, *lines in (text.split("\n") for text in column.texts if "\n" in text):
            for cells in (line.split(delimiter) for line in lines):
                alike = sum(map(Column.could_hold, columns, cells))
                if len(cells) in (at + 1, len(columns)) and 2 * alike > len(cells) > 1:
                    raise InputError(
                        f"a quote that opens at {first[:30]!r} (column {column.name!r}) takes in "
                        "whole rows. Remove it or close it, or give check_rows=False."
                    )
