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

_ROWS_LOOKED_AT = 200
_COMMA_NUMBER = r"[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?([eE][+-]?\d+)?"
_EITHER_WAY = r"[+-]?(\d+|[1-9]\d{0,2},\d{3})"
_SUMMARY_ROW = re.compile(r"(grand |sub)?(totals?|sum|mean|average):?", re.IGNORECASE)
# pandas's own list of missing values includes the answer "None".
_MISSING = {"keep_default_na": False, "na_values": sorted(MISSING_TEXT)}


def read_delimited(
    path: Path, encoding: str = "utf-8-sig", decimal: str | None = None
) -> pd.DataFrame:
    text = path.read_text(encoding)
    delimiter = max("\t;|,", key=lambda each: _regularity(_first_rows(text, each)))
    rows = _first_rows(text, delimiter)
    header = _header_position(rows, path)

    def parse(decimal: str) -> pd.DataFrame:
        with warnings.catch_warnings():
            # pandas only warns when it drops fields that have no column name.
            warnings.simplefilter("error", pd.errors.ParserWarning)
            frame = pd.read_csv(  # type: ignore[call-overload]
                io.StringIO(text),
                sep=delimiter,
                skiprows=header,
                decimal=decimal,
                skipinitialspace=True,
                index_col=False,
                low_memory=False,
                **_MISSING,
            )
        return _tidied(frame, rows[header], path)

    if decimal is None:
        frame = parse(".")
        if delimiter == "," or not _has_decimal_commas(frame, path):
            return frame
    elif choice("decimal", decimal, (".", ",")) == ".":
        return _with_numbers(parse("."), _EITHER_WAY + r"(,\d{3})*(\.\d+)?", {",": ""})
    return _with_numbers(parse(","), _COMMA_NUMBER, {".": "", ",": "."})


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
    return _tidied(cells.iloc[header + 1 :], rows[header], path).infer_objects()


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


def _regularity(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """How many rows have the usual number of fields, if that is more than one; and that number."""
    widths = [len(row) for row in rows if row]
    usual = statistics.mode(reversed(widths)) if widths else 0
    return (widths.count(usual) if usual > 1 else 0), usual


def _header_position(rows: Sequence[Sequence[str]], path: Path) -> int:
    """The first row that fills most of the columns in use. Titles and notes above it do not."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    widest = max(filled, default=0)
    if widest < 2:
        raise InputError(
            f"{path} holds no table of two columns or more, split by commas, semicolons or tabs."
        )
    return next(at for at, count in enumerate(filled) if count >= max(2, 0.75 * widest))


def _tidied(frame: pd.DataFrame, header: Sequence[str], path: Path) -> pd.DataFrame:
    # The names as written: pandas would rename a repeated one, and so hide the ambiguity.
    names = [name.strip().lstrip("\ufeff") for name in header]
    frame = frame.set_axis(names, axis=1).dropna(how="all")
    # Files that were joined end to end repeat their header.
    named = [at for at, name in enumerate(names) if name][:3]
    frame = frame[~(frame.iloc[:, named] == [names[at] for at in named]).all(axis=1)]
    if len(frame):
        first_cells = frame.iloc[:, 0].astype(str).str.strip()
        last = str(frame.iloc[-1].dropna().iloc[0]).strip()
        if _SUMMARY_ROW.fullmatch(last) and (first_cells == last).sum() <= 1:
            raise InputError(
                f"The last row of {path} begins {last!r}, so it is not a person. Delete it."
            )
    return frame.reset_index(drop=True)


def _text_columns(frame: pd.DataFrame) -> dict[int, pd.Series]:
    """The distinct values of each, by position."""
    return {
        at: frame.iloc[:, at].dropna().drop_duplicates().astype(str).str.strip()
        for at, kind in enumerate(frame.dtypes)
        if kind.kind == "O"
    }


def _has_decimal_commas(frame: pd.DataFrame, path: Path) -> bool:
    unclear = []
    for at, values in _text_columns(frame).items():
        if values.str.fullmatch(_COMMA_NUMBER).all() and values.str.contains(",").any():
            if not values.str.fullmatch(_EITHER_WAY).all():
                return True
            unclear.append((frame.columns[at], values[values.str.contains(",")].iloc[0]))
    if unclear:
        raise InputError(
            f"In {path}, the comma in {unclear[0][1]!r} (column {unclear[0][0]!r}) "
            f"could mark decimals or "
            "thousands. Give decimal as ',' or '.'."
        )
    return False


def _with_numbers(frame: pd.DataFrame, pattern: str, signs: dict[str, str]) -> pd.DataFrame:
    """Convert the columns of numbers that have thousands separators."""
    for at, values in _text_columns(frame).items():
        if values.str.fullmatch(pattern).all():
            numbers = frame.iloc[:, at].map(
                lambda x: float(str(x).translate(str.maketrans(signs))), na_action="ignore"
            )
            frame.isetitem(at, numbers.to_numpy(dtype=float))
    return frame
