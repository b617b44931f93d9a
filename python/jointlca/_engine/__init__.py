"""The only user of the extension: plain arrays in, plain arrays out."""

from jointlca._engine.chains import Chain
from jointlca._engine.classes import Model, Rows
from jointlca._engine.native import core
from jointlca._engine.outcomes import Estimation

__all__ = ["Chain", "Estimation", "Model", "Rows", "core"]
