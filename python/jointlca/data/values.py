"""What the values in a column mean: which are missing, and which are the same answer."""

import json
import math
import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile
from numbers import Real
from typing import TypeAlias

import numpy as np
import pandas as pd

from jointlca.data.arrays import Positions
from jointlca.errors import InputError, listed

MISSING_TEXT = frozenset(
    {"", "NA", "N/A", "n/a", ".", "NaN", "nan", "#N/A", "<NA>", "#NULL!", "NULL"}
)
NON_ANSWERS = frozenset(
    {"refused", "don't know", "don\u2019t know", "dont know", "do not know", "dk", "missing"}
    | {"no answer", "not applicable", "prefer not to say", "prefer not to answer", "unknown"}
    | {"not stated", "not asked", "not ascertained", "declined", "no response"}
)
_CODES = "codes "

Key: TypeAlias = float | str
MissingCodes: TypeAlias = Mapping[Hashable, frozenset[Key]]

_NUMBER_TYPES = (int, float, Real, np.bool_)
_TRUTH_VALUES: dict[str, Key] = {"false": 0.0, "true": 1.0}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_USUAL_MISSING_CODE = re.compile(r"-([1-9])\1*|-?(666+|7+|8+|9+|9+[678]|99+\.9+)")
# What codebooks put beside the usual codes. Alone, these are more likely to be real.
_COMPANION_CODE = re.compile(r"-\d\d+|([1-9])\1+|9+\d")
_MOST_CODES = 8
# Shorter codes are ordinary as weights, counts and names.
_LEAST_LONG_CODE = 66


def key_of(value: object) -> Key:
    """What is the same in two spellings of one answer: `Yes` and `yes `, or 2, 2.0 and "2"."""
    if isinstance(value, _NUMBER_TYPES):
        return float(value)
    text = " ".join(unicodedata.normalize("NFKC", str(value)).split()).casefold().removesuffix(".")
    return float(text) if _NUMBER.fullmatch(text) else _TRUTH_VALUES.get(text, text)


def as_list(values: object) -> list[Hashable]:
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def labelled_categories(labels: Mapping[Hashable, str]) -> pd.Index:
    """Categories that remember their codes.

    The codes are in the name, which stays with a column through merge, join, concat and rename,
    as a frame's attrs do not.
    """
    codes = {label: plain_label(code) for code, label in labels.items()}
    return pd.Index(list(codes), name=_CODES + json.dumps(codes, ensure_ascii=False, default=str))


def codes_behind(values: pd.Series) -> dict[Key, Key]:
    """The code of each label, if the column came from a file that had codes."""
    name = values.dtype.categories.name if isinstance(values.dtype, pd.CategoricalDtype) else None
    if not (isinstance(name, str) and name.startswith(_CODES + "{")):
        return {}
    return {key_of(label): key_of(code) for label, code in json.loads(name[len(_CODES) :]).items()}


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
        places = {key_of(level): at for at, level in enumerate(levels)}
        return [places[key] for key in self.keys]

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
        known = dict.fromkeys(map(key_of, order))
        keys = [key for key in known if key in spellings]
        if unlisted := [raw[found[0]] for key, found in spellings.items() if key not in known]:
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
        # Small codes can number themselves, which is much faster than hashing them.
        codes = values.to_numpy()
        if 0 <= (bound := int(np.bitwise_or.reduce(codes))) < 256:
            present = codes.astype(np.uint8).tobytes()
            return codes, {code: code for code in range(bound + 1) if code in present}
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


@lru_cache(maxsize=256)  # items mostly share their codes
def may_be_missing_code(value: float) -> bool:
    is_companion = float(value).is_integer() and _COMPANION_CODE.fullmatch(f"{value:.0f}")
    return bool(is_companion) or looks_like_missing_code(value)


