"""What the values in a column mean: which are missing, and which are the same answer."""

import json
import math
import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import TypeAlias

import numpy as np
import pandas as pd

from jointlca.arrays import Positions
from jointlca.errors import InputError, listed

MISSING_TEXT = frozenset(
    {"", "NA", "N/A", "n/a", ".", "NaN", "nan", "#N/A", "<NA>", "#NULL!", "NULL"}
)
NON_ANSWERS = frozenset(
    {"refused", "don't know", "don\u2019t know", "dont know", "do not know", "dk", "missing"}
    | {"no answer", "not applicable", "prefer not to say", "prefer not to answer", "unknown"}
    | {"not stated", "not asked", "not ascertained", "declined", "no response"}
)
#: The key in a frame's attrs under which `read` keeps the code behind each label, as JSON.
VALUE_LABELS = "jointlca_value_labels"

Key: TypeAlias = float | str
MissingCodes: TypeAlias = Mapping[Hashable, frozenset[Key]]

_TRUTH_VALUES: dict[str, Key] = {"false": 0.0, "true": 1.0}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_USUAL_MISSING_CODE = re.compile(r"-[1-9]|-?(7+|8+|9+|9+[678]|99+\.9+)")


def key_of(value: object) -> Key:
    """What is the same in two spellings of one answer: `Yes` and `yes `, or 2, 2.0 and "2"."""
    if isinstance(value, int | float | Real | np.bool_):
        return float(value)
    text = " ".join(unicodedata.normalize("NFKC", str(value)).split()).casefold().removesuffix(".")
    return float(text) if _NUMBER.fullmatch(text) else _TRUTH_VALUES.get(text, text)


def as_list(values: object) -> list[Hashable]:
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def missing_codes(missing: object, items: Sequence[Hashable], frame: pd.DataFrame) -> MissingCodes:
    """The user's missing codes by column. A plain list applies to the items."""
    if missing is None:
        return {}
    by_column = missing if isinstance(missing, Mapping) else dict.fromkeys(items, missing)
    labels = json.loads(frame.attrs.get(VALUE_LABELS, "{}"))
    found = {}
    for name, codes in by_column.items():
        keys = frozenset(map(key_of, as_list(codes)))
        found[name] = keys | {
            key_of(label) for code, label in labels.get(name, ()) if key_of(code) in keys
        }
    return found


@dataclass(frozen=True)
class Categories:
    """A column as its distinct answers, in order. `codes` is -1 where the answer is missing."""

    labels: list[Hashable]
    keys: list[Key]
    notes: list[str]
    _seen: Positions
    _code_of_seen: Positions

    @property
    def codes(self) -> Positions:
        return self._code_of_seen[self._seen]

    def places_among(self, levels: Sequence[Hashable]) -> list[int]:
        """Where each of these answers stands among the levels of an earlier fit."""
        keys = [key_of(level) for level in levels]
        return [keys.index(key) for key in self.keys]

    def recoded(self, table: np.ndarray) -> np.ndarray:
        """Each row's entry of `table`, whose last entry is for a missing answer."""
        return table[self._code_of_seen].take(self._seen)


def categories_in(
    values: pd.Series, missing: MissingCodes, order: Sequence[Hashable] | None = None
) -> Categories:
    """Numbers come in order and then text, unless `order` or the column's type says otherwise."""
    seen, raw = _distinct(values)
    absent = missing.get(values.name, frozenset())
    spellings: dict[Key, list[int]] = {}
    notes = []
    for at, value in raw.items():
        if isinstance(value, str) and value.strip() in MISSING_TEXT:
            if value.strip():
                notes.append(f"In {values.name!r}, {value!r} was taken as a missing value.")
        elif (key := key_of(value)) not in absent:
            spellings.setdefault(key, []).append(at)

    if order is None and isinstance(values.dtype, pd.CategoricalDtype):
        order = values.dtype.categories.tolist()
    if order is None:
        keys = sorted(spellings, key=lambda key: (isinstance(key, str), key))
    else:
        keys = [key for key in dict.fromkeys(map(key_of, order)) if key in spellings]
        if unlisted := [raw[found[0]] for key, found in spellings.items() if key not in keys]:
            raise InputError(
                f"The column {values.name!r} holds {listed(unlisted)}, which is not among its "
                f"levels ({listed(order)}). Correct it, or declare it with missing= or levels=."
            )

    labels = []
    code_of_seen = np.full(max(raw, default=0) + 2, -1)
    for code, key in enumerate(keys):
        found = spellings[key]
        if len(found) > 1:
            found.sort(key=lambda at: (-np.count_nonzero(seen == at), str(raw[at])))
            notes.append(
                f"In {values.name!r}, {listed(raw[at] for at in found)} were taken as one answer."
            )
        for at in found:
            code_of_seen[at] = code
        labels.append(plain_label(raw[found[0]]))
    return Categories(labels, keys, notes, seen, code_of_seen)


