"""Rows under the header that are not people."""

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from jointlca.errors import InputError, warn

_SUMMARY = re.compile(
    r"(grand |sub)?(totals?|sum)\b.*|(?P<maybe_an_answer>mean|average):?", re.IGNORECASE
)
_ROWS_AT_AN_END = 5
_FEW_LEVELS = 12


def only_people(frame: pd.DataFrame, header: Sequence[str], path: Path) -> pd.DataFrame:
    # The names as written: pandas would rename a repeated one, and so hide the ambiguity.
    names = [name.strip().lstrip("\ufeff") for name in header]
    frame = frame.set_axis(names, axis=1).dropna(how="all")
    frame = _without_subheadings(_without_repeated_headers(frame, names, path), path)
    _refuse_summaries(frame, path)
    return frame.reset_index(drop=True)


def _without_repeated_headers(frame: pd.DataFrame, names: list[str], path: Path) -> pd.DataFrame:
    """Files that were joined end to end repeat their header."""
    named = [name for name in names if name]
    text = frame.loc[:, [kind.kind == "O" for kind in frame.dtypes]]
    is_header = text.isin(named).sum(axis=1) > 0.75 * len(named)
    for _, row in frame[is_header].iterrows():
        if row.fillna("").tolist() != names:
            raise InputError(
                f"{path} has a second header with other columns. Join the files by column name."
            )
    return frame[~is_header]


def _without_subheadings(frame: pd.DataFrame, path: Path) -> pd.DataFrame:
    """Survey tools put question texts under the names. They match nobody's answers."""
    skipped = 0
    while skipped < 2 and len(frame) > 4 * _FEW_LEVELS:
        columns = (values for _, values in frame.head(1000).items())
        items = [values for values in columns if values.nunique() <= _FEW_LEVELS]
        alone = sum(
            isinstance(values.iloc[0], str) and (values == values.iloc[0]).sum() == 1
            for values in items
        )
        if alone < max(3, 0.75 * len(items)):
            break
        frame, skipped = frame.iloc[1:], skipped + 1
    if skipped:
        warn(
            [
                f"In {path}, {skipped} of the rows under the header held descriptions, and were "
                "skipped."
            ]
        )
    return frame


def _refuse_summaries(frame: pd.DataFrame, path: Path) -> None:
    for _, row in frame.tail(_ROWS_AT_AN_END).iterrows():
        at = int(row.notna().to_numpy().argmax())
        found = _SUMMARY.fullmatch(str(row.iloc[at]).strip())
        if found is None or ((column := frame.iloc[:, at]) == row.iloc[at]).sum() > 1:
            continue
        holds_words = (
            pd.to_numeric(column, errors="coerce").isna().mean() > 0.5 and column.duplicated().any()
        )
        if not (found["maybe_an_answer"] and holds_words):
            raise InputError(
                f"A row at the end of {path} begins {found[0]!r}, so it is not a person. Delete it."
            )
