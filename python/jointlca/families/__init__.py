"""Outcome distributions, as the Python layer needs to know them. The core fits them."""

from jointlca.families.base import Family
from jointlca.families.counts import NegativeBinomial, Poisson
from jointlca.families.gaussian import Gaussian
from jointlca.families.levels import Logistic, Multinomial
from jointlca.families.survival import Cox, Weibull

FAMILIES: dict[str, Family] = {
    "gaussian": Gaussian(),
    "logistic": Logistic(),
    "multinomial": Multinomial(),
    "poisson": Poisson(),
    "negative_binomial": NegativeBinomial(),
    "weibull": Weibull(),
    "cox": Cox(),
}

__all__ = ["FAMILIES", "Family"]
