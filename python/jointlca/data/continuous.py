"""Continuous indicators."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.data.arrays import Floats, Sample
from jointlca.data.frames import Rows
from jointlca.data.values import MissingCodes
from jointlca.data.variables import centre_and_scale, check_numbers, read_variables
from jointlca.errors import InputError, listed

_LEAST_VALUES = 4


@dataclass(frozen=True)
class Continuous:
    """The core sees each with mean 0 and variance 1."""

    names: tuple[Hashable, ...]
    centres: Floats
    scales: Floats
    #: Whether each class has its own variances.
    by_class: bool

    @classmethod
    def learn(
        cls, names: Sequence[Hashable], values: Floats, frequencies: Floats, *, by_class: bool
    ) -> "Continuous":
        units = []
        for name, column in zip(names, values.T, strict=True):
            present = ~np.isnan(column)
            if len(distinct := pd.unique(column[present])) < _LEAST_VALUES:
                raise InputError(
                    f"The continuous indicator {name!r} has only the values "
                    f"[{listed(distinct.tolist())}]. Make it an item, or leave it out."
                )
            units.append(centre_and_scale(column[present], frequencies[present]))
        centres, scales = np.array(units).T
        return cls(tuple(names), centres, scales, by_class)

    def standardised(self, values: Floats) -> Floats:
        return np.asfortranarray((values - self.centres) / self.scales)

    def n_sds(self, classes: int) -> int:
        """How many standard deviations each has."""
        return classes if self.by_class else 1

    def n_params(self, classes: int) -> int:
        return len(self.names) * (classes + self.n_sds(classes))

    def loglik_shift(self, sample: Sample) -> float:
        """What turns the core's log-likelihood into that of the user's units."""
        assert sample.continuous is not None
        return -float(sample.counts @ ~np.isnan(sample.continuous) @ np.log(self.scales))


def read_continuous(
    frame: pd.DataFrame, rows: Rows, names: Sequence[Hashable], missing: MissingCodes
) -> tuple[Floats, list[str]]:
    """Rows by indicators, with NaN where a value is missing; and notes."""
    variables, notes = read_variables(frame, rows, names, missing)
    for name, values in variables.items():
        if values.dtype.kind != "f":
            raise InputError(
                f"The continuous indicator {name!r} holds {listed(values.dropna().unique(), 3)}, "
                "not numbers. Make it an item, or declare its missing codes with missing=."
            )
        check_numbers(values, missing)
    return variables.to_numpy(dtype=float), notes
