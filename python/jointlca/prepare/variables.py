"""The columns that a formula uses, as clean numbers or categories."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

from jointlca.errors import InputError, listed
from jointlca.prepare.frames import Rows, column
from jointlca.prepare.values import (
    Categories,
    MissingCodes,
    categories_in,
    looks_like_missing_code,
    refuse_missing_codes,
)

_FORMATTED_NUMBER = re.compile(r"[$€£]?\s?[+-]?\d[\d\s.,']*\s?[%€]?")


def read_variables(
    frame: pd.DataFrame, rows: Rows, names: Iterable[str], missing: MissingCodes
) -> tuple[pd.DataFrame, list[str]]:
    """Return the rows in use, indexed from 0, with NaN wherever a value is missing; and notes."""
    cleaned: dict[str, np.ndarray | pd.Categorical] = {}
    notes: list[str] = []
    for name in names:
        values = rows.of(column(frame, name))
        if values.dtype.kind in "mMc":
            raise InputError(
                f"The column {name!r} has the type {values.dtype}. Turn it into plain numbers, "
                "such as years, or into categories."
            )
        if values.dtype.kind in "iufb":
            cleaned[name] = _numbers(values, missing)
        else:
            found = categories_in(values, missing)
            cleaned[name] = _numbers_or_categories(values, found)
            notes += found.notes
    return pd.DataFrame(cleaned, index=pd.RangeIndex(len(rows.used))), notes


def check_numbers(values: pd.Series, missing: MissingCodes, other_remedy: str = "") -> None:
    """Refuse infinities, and missing codes that were not declared."""
    if values.dtype.kind != "f":
        return
    numbers = values.to_numpy()
    numbers = numbers[~np.isnan(numbers)]
    ends = [float(numbers.min()), float(numbers.max())] if len(numbers) else []
    if any(np.isinf(end) or looks_like_missing_code(end) for end in ends):
        refuse_missing_codes(values.name, np.unique(numbers).tolist(), missing, other_remedy)


def _numbers(values: pd.Series, missing: MissingCodes) -> np.ndarray:
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    codes = [code for code in missing.get(values.name, ()) if isinstance(code, float)]
    return np.where(np.isin(numbers, codes), np.nan, numbers) if codes else numbers


def _numbers_or_categories(values: pd.Series, found: Categories) -> np.ndarray | pd.Categorical:
    if not isinstance(values.dtype, pd.CategoricalDtype):
        text = [
            label
            for label, key in zip(found.labels, found.keys, strict=True)
            if isinstance(key, str)
        ]
        if not text:
            return found.recoded(np.array([*found.keys, np.nan]))
        # A stray word or a decimal comma must not turn a measurement into categories.
        numeric = len(found.keys) - sum(not _FORMATTED_NUMBER.fullmatch(str(t)) for t in text)
        if numeric > max(5, len(found.keys) / 2):
            raise InputError(
                f"The column {values.name!r} holds numbers, and text that is not a plain number: "
                f"{listed(text, 3)}. Correct the text, declare it with missing=, or make the "
                "column a pandas category."
            )
    return pd.Categorical.from_codes(found.codes, pd.Index(found.labels))
