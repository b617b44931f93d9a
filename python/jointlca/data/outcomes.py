"""The outcome's columns, and the family that suits them."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from jointlca.data.arrays import Floats
from jointlca.data.families import FAMILIES
from jointlca.data.families.base import Coded, Response
from jointlca.data.formulas import Terms
from jointlca.data.values import MissingCodes, looks_like_missing_code
from jointlca.data.variables import check_numbers
from jointlca.errors import InputError
from jointlca.spec.checks import choice

_RARE_SHARE = 0.05


@dataclass(frozen=True)
class OutcomeColumns:
    outcome: Terms
    offset: Terms
    event: str | None

    def names(self, columns: pd.Index) -> list[str]:
        own = (self.outcome | self.offset).variables(columns)
        return list(dict.fromkeys(own if self.event is None else [*own, self.event]))


def code_outcome(
    columns: OutcomeColumns,
    variables: pd.DataFrame,
    frequencies: Floats,
    weights: Floats,
    *,
    family: object,
    missing: MissingCodes,
) -> Coded:
    """Code the outcome of rows that all have one."""
    name = str(columns.outcome).strip("`")
    if family is not None:
        family = choice("family", family, FAMILIES)
    elif columns.event is not None:
        family = "cox"
    elif columns.offset:
        family = "poisson"
    values = evaluate(columns.outcome, variables, "outcome")
    offset = evaluate_offset(columns.offset, variables) if columns.offset else None
    event = None if columns.event is None else variables[columns.event]
    response = Response(name, values, frequencies, weights, offset, event)
    if family is not None and FAMILIES[family].takes in (("offset",), ("event",)):
        response.numbers("counts" if event is None else "times")
    for _, source in variables.items():
        if not (family not in (None, "logistic") and _is_binary_but_for_codes(source)):
            remedy = " (or family='gaussian')" if _is_binary_but_for_codes(source) else ""
            check_numbers(source, missing, remedy)

    distinct = values.drop_duplicates()
    if len(distinct) == 1:
        raise InputError(f"The outcome {name!r} is {distinct.tolist()[0]!r} in every row used.")
    notes = []
    if family is None:
        family = "gaussian" if len(distinct) > 2 and values.dtype.kind == "f" else "logistic"
        if family == "gaussian" and len(distinct) == 3:
            notes.append(_question_three_values(name, values, frequencies))
    for option, given in (("offset", offset), ("event", event)):
        if given is not None:
            require_taken(option, family)
    if offset is not None and not columns.offset.code and offset.min() > 0:
        notes.append(
            f"The offset {columns.offset} was taken to be a log already. If it is the exposure "
            f"itself, give offset='log({columns.offset})'."
        )
    coded = FAMILIES[family].code(response)
    events = 0 if coded.outcome.event is None else int(frequencies @ coded.y)
    return replace(
        coded, outcome=replace(coded.outcome, events=events), notes=(*notes, *coded.notes)
    )


def require_taken(option: str, family: str) -> None:
    if option not in FAMILIES[family].takes:
        takers = " or ".join(repr(name) for name, each in FAMILIES.items() if option in each.takes)
        raise InputError(f"{option} is for family={takers}, and this model is {family!r}.")


def evaluate(term: Terms, variables: pd.DataFrame, role: str) -> pd.Series:
    name, sources = str(term).strip("`"), term.variables(variables.columns)
    if not term.code and len(sources) == 1:
        return variables[sources[0]]
    recipe, matrix = term.learn(variables[sources].reset_index(drop=True), intercept=False)
    if role == "offset" and (recipe.tied_to_rows or any(recipe.state.values())):
        raise InputError(
            f"The offset {name!r} depends on other rows, so it would mean something else in a "
            "prediction. Make it a column of its own."
        )
    if matrix.shape[1] != 1:
        raise InputError(f"The {role} {name!r} gives {matrix.shape[1]} columns, not one.")
    if bad := int((~np.isfinite(matrix)).sum()):
        raise InputError(
            f"The {role} {name!r} is infinite or undefined in {bad:,} rows. Change the transform, "
            "or leave out those rows."
        )
    return pd.Series(matrix[:, 0], name=name)


def evaluate_offset(term: Terms, variables: pd.DataFrame) -> Floats:
    values = evaluate(term, variables, "offset")
    if values.dtype.kind != "f":
        raise InputError(f"The offset {str(term)!r} must hold numbers.")
    return values.to_numpy()


def _question_three_values(name: str, values: pd.Series, counts: Floats) -> str:
    """A yes/no outcome with a code for no answer must not become a linear model unnoticed."""
    shares = pd.Series(counts / counts.sum()).groupby(values.to_numpy()).sum()
    if (ends := shares.iloc[[0, 2]]).min() < _RARE_SHARE:
        raise InputError(
            f"The outcome {name!r} has two common values and a rare one, {ends.idxmin():g}. If "
            "that means missing, declare it with missing=. If it is real, give family='gaussian'."
        )
    return f"The outcome {name!r} has only three values, and was given a linear model."


def _is_binary_but_for_codes(values: pd.Series) -> bool:
    if values.dtype.kind != "f" or len(distinct := values.unique()) > 10:
        return False
    return sum(not looks_like_missing_code(value) for value in distinct.tolist()) == 2
