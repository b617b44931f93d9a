"""The core's calls on a panel."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from jointlca._engine.convert import (
    core_sample,
    core_search_options,
    plain_covariance,
    plain_starts,
)
from jointlca._engine.native import Portable, core, running
from jointlca.data.arrays import ChainParameters, Covariance, Floats, Panel, Parameters, Starts
from jointlca.spec.settings import Settings


@dataclass(frozen=True)
class Chain(Portable):
    """Transition models of one panel."""

    _plain: Panel
    _settings: Settings

    @cached_property
    def _panel(self) -> "core.Panel":
        return core.Panel(core_sample(self._plain.stacked), self._plain.initial)

    def search(
        self, shape: ChainParameters, starts: tuple[int, int] | None
    ) -> tuple[ChainParameters, Starts]:
        """Without `starts`, `shape` is the one start."""
        options = core_search_options(
            Parameters(shape.initial, shape.item_probs[0]), starts or (1, 1), self._settings
        )
        with running(
            self._settings, f"{shape.classes} classes", partial(self.search, shape, starts)
        ) as execution:
            found = core.search_chains(
                self._panel, _chain(shape), starts is None, options, execution
            )
        ends = found.parameters
        values = ChainParameters(ends.initial, ends.moves, ends.item_probs)
        return values, plain_starts(found)

    def estimates(self, values: ChainParameters) -> tuple[Floats, Covariance]:
        with running(self._settings, "standard errors") as execution:
            estimates, covariance = core.chain_estimates(self._panel, _chain(values), execution)
        return estimates, plain_covariance(covariance)

    def smoothed(self, values: ChainParameters) -> tuple[Floats, Floats]:
        """Return each stacked row's posterior, and the people expected to make each move."""
        with running(self._settings) as execution:
            posterior, flows = core.smoothed(self._panel, _chain(values), execution)
        return posterior, np.array(flows)


def _chain(values: ChainParameters) -> "core.ChainParameters":
    return core.ChainParameters(values.initial, values.moves, values.item_probs)
