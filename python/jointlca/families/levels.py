"""Outcomes with two levels, or with several."""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd

from jointlca.arrays import Floats, Study
from jointlca.errors import InputError, listed
from jointlca.families.base import Coded, Family, Fitted, Outcome, Response
from jointlca.prepare.values import Key, categories_in

_MOST_LEVELS = 30
_YES = re.compile(r"[\W\d]*(y|yes|case|positive|present|dead|died|death|event)\b")
_NO = re.compile(r"[\W\d]*(non|(n|no|not|never|control|negative|absent|alive|censored)\b)")


class _Levels(Family):
    effect = "log odds"
    ratio = "odds ratio"
    mean_name = "risk"
    assumes_shape = False

    def ranks(self, study: Study, fitted: Fitted) -> tuple[Floats, Floats]:
        chances, levels = _chances(fitted.predictors), np.c_[: len(fitted.predictors) + 1]
        return (chances * (levels < study.y)).sum(axis=0), (chances * (levels <= study.y)).sum(
            axis=0
        )

    def link(self, means: Floats) -> tuple[Floats, Floats]:
        return np.log(means / (1 - means)), 1 / (means * (1 - means))

    def inverse_link(self, values: Floats) -> Floats:
        from scipy.special import expit

        return np.asarray(expit(values))


class Logistic(_Levels):
    title = "Logistic"

    def code(self, response: Response) -> Coded:
        event, y, notes = two_values(response.name, response.values)
        return Coded(Outcome(response.name, "logistic", event), y, notes=notes)


class Multinomial(_Levels):
    title = "Multinomial"
    mean_name = "probability"

    def code(self, response: Response) -> Coded:
        found = categories_in(response.values, {})
        if len(found.labels) > _MOST_LEVELS:
            raise InputError(
                f"The outcome {response.name!r} has {len(found.labels):,} values, and a "
                f"multinomial one can have {_MOST_LEVELS}. Group them."
            )
        return Coded(
            Outcome(response.name, "multinomial", levels=tuple(found.labels)), 1.0 * found.codes
        )

    def mean(self, predictors: Floats) -> Floats:
        return _chances(predictors)


def _chances(predictors: Floats) -> Floats:
    from scipy.special import softmax

    return np.asarray(softmax(np.vstack([0 * predictors[0], predictors]), axis=0))


def two_values(name: str, values: pd.Series) -> tuple[Hashable, Floats, tuple[str, ...]]:
    """The value that is the event, 1 in the rows that have it, and a note if that was a guess."""
    found = categories_in(values, {})
    if len(found.labels) != 2:
        raise InputError(
            f"The outcome {name!r} has {len(found.labels):,} values ({listed(found.labels, 5)}). "
            "A logistic outcome needs two values and a linear one needs numbers. Recode it, "
            "declare missing codes with missing=, or give family='multinomial'."
        )
    at, is_clear = _event_position(found.keys)
    note = (
        f"The event was taken to be {name} = {found.labels[at]!r}, the later of its two levels. "
        "For the other, recode the outcome as 0 and 1."
    )
    return found.labels[at], 1.0 * (found.codes == at), () if is_clear else (note,)


def _event_position(keys: list[Key]) -> tuple[int, bool]:
    """Which of two levels is the event, and whether their labels make that clear."""
    first, second = keys
    if isinstance(first, float) and isinstance(second, float):
        return int(second > first), True
    votes = [bool(_YES.match(str(key))) - bool(_NO.match(str(key))) for key in keys]
    return int(votes[1] >= votes[0]), votes[0] != votes[1]
