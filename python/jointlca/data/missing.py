"""The user's missing codes, matched to what the columns hold."""

from collections.abc import Hashable, Mapping, Sequence

import pandas as pd

from jointlca.data.frames import column
from jointlca.data.values import (
    MISSING_TEXT,
    Key,
    MissingCodes,
    as_list,
    categories_in,
    codes_behind,
    key_of,
    plain_label,
)
from jointlca.data.variables import holds
from jointlca.errors import InputError, listed


def missing_codes(
    missing: object, items: Sequence[Hashable], frame: pd.DataFrame
) -> tuple[MissingCodes, list[str]]:
    """The codes by column, and notes on those that match nothing. A list applies to the items."""
    if missing is None:
        return {}, []
    by_column = missing if isinstance(missing, Mapping) else dict.fromkeys(items, as_list(missing))
    found: dict[Hashable, frozenset[Key]] = {}
    declared: dict[Key, Hashable] = {}
    matched: set[Key] = set()
    # The text columns in which a number matches nothing, and how many answers each has.
    unresolved: dict[Hashable, int] = {}
    for name, given in by_column.items():
        values, codes = column(frame, name), as_list(given)
        behind, keys = codes_behind(values), frozenset(map(key_of, codes))
        found[name] = keys | {label for label, code in behind.items() if code in keys}
        declared |= {key_of(code): plain_label(code) for code in codes if not _is_blank(code)}
        if values.dtype.kind in "iufb":
            for key in keys - matched:
                if holds(values.to_numpy(dtype=float, na_value=float("nan")), [key]).any():
                    matched.add(key)
        elif keys:
            answers = set(categories_in(values, {}).keys)
            own = keys & (answers | {behind[key] for key in answers if key in behind})
            matched |= own
            has_numbers = any(isinstance(key, float) for key in answers)
            wants_numbers = any(isinstance(key, float) for key in keys if key in declared)
            if answers and wants_numbers and not (own or behind or has_numbers):
                unresolved[name] = len(answers)

    for name in unresolved:
        if not found[name] & matched:
            raise InputError(
                f"missing= gives {listed(declared[key] for key in declared if key in found[name])} "
                f"for {name!r}, which holds text ({listed(column(frame, name).dropna().unique())}) "
                "with no codes behind it. Give the text that means missing, or leave the code out."
            )
    notes = []
    if idle := [code for key, code in declared.items() if key not in matched]:
        notes.append(f"missing= gives {listed(idle)}, which no column that it is given for holds.")
    # Two answers leave no room for a third that means missing.
    if doubtful := [name for name, answers in unresolved.items() if answers > 2]:
        notes.append(
            f"The numbers in missing= match nothing in the text of {listed(doubtful)}. If an "
            "answer there means missing, give its text."
        )
    return found, notes


def _is_blank(code: Hashable) -> bool:
    """Missing whether it is declared or not."""
    return code is None or str(code).strip() in MISSING_TEXT
