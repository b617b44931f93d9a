"""The only user of the extension: plain arrays in, plain arrays out."""

from jointlca._engine.models import Model, variance_of_totals
from jointlca._engine.native import core
from jointlca._engine.outcomes import Estimation

__all__ = ["Estimation", "Model", "core", "variance_of_totals"]