def _distinct(values: pd.Series) -> tuple[Positions, dict[int, Hashable]]:
    """A number for each row, -1 if it is missing, and the value that each number stands for."""
    if isinstance(values.dtype, np.dtype) and values.dtype.kind == "i" and len(values):
        # Small codes can number themselves, which is twice as fast as hashing them.
        codes = values.to_numpy()
        if 0 <= np.bitwise_or.reduce(codes) < 256:
            return codes, {code: code for code in np.bincount(codes).nonzero()[0].tolist()}
    try:
        seen, distinct = values.array.factorize()
    except TypeError:
        raise InputError(f"The column {values.name!r} holds lists or other containers.") from None
    return seen, {at: x.item() if isinstance(x, np.generic) else x for at, x in enumerate(distinct)}


def plain_label(value: Hashable) -> Hashable:
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return str(value).strip() if isinstance(value, str | tuple) else value


def looks_like_missing_code(value: float) -> bool:
    return (
        _USUAL_MISSING_CODE.fullmatch(f"{value:.7g}" if abs(value) < 1e6 else f"{value:.0f}")
        is not None
    )


def undeclared_missing_codes(numbers: Sequence[float]) -> list[Hashable]:
    """Codes such as -9 or 999 that stand apart from the rest of some sorted, distinct numbers."""
    low, high = 0, len(numbers)
    while low < high and numbers[low] < 0 and looks_like_missing_code(numbers[low]):
        low += 1
    while low < high and looks_like_missing_code(numbers[high - 1]):
        high -= 1
    rest = numbers[low:high]
    if len(rest) < 2 or len(rest) == len(numbers):
        return []
    steps = [b - a for a, b in pairwise(rest)]
    least_step, far = min(steps), max(3 * max(steps), (rest[-1] - rest[0]) / 2)

    def past_a_gap(outward: Sequence[float], distance: float) -> Sequence[float]:
        for at, (inner, outer) in enumerate(pairwise(outward), 1):
            if abs(outer - inner) > least_step and abs(outward[-1] - inner) > distance:
                return outward[at:]
        return []

    codes = {*past_a_gap(numbers[high - 1 :], far), *past_a_gap(numbers[low::-1], far)}
    # A negative code need not be far from values that are otherwise never negative.
    if rest[0] >= 0 and (len(rest) >= 5 or numbers[0] < rest[0] - low * least_step):
        codes.update(numbers[:low])
    # A long code is hardly chance, so a few typing errors on the way to it must not hide it.
    usual_top = rest[len(rest) * 19 // 20]
    codes.update(code for code in numbers[high:] if code > max(700, 2 * usual_top - rest[0]))
    return [
        plain_label(float(f"{code:.7g}") if abs(code) < 1e6 else code) for code in sorted(codes)
    ]


def non_answer_notes(name: Hashable, found: Categories) -> list[str]:
    return [
        f"In {name!r}, {label!r} was kept as a level. If it means missing, give fit "
        f"missing={{{name!r}: [{label!r}]}}."
        for label, key in zip(found.labels, found.keys, strict=True)
        if key in NON_ANSWERS
    ]


def refuse_missing_codes(
    name: Hashable, numbers: list[float], missing: MissingCodes, other_remedy: str = ""
) -> None:
    """Stop at an infinity, or at a likely missing code unless the column is said to have none."""
    if any(map(math.isinf, numbers[:1] + numbers[-1:])):
        raise InputError(f"The column {name!r} holds an infinite value. Correct it or blank it.")
    if missing.get(name) != frozenset() and (codes := undeclared_missing_codes(numbers)):
        raise InputError(
            f"The column {name!r} holds {listed(codes)}, far from its other values. If that means "
            f"missing, give fit missing={{{name!r}: {codes}}}. If it is a real value, give "
            f"missing={{{name!r}: []}}{other_remedy}."
        )
