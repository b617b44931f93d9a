"""Choosing which pairs of items to model as dependent."""

from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from jointlca.data.dependence import connected
from jointlca.data.measurement import Measurement
from jointlca.diagnostics.pairs import check_pairs
from jointlca.errors import FitError, InputError, listed, warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.classes.search import refitted
from jointlca.spec.restrictions import Loglinear, SecondLatent, Trait

Pair = tuple[Hashable, ...]

_LEVEL = 0.05
_MOST_STEPS = 10


def suggest(model: ClassFit, checks: pd.DataFrame) -> list[Any]:
    """Free the clearest pair, refit and look again, since one dependence makes others look bad."""
    layout = model.dataset.measurement
    kept, pairs = _split(layout)
    refused: list[Pair] = []
    remaining = _clearest_first(checks, model)
    for _ in range(_MOST_STEPS):
        if not (
            untried := [pair for pair in remaining if pair not in refused and pair not in pairs]
        ):
            break
        try:
            freer = refitted(
                model, kept + _grouped([*pairs, untried[0]], layout), layout.constraints, model
            )
        except (FitError, InputError):
            refused.append(untried[0])  # too many cells, an item already in use, or not identified
            continue
        pairs.append(untried[0])
        remaining = _clearest_first(check_pairs(freer, 0).table, model)
    if left := [pair for pair in remaining if pair not in pairs]:
        warn([f"The suggestion leaves some dependence unmodelled: {listed(left, 5)}."])
    return kept + _grouped(pairs, layout)


def _split(layout: Measurement) -> tuple[list[Any], list[Pair]]:
    """The model's groups that must stay as they are, and the terms that new pairs can join."""
    kept: list[Any] = []
    terms: list[Pair] = []
    for entry in layout.dependent:
        if isinstance(entry, Loglinear) and entry.by_class:
            terms += map(tuple, entry.terms)
        elif isinstance(entry, Loglinear | SecondLatent | Trait):
            kept.append(entry)
        else:
            terms.append(tuple(entry))
    return kept, terms


def _clearest_first(checks: pd.DataFrame, model: ClassFit) -> list[Pair]:
    from scipy.special import chdtrc

    levels, has_design = model.dataset.codebook.levels, bool(model.dataset.sample.design)
    df = checks["df"].fillna(
        pd.Series(
            [(len(levels[a]) - 1) * (len(levels[b]) - 1) for a, b in checks.index], checks.index
        )
    )
    # G2 stands in, conservatively, for a pair with no score test, as within a loglinear group.
    # It knows nothing of a survey design, so there such a pair is left alone.
    fallback = np.nan if has_design else pd.Series(len(checks) * chdtrc(df, checks["g2"]))
    adjusted = checks["p_adjusted"].fillna(fallback)
    # Unlike p-values, this does not round to the same value for all strong pairs.
    excess = (checks["score"].fillna(checks["g2"]) - df) / np.sqrt(df)
    # In a small table two pairs can explain the same misfit. The one that shows it comes first.
    ranks = checks.assign(excess=(excess / excess.max()).round(2))[adjusted < _LEVEL]
    return list(ranks.sort_values(["excess", "g2"], ascending=False).index)


def _grouped(terms: list[Pair], layout: Measurement) -> list[Any]:
    names = list(layout.codebook.levels)
    parts = connected(map(names.index, term) for term in terms)
    groups = [[term for term in terms if names.index(term[0]) in part] for part in parts]
    return [group[0] if len(group) == 1 else Loglinear(group) for group in groups]
