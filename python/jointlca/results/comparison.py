"""One formula's class effects by several methods."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca.display.comparison import comparison_table, summarise_comparison
from jointlca.display.document import Document, Readable, Table
from jointlca.display.narrative import tell_comparison
from jointlca.errors import FitError
from jointlca.methods import METHODS
from jointlca.results.outcome import OutcomeModel

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False, repr=False)
class MethodComparison(Readable):
    """What `compare_methods` returns. `comparison["bch"]` is one method's own result."""

    #: The methods compared, in order.
    methods: tuple[str, ...]
    #: The method that the default chooses for these data.
    recommended: str | None
    _results: Mapping[str, OutcomeModel]
    _failures: Mapping[str, str]
    #: The methods that were left out as unsound here, and why.
    _unsound: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, method: str) -> OutcomeModel:
        if method in self._failures:
            raise FitError(self._failures[method])
        return self._results[method]

    @property
    def table(self) -> pd.DataFrame:
        """A tidy table of the contrasts, by (method, class). NaN for a method that failed."""
        blank = self._any.contrasts * float("nan")
        tables = {m: self[m].contrasts if m in self._results else blank for m in self.methods}
        return pd.concat(tables, names=["method"])

    @property
    def notes(self) -> tuple[str, ...]:
        """Each method's warnings and failures, with repeats merged."""
        sources: dict[str, list[str]] = {}
        for method in self.methods:
            said = (
                self[method].notes
                if method in self._results
                else [f"Failed. {self._failures[method]}"]
            )
            for note in said:
                sources.setdefault(note, []).append(method)
        return tuple(
            note if len(methods) == len(self.methods) else f"({', '.join(methods)}) {note}"
            for note, methods in sources.items()
        )

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A forest plot of the contrasts, grouped by class."""
        from jointlca.plots.forest import forest

        remarks = {str(self.recommended): "default"}
        for method, result in self._results.items():
            if not result.converged:
                remarks[method] = "not converged"
            elif result.drift and result.drift.cause and METHODS[result.method].refits_classes:
                remarks[method] = "classes redefined"
        return forest(self._any, self.table, ax, remarks)

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_comparison(self)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return comparison_table(self)

    def _plots(self) -> dict[str, Callable[[], Any]]:
        return {"Class effects by each method": self.plot}

    def _methods(self) -> list[str]:
        return tell_comparison(self)

    @property
    def _any(self) -> OutcomeModel:
        return next(iter(self._results.values()))
