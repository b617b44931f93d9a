"""Choosing which pairs of items to model as dependent."""

from typing import Any

import numpy as np
import pandas as pd

from jointlca.errors import FitError, InputError
from jointlca.fitting import refitted
from jointlca.prepare.dependence import connected
from jointlca.prepare.measurement import Measurement
from jointlca.restrictions import Loglinear
from jointlca.results.classes import LatentClassModel

_LEVEL = 0.05
_MOST_PAIRS = 10


def suggest(model: LatentClassModel, checks: pd.DataFrame) -> list[Any]:
    """Free the clearest pair, refit and look again, since one dependence makes others look bad."""
    layout = model._survey.measurement
    pairs: list[tuple[int, ...]] = []
    remaining = _clearest_first(checks, layout)
    for _ in range(_MOST_PAIRS):
        if not remaining:
            break
        pair = remaining.pop(0)
        try:
            freer = refitted(
                model, _as_dependent([*pairs, pair], layout), layout.constraints, start=model
            )
        except (FitError, InputError):
            continue  # too many cells, an item already in use, or not identified
        pairs.append(pair)
        remaining = _clearest_first(freer.local_dependence(), layout)
    return _as_dependent(pairs, layout)


def _clearest_first(checks: pd.DataFrame, layout: Measurement) -> list[tuple[int, ...]]:
    significant = checks[checks["p_adjusted"] < _LEVEL]
    # Unlike p-values, this does not round to the same value for all strong pairs.
    excess = (significant["score"] - significant["df"]) / np.sqrt(significant["df"])
    # In a small table two pairs can explain the same misfit. The one that shows it comes first.
    ranks = significant.assign(excess=(excess / excess.max()).round(2))
    names = list(layout.codebook.levels)
    ranked = ranks.sort_values(["excess", "g2"], ascending=False).index
    return [tuple(map(names.index, pair)) for pair in ranked]


def _as_dependent(pairs: list[tuple[int, ...]], layout: Measurement) -> list[Any]:
    dependent: list[Any] = list(layout.dependent)
    for part in connected(pairs):
        terms = [tuple(layout.names(pair)) for pair in pairs if pair[0] in part]
        dependent.append(terms[0] if len(terms) == 1 else Loglinear(terms))
    return dependent
