"""Columns of cells as numbers, where that loses nothing."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from jointlca.errors import InputError

# Each pattern is searched for in a column's distinct cells at once, which are one to a line.
_ERROR = re.compile(r"\n(#[^\sa-z]+[!?]|#N/?[A-Z])(?=\n)")  # a spreadsheet's, in any language
_CODE = re.compile(r"\n(?:0\d+|-?\d{16,})\n")  # a float would drop its zeros or its last digits
_NUMBER = (
    r"[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[%s'\xa0\u202f ]\d{3})+)(?:\%s\d*)?|\%s\d+)(?:[eE][+-]?\d+)?"
)
_NUMBERS = {".": re.compile(_NUMBER % tuple(",..")), ",": re.compile(_NUMBER % tuple(".,,"))}
_PLAIN = {
    ".": str.maketrans("", "", ",'\xa0\u202f "),
    ",": str.maketrans(",", ".", ".'\xa0\u202f "),
}


class Column:
    """Its cells, and if they are not numbers already, the distinct texts among them."""

    def __init__(self, name: str, cells: np.ndarray, missing: frozenset[str]) -> None:
        self.name, self.cells, self.is_typed = name, cells, cells.dtype.kind in "if"
        self.texts: list[str] = []
        if self.is_typed:
            self.lines, self.errors, self.codes, self.is_filled = "", [], cells, cells == cells
            return
        codes, distinct = pd.factorize(cells)
        texts = list(map(str.strip, map(str, distinct)))
        self.errors = _ERROR.findall("\n".join(["", *texts, ""]))
        absent = np.fromiter(map(missing.union(self.errors).__contains__, texts), bool, len(texts))
        self.distinct, self.texts = distinct[~absent], np.array(texts, object)[~absent].tolist()
        self.codes = np.append(np.where(absent, -1, np.cumsum(~absent) - 1), -1)[codes]
        self.lines, self.is_filled = "\n".join(["", *self.texts, ""]), self.codes >= 0

    def numbers(self, mark: str | None) -> np.ndarray:
        """NaN for text. Commas group thousands if points are decimal."""
        if self.is_typed:
            return self.cells
        if "_" not in self.lines and not (mark == "," and "." in self.lines):
            with suppress(ValueError):
                return np.array([*self.texts, "nan"], float).take(self.codes)
        number, plain = _NUMBERS[mark or "."].fullmatch, _PLAIN[mark or "."]
        is_known = mark or "." in self.lines
        usable = (t if number(t) and (is_known or "," not in t) else "" for t in [*self.texts, ""])
        return np.array([t.translate(plain) or "nan" for t in usable], float).take(self.codes)

    def lone_values(self) -> np.ndarray:
        """Those that occur once: numbers, or else places among the texts."""
        distinct, counts = np.unique(self.codes[self.is_filled], return_counts=True)
        return distinct.compress(counts == 1)

    def could_hold(self, text: str) -> bool:
        return bool(_NUMBERS["."].fullmatch(text)) or f"\n{text}\n" in self.lines

    def may_be_lists(self, mark: str) -> bool:
        """Choices such as `1,3`, or nested names such as `2.1` and `2.10`."""
        if not re.fullmatch(rf"(?:\n(?:[1-9]\d*(?:\{mark}[1-9]\d?)*)?)*", self.lines):
            return False
        lists = [tuple(map(int, text.split(mark))) for text in self.texts if mark in text]
        if mark == "," and lists and all(list(each) == sorted(set(each)) for each in lists):
            return True
        return any(len(each) > 2 for each in lists) or self._collides(mark)

    def _collides(self, mark: str) -> bool:
        return not {f"{text}0" for text in self.texts if mark in text}.isdisjoint(self.texts)

    def values(self, numbers: np.ndarray, mark: str) -> np.ndarray:
        """`numbers` are this column's own."""
        if self.is_typed:
            return numbers
        is_number, is_full = np.zeros(len(self.texts), bool), self.is_filled.all()
        is_number[self.codes[~np.isnan(numbers)]] = True
        if (
            is_full
            and is_number.all()
            and re.fullmatch(r"(?:\n-?(?:0|[1-9]\d{0,17}))*\n", self.lines)
        ):
            return np.array(list(map(int, self.texts)), np.int64).take(self.codes)
        is_list = self.may_be_lists(mark) and (not is_number.all() or self._collides(mark))
        found = self.distinct.tolist()
        if not is_list and not _CODE.search(self.lines):
            if is_number.all():
                return numbers
            if all(text.lower() in ("true", "false") for text in self.texts):
                found = [text.lower() == "true" for text in self.texts]
                if is_full:
                    return np.array(found).take(self.codes)
            elif mark == "," and is_number.mean() >= 0.5:  # beside a text that means missing
                for at in is_number.nonzero()[0]:
                    found[at] = self.texts[at].translate(_PLAIN[mark])
        return np.array([*found, np.nan], object).take(self.codes)


def decimal_mark(columns: Sequence[Column], delimiter: str) -> str | None:
    """What the numbers prove. If either mark could be meant, the user must say."""
    proofs, doubts = {}, []
    for mark, column in ((mark, each) for mark in ",." for each in columns if mark in each.lines):
        numbers = list(filter(_NUMBERS[mark].fullmatch, column.texts))
        if 2 * len(numbers) < len(column.texts):
            continue
        marked = [text for text in numbers if mark in text]
        sure = (text for text in marked if not re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", text))
        if (proof := next(sure, None)) and not column.may_be_lists(mark):
            proofs[mark] = f"{proof!r} (column {column.name!r})"
        elif marked and (mark == "," or (delimiter == ";" and not proof)):
            doubts.append(f"{marked[0]!r} (column {column.name!r})")
    if len(proofs) == 2 or (doubts and not proofs):
        raise InputError(
            f"{' or '.join(proofs.values()) or doubts[0]} could mark decimals, or else thousands "
            "or a list. Give decimal as ',' or '.'."
        )
    return next(iter(proofs), None)
