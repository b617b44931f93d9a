"""A normal outcome."""

import numpy as np

from jointlca.arrays import Floats
from jointlca.families.base import Family


class Gaussian(Family):
    title = "Linear"
    effect = "differences in means"

    def mean(self, predictors: Floats) -> Floats:
        return predictors

    def ranks(self, y: Floats, predictors: Floats, log_dispersion: float) -> tuple[Floats, Floats]:
        from scipy.special import ndtr

        below = ndtr((y - predictors[0]) / np.exp(log_dispersion))
        return below, below
