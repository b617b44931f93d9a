"""Numbers as text files write them."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from jointlca.errors import InputError

_EITHER_WAY = r"[+-]?[1-9]\d{0,2}%s\d{3}"


def is_padded(text: str) -> bool:
    """A number with a leading zero is a code, and stays text."""
    return re.fullmatch(r"0\d+", text.strip()) is not None


def decimal_mark(
    frame: pd.DataFrame, first_cells: Sequence[str], delimiter: str, path: Path
) -> str:
    """`frame` was read with decimal points. If either mark could be meant, the user must say."""
    with_commas = [
        (frame.columns[at], value)
        for at, values in _text_columns(frame).items()
        if values.str.fullmatch(_pattern(",", has_thousands=True)).all()
        for value in values[values.str.contains(",")]
    ]
    fractions = frame.select_dtypes(float).mod(1).gt(0).any()
    with_points = [cell for cell in first_cells if re.fullmatch(r"[+-]?\d*\.\d+", cell)]
    if with_commas:
        name, value = with_commas[0]
        if fractions.any():
            raise _unclear(
                path, f"{name!r} holds {value!r}, but {fractions.idxmax()!r} has points, so either"
            )
        if all(re.fullmatch(_EITHER_WAY % ",", value) for _, value in with_commas):
            raise _unclear(path, f"the comma in {value!r} (column {name!r})")
        return ","
    if (
        delimiter == ";"
        and with_points
        and all(re.fullmatch(_EITHER_WAY % r"\.", cell) for cell in with_points)
    ):
        raise _unclear(path, f"the point in {with_points[0]!r}")
    return "."


def with_numbers(frame: pd.DataFrame, decimal: str, *, has_thousands: bool) -> pd.DataFrame:
    """Convert the columns of numbers that a separator or a dropped row left as text."""
    signs = str.maketrans({".": "", ",": "."} if decimal == "," else {",": ""})
    for at, values in _text_columns(frame).items():
        if values.str.fullmatch(_pattern(decimal, has_thousands=has_thousands)).all() and not any(
            map(is_padded, values)
        ):
            texts = frame.iloc[:, at].astype("string").str.translate(signs)
            frame.isetitem(at, texts.to_numpy(dtype=object, na_value=np.nan).astype(float))
    return frame


def _pattern(decimal: str, *, has_thousands: bool) -> str:
    mark, separator = (",", r"\.") if decimal == "," else (r"\.", ",")
    whole = rf"(\d+|[1-9]\d{{0,2}}({separator}\d{{3}})+)" if has_thousands else r"\d+"
    return rf"[+-]?{whole}({mark}\d+)?([eE][+-]?\d+)?"


def _text_columns(frame: pd.DataFrame) -> dict[int, pd.Series]:
    """The distinct values of each, by position."""
    return {
        at: frame.iloc[:, at].dropna().drop_duplicates().astype(str).str.strip()
        for at, kind in enumerate(frame.dtypes)
        if kind.kind == "O"
    }


def _unclear(path: Path, sign: str) -> InputError:
    return InputError(
        f"In {path}, {sign} could mark decimals or thousands. Give decimal as ',' or '.'."
    )
