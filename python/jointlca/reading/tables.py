"""Text files and spreadsheets, in which the table must first be found."""

import csv
import io
import re
import statistics
import warnings
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import pandas as pd

from jointlca.errors import InputError, listed
from jointlca.prepare.arguments import choice
from jointlca.prepare.values import MISSING_TEXT
from jointlca.reading.numbers import decimal_mark, is_padded, with_numbers
from jointlca.reading.rows import only_people

_ROWS_LOOKED_AT = 200
# pandas's own list of missing values includes the answer "None".
_MISSING = {"keep_default_na": False, "na_values": sorted(MISSING_TEXT)}


def read_delimited(
    path: Path, encoding: str = "utf-8-sig", decimal: str | None = None
) -> pd.DataFrame:
    text = path.read_text(encoding)
    # On a tie the comma loses, since it also turns up inside fields.
    delimiter = max("\t;|,", key=lambda each: _regular_rows(_first_rows(text, each)))
    rows = _first_rows(text, delimiter)
    header = _header_position(rows, path)
    cells = [cell for row in rows[header + 1 :] for cell in enumerate(row)]
    codes = {at: str for at, cell in cells if is_padded(cell)}

    def parse(decimal: str) -> pd.DataFrame:
        with warnings.catch_warnings():
            # pandas only warns when it drops fields that have no column name.
            warnings.simplefilter("error", pd.errors.ParserWarning)
            try:
                frame = pd.read_csv(  # type: ignore[call-overload]
                    io.StringIO(text),
                    sep=delimiter,
                    skiprows=header,
                    decimal=decimal,
                    dtype=codes,
                    skipinitialspace=True,
                    index_col=False,
                    low_memory=False,
                    **_MISSING,
                )
            except pd.errors.ParserWarning:
                raise InputError(
                    f"In {path}, line {header + 1} names {len(rows[header])} columns, but the "
                    "rows below have more fields. Give each column a name, row names too."
                ) from None
        _refuse_swallowed_rows(frame, delimiter, path)
        return only_people(frame, rows[header], path)

    if decimal is not None:
        return with_numbers(
            parse(choice("decimal", decimal, (".", ","))), decimal, has_thousands=True
        )
    frame = parse(".")
    if (
        delimiter != ","
        and decimal_mark(frame, [cell for _, cell in cells], delimiter, path) == ","
    ):
        return with_numbers(parse(","), ",", has_thousands=True)
    return with_numbers(frame, ".", has_thousands=False)


def read_excel(path: Path, sheet: str | None = None) -> pd.DataFrame:
    sheets = pd.read_excel(path, None, header=None, dtype=object, engine="calamine", **_MISSING)  # type: ignore[call-overload]
    filled = [name for name, cells in sheets.items() if not cells.empty]
    if sheet is None and len(filled) > 1:
        raise InputError(
            f"{path} has the sheets {listed(filled)}. Say which holds the data, with sheet."
        )
    cells = sheets[choice("sheet", sheet, sheets) if sheet else (filled or list(sheets))[0]]
    rows = cells.head(_ROWS_LOOKED_AT).fillna("").astype(str).to_numpy().tolist()
    header = _header_position(rows, path)
    return only_people(cells.iloc[header + 1 :], rows[header], path).infer_objects()


def _first_rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(
            islice(
                csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True),
                _ROWS_LOOKED_AT,
            )
        )
    except csv.Error:
        return []


def _regular_rows(rows: Sequence[Sequence[str]]) -> int:
    """How many rows have the usual number of fields, if that is more than one."""
    widths = [len(row) for row in rows if row]
    usual = statistics.mode(reversed(widths)) if widths else 0
    return widths.count(usual) if usual > 1 else 0


def _header_position(rows: Sequence[Sequence[str]], path: Path) -> int:
    """The first row that fills most of the columns in use. Titles and notes above it do not."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    widest = max(filled, default=0)
    if widest < 2:
        raise InputError(
            f"{path} holds no table of two columns or more, split by commas, semicolons or tabs."
        )
    # Row names often have no name themselves.
    at = next(
        at
        for at, count in enumerate(filled)
        if count >= 2 and count + (not rows[at][0].strip()) > 0.75 * widest
    )
    names = [cell.strip() for cell in rows[at] if cell.strip()]
    if all(re.fullmatch(r"[-+\d.,]+", name) for name in names):
        raise InputError(
            f"The first row of the table in {path} holds numbers ({listed(names, 4)}), not column "
            "names."
        )
    return at


def _refuse_swallowed_rows(frame: pd.DataFrame, delimiter: str, path: Path) -> None:
    for name, values in frame.items():
        for text in values.dropna().unique() if values.dtype.kind == "O" else ():
            if any(
                line.count(delimiter) >= frame.shape[1] - 1 for line in str(text).split("\n")[1:]
            ):
                raise InputError(
                    f"In {path}, a quote that opens at {str(text).splitlines()[0][:30]!r} (column "
                    f"{name!r}) takes in whole rows. Remove it or close it."
                )
