"""Models with different numbers of classes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca.display.document import Document, Readable, Table
from jointlca.display.narrative import tell_search
from jointlca.display.search import search_table, summarise_search
from jointlca.errors import FitError, InputError, listed
from jointlca.results.classes import LatentClassModel
from jointlca.results.outcome import OutcomeModel

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_OF_THE_FIT = ("loglik", "n_params", "aic", "bic", "sabic", "caic", "icl", "entropy")
_COUNTS = ("n_params", "starts", "starts_at_best")


@dataclass(frozen=True, eq=False, repr=False)
class ClassSearch(Readable):
    """What `compare_classes` returns. `search[3]` is the fit with three classes."""

    #: The numbers of classes that were tried.
    classes: tuple[int, ...]
    #: The fits to the items alone, by number of classes.
    models: Mapping[int, LatentClassModel]
    #: The formula of the joint models, if those are what is compared.
    outcome: str | None
    #: Of the bootstrap likelihood-ratio test; 0 without it.
    replicates: int
    #: Every warning given.
    notes: tuple[str, ...]
    _joint: Mapping[int, OutcomeModel]
    _p_values: Mapping[int, float]
    #: Why a model is missing, or should not be chosen.
    _problems: Mapping[int, str]
    #: Under a survey design, what `design_bic` divides the evidence by. It needs no model.
    design_effect: float | None = None

    def __getitem__(self, classes: int) -> Any:
        if classes not in self.classes:
            raise InputError(f"The search covers {listed(self.classes)} classes, not {classes!r}.")
        if classes not in self._fits:
            raise FitError(f"{self._problems[classes]}.")
        return self._fits[classes]

    __iter__ = None  # or Python would iterate by __getitem__ from 0

    @property
    def table(self) -> pd.DataFrame:
        """A row of fit statistics for each number of classes. `problem` marks one not to use."""
        index = pd.Index(self.classes, name="classes")
        columns = [*_OF_THE_FIT, "smallest_share", "g2", "starts", "starts_at_best"]
        rows = {classes: self._row(classes) for classes in self._fits}
        table = (
            pd.DataFrame.from_dict(rows, "index", columns=columns)
            .reindex(index)
            .astype(dict.fromkeys(_COUNTS, "Int64"))
            .assign(
                blrt_p=pd.Series(self._p_values, dtype=float).reindex(index),
                problem=[self._problems.get(classes, "") for classes in self.classes],
            )
        )
        if self.design_effect is None:
            return table
        return table.assign(design_bic=pd.Series({k: self._criterion(k) for k in self._fits}))

    @property
    def best(self) -> int | None:
        """The number of classes with the lowest `bic`, or `design_bic`, and no problem."""
        usable = [classes for classes in self._fits if classes not in self._problems]
        return min(usable, key=self._criterion, default=None)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The information criteria against the number of classes."""
        from jointlca.plots.search import criteria

        return criteria(self.table, ax)

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_search(self)

    @property
    def _fits(self) -> Mapping[int, LatentClassModel | OutcomeModel]:
        return self._joint if self.outcome else self.models

    def _criterion(self, classes: int) -> float:
        return self._fits[classes]._bic_under(self.design_effect or 1)

    def _row(self, classes: int) -> list[float]:
        fit = self._fits[classes]
        items = fit.measurement if isinstance(fit, OutcomeModel) else fit
        reached = items._search.starts["reached_best"]
        own = [getattr(fit, name) for name in _OF_THE_FIT]
        return [*own, items.shares.min(), items.g2, len(reached), sum(reached)]

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return search_table(self), self.table

    def _plots(self) -> dict[str, Callable[[], Any]]:
        return {"Information criteria by number of classes": self.plot}

    def _methods(self) -> list[str]:
        return tell_search(self)
