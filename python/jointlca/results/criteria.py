"""Information criteria."""

import math
from abc import ABC, abstractmethod


class Criteria(ABC):
    """What follows from a log-likelihood and two counts."""

    @property
    @abstractmethod
    def loglik(self) -> float: ...

    @property
    @abstractmethod
    def n_params(self) -> int: ...

    @property
    @abstractmethod
    def n_obs(self) -> int: ...

    @property
    def aic(self) -> float:
        return self._penalised(2)

    @property
    def bic(self) -> float:
        return self._penalised(math.log(self.n_obs))

    @property
    def sabic(self) -> float:
        return self._penalised(math.log((self.n_obs + 2) / 24))

    @property
    def caic(self) -> float:
        return self.bic + self.n_params

    def _penalised(self, per_parameter: float) -> float:
        return -2 * self.loglik + per_parameter * self.n_params

    def bic_under(self, design_effect: float) -> float:
        """BIC for the independent sample that would be as informative."""
        people = self.n_obs / design_effect
        return -2 * self.loglik / design_effect + self.n_params * math.log(people)

    def bic_with_entropy(self, entropy: float, classes: int) -> float:
        """BIC plus twice the posteriors' total entropy."""
        return self.bic + 2 * (1 - entropy) * self.n_obs * math.log(classes)
