"""What every family says about itself."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np

from jointlca.arrays import Floats


class Family(ABC):
    """Values are on the core's scale. `predictors` has a row for each linear predictor."""

    title: ClassVar[str]
    #: What a contrast is, and what its exponential is, if that means anything.
    effect: ClassVar[str]
    ratio: ClassVar[str] = ""
    #: What `mean` gives: a "mean" or a "risk".
    mean_name: ClassVar[str] = "mean"
    #: Whether the distribution could be wrong even if its mean is right.
    assumes_shape: ClassVar[bool] = True

    @abstractmethod
    def mean(self, predictors: Floats) -> Floats:
        """The expected outcome, with a row for each part that it has."""

    @abstractmethod
    def ranks(self, y: Floats, predictors: Floats, log_dispersion: float) -> tuple[Floats, Floats]:
        """The probabilities of an outcome below `y`, and of one that is not above it."""

    def link(self, means: Floats) -> tuple[Floats, Floats]:
        """Means on a scale that has no bounds, and the slope of that change."""
        return means, np.ones_like(means)

    def inverse_link(self, values: Floats) -> Floats:
        return values
