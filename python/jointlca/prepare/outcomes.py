"""The outcome as numbers, and the family that suits it."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.arrays import Floats
from jointlca.errors import InputError, listed
from jointlca.families import FAMILIES
from jointlca.prepare.arguments import choice
from jointlca.prepare.formulas import Terms
from jointlca.prepare.values import Key, MissingCodes, categories_in, looks_like_missing_code
from jointlca.prepare.variables import check_numbers

_RARE_SHARE = 0.05
_YES = re.compile(r"[\W\d]*(y|yes|case|positive|present|dead|died)\b")
_NO = re.compile(r"[\W\d]*(non|(n|no|not|never|control|negative|absent|alive)\b)")


@dataclass(frozen=True)
class Outcome:
    """The core sees (outcome - centre) / scale, or 1 for the event."""

    name: str
    family: str
    event: Hashable | None = None
    centre: float = 0.0
    scale: float = 1.0

    @property
    def described(self) -> str:
        return self.name if self.event is None else f"{self.name} = {self.event}"


def code_outcome(
    term: Terms, variables: pd.DataFrame, counts: Floats, family: object, missing: MissingCodes
) -> tuple[Outcome, Floats, list[str]]:
    """Code the outcome of rows that all have one, from its own columns. Also return notes."""
    name = str(term).strip("`")
    if family is not None:
        family = choice("family", family, FAMILIES)
    for _, source in variables.items():
        if not (family == "gaussian" and _is_binary_but_for_codes(source)):
            remedy = " (or family='gaussian')" if _is_binary_but_for_codes(source) else ""
            check_numbers(source, missing, remedy)
    values = _evaluate(term, variables, name)

    is_text = isinstance(values.dtype, pd.CategoricalDtype)
    distinct = values.drop_duplicates()
    if len(distinct) == 1:
        raise InputError(f"The outcome {name!r} is {distinct.tolist()[0]!r} in every row used.")
    if len(distinct) > 2 and (is_text or family == "logistic"):
        raise InputError(
            f"The outcome {name!r} has {len(distinct):,} values ({listed(distinct.tolist(), 5)}). "
            "A logistic outcome needs two values and a linear one needs numbers. Recode it, or "
            "declare missing codes with missing=."
        )

    event, notes = None, []
    if family is None and len(distinct) == 3:
        notes.append(_question_three_values(name, values, counts))
    if len(distinct) == 2 and (is_text or family != "gaussian"):
        found = categories_in(values, {})
        at, is_clear = _event_position(found.keys)
        if not is_clear:
            notes.append(
                f"The event was taken to be {name} = {found.labels[at]!r}, the later of its two "
                "levels. For the other, recode the outcome as 0 and 1."
            )
        event, y = found.labels[at], (found.codes == at).astype(float)
        if family != "gaussian":
            return Outcome(name, "logistic", event), y, notes
    else:
        y = values.to_numpy(dtype=float)
    centre = float(np.average(y, weights=counts))
    size = float(np.abs(y - centre).max())
    scale = size * float(np.sqrt(np.average(((y - centre) / size) ** 2, weights=counts)))
    return Outcome(name, "gaussian", event, centre, scale), (y - centre) / scale, notes


def _event_position(keys: list[Key]) -> tuple[int, bool]:
    """Which of two levels is the event, and whether their labels make that clear."""
    first, second = keys
    if isinstance(first, float) and isinstance(second, float):
        return int(second > first), True
    votes = [bool(_YES.match(str(key))) - bool(_NO.match(str(key))) for key in keys]
    return int(votes[1] >= votes[0]), votes[0] != votes[1]


def _question_three_values(name: str, values: pd.Series, counts: Floats) -> str:
    """A yes/no outcome with a code for no answer must not become a linear model unnoticed."""
    shares = pd.Series(counts / counts.sum()).groupby(values.to_numpy()).sum()
    if (ends := shares.iloc[[0, 2]]).min() < _RARE_SHARE:
        raise InputError(
            f"The outcome {name!r} has two common values and a rare one, "
            f"{ends.idxmin():g}. If that "
            f"means missing, declare it with missing=. If it is real, give family='gaussian'."
        )
    return f"The outcome {name!r} has only three values, and was given a linear model."


def _is_binary_but_for_codes(values: pd.Series) -> bool:
    distinct = values.unique().tolist()
    if values.dtype.kind != "f" or len(distinct) > 10:
        return False
    return sum(not looks_like_missing_code(value) for value in distinct) == 2


def _evaluate(term: Terms, variables: pd.DataFrame, name: str) -> pd.Series:
    if not term.code and variables.shape[1] == 1:
        return variables.iloc[:, 0]
    _, matrix = term.learn(variables.reset_index(drop=True), intercept=False)
    if matrix.shape[1] != 1:
        raise InputError(f"The outcome {name!r} gives {matrix.shape[1]} columns, not one.")
    if bad := int((~np.isfinite(matrix)).sum()):
        raise InputError(
            f"The outcome {name!r} is infinite or undefined in {bad:,} rows. Change the "
            "transform, or leave out those rows."
        )
    return pd.Series(matrix[:, 0], name=name)
