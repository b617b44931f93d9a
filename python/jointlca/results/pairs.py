"""Checks of each pair of items for dependence within the classes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca.display.document import Document, Saveable, Table, Tabular
from jointlca.display.narrative import tell_pairs
from jointlca.display.pairs import pairs_table, summarise_pairs
from jointlca.errors import InputError, warn
from jointlca.results.estimates import holm

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from jointlca.results.classes import LatentClassModel

_MOST_ITEMS = 1000
_MOST_PLOTTED = 80


class LocalDependence(Saveable, Tabular, pd.DataFrame):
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
        from jointlca.plots.pairs import heat_map

        return heat_map(self, ax)

    def summary(self) -> Document:
        """The pairs with the most evidence against independence."""
        return summarise_pairs(self)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return pairs_table("Dependence of pairs of items within the classes", self), pd.DataFrame(
            self
        )

    def _plots(self) -> dict[str, Callable[[], Any]]:
        is_legible = len(self._model._survey.codebook.levels) <= _MOST_PLOTTED
        return {"Dependence of each pair of items": self.plot} if is_legible else {}

    def _methods(self) -> list[str]:
        return tell_pairs(self._model)


def check_pairs(fitted: "LatentClassModel", replicates: int) -> LocalDependence:
    from scipy.special import chdtrc, fdtrc

    model, codebook = fitted._core(), fitted._survey.codebook
    names, sizes = list(codebook.levels), codebook.sizes
    if not 2 <= len(names) <= _MOST_ITEMS:
        raise InputError(
            f"Pairs are checked for 2 to {_MOST_ITEMS:,} items, and there are {len(names):,}."
        )
    design = fitted._survey.sample.design
    if design and replicates:
        raise InputError(
            "bootstrap simulates independent people, so it is not valid under a survey design. "
            "p_value allows for the design."
        )
    people, g2, x2, observed, expected, error = model.pair_fits()
    if fitted._errors_are_cheap:
        score, df = model.pair_scores()
    else:
        warn(
            ["With so many parameters, the score tests are left out. Give bootstrap= for p-values."]
        )
        score = df = g2 * np.nan
    p_values = fdtrc(df, df * design.df, score / df) if design else chdtrc(df, score)
    if design:
        error = error * np.nan  # it takes people to be independent
    codes, free = np.triu_indices(len(names), 1), np.array(sizes) - 1
    columns = {
        "n": people.round().astype(int),
        "g2": g2,
        "expected_log_or": expected,
        "se": error,
        "observed_log_or": observed,
        "z": (observed - expected) / error,
        "bvr": x2 / (free[codes[0]] * free[codes[1]]),
        "score": score,
        "df": df,
        "p_value": p_values,
        "p_adjusted": holm(p_values),
    }
    if replicates:
        columns["p_bootstrap"], failed = model.bootstrap_pairs(replicates)
        if failed:
            warn([f"{failed:,} of {replicates:,} replicates did not converge, and are left out."])
    index = pd.MultiIndex([names, names], list(codes), names=["item_1", "item_2"])  # type: ignore[arg-type]
    table = LocalDependence(columns, index)
    table._model = fitted
    return table