def undeclared_missing_codes(numbers: Sequence[float]) -> list[Hashable]:
    """Codes such as -9 or 999 that stand apart from the rest of some sorted, distinct numbers."""
    if not any(map(may_be_missing_code, [*numbers[:1], *numbers[-1:]])):
        return []
    codes = _usual_codes(numbers) | _codes_in_company(numbers)
    return [
        plain_label(float(f"{code:.7g}") if abs(code) < 1e6 else code) for code in sorted(codes)
    ]


def _least_distance(rest: Sequence[float]) -> float:
    """How far from these values a code must lie to stand apart."""
    return max(3 * max(b - a for a, b in pairwise(rest)), (rest[-1] - rest[0]) / 2)


def _codes_in_company(numbers: Sequence[float]) -> set[float]:
    """Runs such as 95, 96, 99 past one wide gap, where an unusual code would hide the others."""

    def run(inward: Sequence[float]) -> int:
        return len(list(takewhile(may_be_missing_code, inward[:_MOST_CODES])))

    low, high = run([x for x in numbers[:_MOST_CODES] if x < 0]), len(numbers) - run(numbers[::-1])
    if high - low < 2 or high - low == len(numbers):
        return set()
    far, codes = _least_distance(numbers[low:high]), set[float]()
    for outward in (numbers[high - 1 :], numbers[low::-1]):
        gaps = (at for at, (a, b) in enumerate(pairwise(outward), 1) if abs(b - a) > far)
        beyond = outward[next(gaps, len(outward)) :]
        if any(map(looks_like_missing_code, beyond)):
            codes.update(beyond)
    return codes


def _usual_codes(numbers: Sequence[float]) -> set[float]:
    low, high = 0, len(numbers)
    while low < high and numbers[low] < 0 and looks_like_missing_code(numbers[low]):
        low += 1
    while low < high and looks_like_missing_code(numbers[high - 1]):
        high -= 1
    rest = numbers[low:high]
    if len(rest) < 2 or len(rest) == len(numbers):
        return set()
    least_step, far = min(b - a for a, b in pairwise(rest)), _least_distance(rest)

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
    return codes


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
    _refuse(name, undeclared_missing_codes(numbers), missing, other_remedy)


def refuse_dwarfing_codes(name: Hashable, numbers: np.ndarray, missing: MissingCodes) -> None:
    """For weights, counts and times, whose long tails leave wide gaps by nature."""
    sizes, codes = np.abs(numbers), list[float]()
    while len(sizes) and (top := float(sizes.max())) >= _LEAST_LONG_CODE:
        code = float(numbers[sizes.argmax()])
        if not may_be_missing_code(code) or len(codes) == _MOST_CODES:
            return
        codes.append(code)
        below = sizes < top
        # A tail seldom ends in a tie, so a tie need not be as far out.
        factor = 2 if top > 10 * _LEAST_LONG_CODE and (~below).sum() > 1 else 10
        numbers, sizes = numbers[below], sizes[below]
        if 0 < factor * sizes.max(initial=0) < top and any(map(looks_like_missing_code, codes)):
            _refuse(name, list(map(plain_label, sorted(codes))), missing)


def refuse_codes_among_names(name: Hashable, labels: pd.Index, missing: MissingCodes) -> None:
    """Everyone whose cluster is unknown would otherwise make up one cluster."""
    try:
        numbers = labels.to_numpy(dtype=float)
    except (TypeError, ValueError):
        return
    if len(numbers) and any(map(may_be_missing_code, (numbers.min(), numbers.max()))):
        codes = undeclared_missing_codes(np.unique(numbers).tolist())
        _refuse(name, [c for c in codes if not 0 <= float(str(c)) < _LEAST_LONG_CODE], missing)


def _refuse(
    name: Hashable, codes: list[Hashable], missing: MissingCodes, other_remedy: str = ""
) -> None:
    if codes and missing.get(name) != frozenset():
        raise InputError(
            f"The column {name!r} holds {listed(codes)}, far from its other values. If that means "
            f"missing, give fit missing={{{name!r}: {codes}}}. If it is a real value, give "
            f"missing={{{name!r}: []}}{other_remedy}."
        )
