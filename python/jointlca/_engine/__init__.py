"""The only user of the extension: plain arrays in, plain arrays out."""

from jointlca._engine.chains import Chain
from jointlca._engine.classes import Model, Totals, search_classes
from jointlca._engine.native import core
from jointlca._engine.outcomes import Estimation

__all__ = ["Chain", "Estimation", "Model", "Totals", "core", "search_classes"]
