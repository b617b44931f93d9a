"""Latent classes and an outcome regression, fitted jointly."""

from importlib import import_module
from typing import TYPE_CHECKING

from jointlca.errors import FitError, InputError, JointLCAWarning

if TYPE_CHECKING:
    from jointlca import datasets, simulate
    from jointlca.display.page import report
    from jointlca.fitting import fit
    from jointlca.prior import Prior
    from jointlca.reading import read
    from jointlca.restrictions import Equal, Fixed, Loglinear, Ordered, SecondLatent
    from jointlca.results.classes import LatentClassModel
    from jointlca.results.outcome import OutcomeModel
    from jointlca.results.search import ClassSearch
    from jointlca.results.transitions import TransitionModel
    from jointlca.searching import compare_classes
    from jointlca.storage import load
    from jointlca.transitions import fit_transitions

__version__ = "0.1.0"
__all__ = [
    "ClassSearch",
    "Equal",
    "FitError",
    "Fixed",
    "InputError",
    "JointLCAWarning",
    "LatentClassModel",
    "Loglinear",
    "Ordered",
    "OutcomeModel",
    "Prior",
    "SecondLatent",
    "TransitionModel",
    "compare_classes",
    "datasets",
    "fit",
    "fit_transitions",
    "load",
    "read",
    "report",
    "simulate",
]

# Imported on first use, so that the command line's help does not wait for pandas.
_HOMES = {
    "fit": "fitting",
    "compare_classes": "searching",
    "report": "display.page",
    "ClassSearch": "results.search",
    "fit_transitions": "transitions",
    "TransitionModel": "results.transitions",
    "Prior": "prior",
    "read": "reading",
    "load": "storage",
    "Equal": "restrictions",
    "Fixed": "restrictions",
    "Loglinear": "restrictions",
    "Ordered": "restrictions",
    "SecondLatent": "restrictions",
    "LatentClassModel": "results.classes",
    "OutcomeModel": "results.outcome",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(import_module(f"jointlca.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"jointlca.{name}")
    raise AttributeError(f"module 'jointlca' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
