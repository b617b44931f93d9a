"""Counts, perhaps over unequal exposures."""

from typing import ClassVar

import numpy as np

from jointlca.data.arrays import Floats
from jointlca.data.families.base import Coded, Family, Outcome, Response
from jointlca.errors import InputError, listed

# The log of an exposure spans less than this. One that spans more was probably not logged.
_WIDEST_OFFSET = 40


class _Counts(Family):
    name: ClassVar[str]
    effect = "log rate ratios"
    ratio = "rate ratio"
    mean_name = "rate"
    takes = ("offset",)

    def code(self, response: Response) -> Coded:
        from scipy.special import gammaln, logsumexp

        y, weights = response.numbers("counts"), response.weights
        if (fractions := y != y.round()).any():
            raise InputError(
                f"The outcome {response.name!r} holds {listed(y[fractions].tolist(), 3)}, and "
                "counts are whole numbers. For a rate, give the count and offset='log(exposure)'."
            )
        offset = np.zeros_like(y) if response.offset is None else response.offset
        if np.ptp(offset) > _WIDEST_OFFSET:
            raise InputError(
                f"The offset runs from {offset.min():g} to {offset.max():g}, and should be the "
                "log of the exposure, as in offset='log(years)'."
            )
        # The core's intercepts are then 0 at the overall rate.
        centre = float(np.log(weights @ y) - logsumexp(offset, b=weights))
        constant = float(weights @ (y * (offset + centre) - gammaln(y + 1)))
        return Coded(
            Outcome(response.name, self.name, centre=centre, constant=constant), y, offset + centre
        )

    def link(self, means: Floats) -> tuple[Floats, Floats]:
        return np.log(means), 1 / means

    def inverse_link(self, values: Floats) -> Floats:
        return np.exp(values)


class Poisson(_Counts):
    name, title = "poisson", "Poisson"
    needs_sandwich = True


class NegativeBinomial(_Counts):
    name, title = "negative_binomial", "Negative binomial"
    dispersion_name = "dispersion"
