"""Models with different numbers of classes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca.api.base import Readable, publish
from jointlca.api.models import LatentClassModel, OutcomeModel
from jointlca.estimation.candidates import Candidates
from jointlca.spec.notes import texts

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False, repr=False)
class ClassSearch(Readable[Candidates]):
    """What `compare_classes` returns. `search[3]` is the fit with three classes."""

    def __getitem__(self, classes: int) -> Any:
        return publish(OutcomeModel if self.outcome else LatentClassModel, self._record[classes])

    @property
    def models(self) -> Mapping[int, LatentClassModel]:
        """The fits to the items alone, by number of classes."""
        return {k: publish(LatentClassModel, fit) for k, fit in self._record.models.items()}

    @property
    def classes(self) -> tuple[int, ...]:
        """The numbers of classes that were tried."""
        return self._record.classes

    @property
    def outcome(self) -> str | None:
        """The formula of the joint models, if those are what is compared."""
        return self._record.outcome

    @property
    def replicates(self) -> int:
        """The number of replicates of the bootstrap likelihood-ratio test; 0 without it."""
        return self._record.replicates

    @property
    def notes(self) -> tuple[str, ...]:
        """Every warning given."""
        return texts(self._record.notes)

    @property
    def design_effect(self) -> float | None:
        """Under a survey design, what `design_bic` divides the evidence by. It needs no model."""
        return self._record.design_effect

    @property
    def table(self) -> pd.DataFrame:
        """A row of fit statistics for each number of classes. `problem` marks one not to use."""
        return self._record.table

    @property
    def best(self) -> int | None:
        """The number of classes with the lowest `bic`, or `design_bic`, and no problem."""
        return self._record.best

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The information criteria against the number of classes.

        Args:
            ax: The axes to draw on. By default, those of a new figure.

        Returns:
            The axes.
        """
        from jointlca.reporting.plots import figures

        return figures.criteria_by_classes(self._record, ax)

    __iter__ = None  # or Python would iterate by __getitem__ from 0
