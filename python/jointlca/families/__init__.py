"""Outcome distributions, as the Python layer needs to know them. The core fits them."""

from jointlca.families.base import Family
from jointlca.families.gaussian import Gaussian
from jointlca.families.logistic import Logistic

FAMILIES: dict[str, Family] = {"gaussian": Gaussian(), "logistic": Logistic()}

__all__ = ["FAMILIES", "Family"]
