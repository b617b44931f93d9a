"""An outcome with two values."""

import numpy as np

from jointlca.arrays import Floats
from jointlca.families.base import Family


class Logistic(Family):
    title = "Logistic"
    effect = "log odds"
    ratio = "odds ratio"
    mean_name = "risk"
    assumes_shape = False

    def mean(self, predictors: Floats) -> Floats:
        return self.inverse_link(predictors)

    def ranks(self, y: Floats, predictors: Floats, log_dispersion: float) -> tuple[Floats, Floats]:
        no_event = self.inverse_link(-predictors[0])
        return y * no_event, np.maximum(y, no_event)

    def link(self, means: Floats) -> tuple[Floats, Floats]:
        return np.log(means / (1 - means)), 1 / (means * (1 - means))

    def inverse_link(self, values: Floats) -> Floats:
        from scipy.special import expit

        return np.asarray(expit(values))
