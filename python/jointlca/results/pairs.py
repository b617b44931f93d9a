"""Checks of each pair of items for dependence within the classes."""

from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca.arrays import Floats
from jointlca.errors import InputError, warn
from jointlca.report.document import Saveable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from jointlca.results.classes import LatentClassModel

_MOST_ITEMS = 1000


class LocalDependence(Saveable, pd.DataFrame):
    """A table with a row per pair of items, as `LatentClassModel.local_dependence` returns it."""

    _metadata = ["_model"]  # noqa: RUF012
    _model: "LatentClassModel"

    @property
    def suggestion(self) -> list[Any]:
        """A value for `dependent=`: the model's own, and the pairs that should join them."""
        from jointlca.suggesting import suggest

        return suggest(self._model, self)

    def plot(self, ax: "Axes | None" = None) -> "Axes":  # type: ignore[override]
        """A heat map of the evidence against independence."""
        from jointlca.report.plots import heat_map

        return heat_map(self, ax)


def check_pairs(fitted: "LatentClassModel", replicates: int) -> LocalDependence:
    from scipy.special import chdtrc

    model, codebook, with_scores = fitted._core(), fitted._survey.codebook, fitted._errors_are_cheap
    names, sizes = list(codebook.levels), codebook.sizes
    if not 2 <= len(names) <= _MOST_ITEMS:
        raise InputError(
            f"Pairs are checked for 2 to {_MOST_ITEMS:,} items, and there are {len(names):,}."
        )
    people, g2, x2, observed, expected, error = model.pair_fits()
    if not with_scores:
        warn(
            ["With so many parameters, the score tests are left out. Give bootstrap= for p-values."]
        )
    score, df = model.pair_scores() if with_scores else (g2 * np.nan, g2 * np.nan)
    p_values = chdtrc(df, score)
    columns = {
        "n": people.astype(int),
        "g2": g2,
        "expected_log_or": expected,
        "se": error,
        "observed_log_or": observed,
        "z": (observed - expected) / error,
        "bvr": x2 / [(a - 1) * (b - 1) for a, b in combinations(sizes, 2)],
        "score": score,
        "df": df,
        "p_value": p_values,
        "p_adjusted": _holm(p_values),
    }
    if replicates:
        columns["p_bootstrap"], failed = model.bootstrap_pairs(replicates)
        if failed:
            warn(
                [
                    f"{failed:,} of {replicates:,} bootstrap replicates did not "
                    f"converge, and are left out."
                ]
            )
    codes = np.triu_indices(len(names), 1)
    table = LocalDependence(
        columns,
        pd.MultiIndex(
            [names, names], [each.tolist() for each in codes], names=["item_1", "item_2"]
        ),
    )
    table._model = fitted
    return table


def _holm(p_values: Floats) -> Floats:
    order = np.argsort(p_values)[: np.isfinite(p_values).sum()]
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.maximum.accumulate(
        np.minimum(1, p_values[order] * np.arange(len(order), 0, -1))
    )
    return adjusted
