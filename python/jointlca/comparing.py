"""Fitting one formula by many methods."""

from collections.abc import Iterable

from jointlca.errors import FitError, InputError, warn
from jointlca.methods import METHODS
from jointlca.options import Options
from jointlca.regression import outcome_model, prepare_fits
from jointlca.results.classes import LatentClassModel
from jointlca.results.comparison import MethodComparison


def compare_methods(
    model: LatentClassModel, formula: str, methods: Iterable[str] | None, options: Options
) -> MethodComparison:
    wanted = list(dict.fromkeys(METHODS if methods is None else methods))
    if isinstance(methods, str) or not wanted:
        raise InputError(f"methods must be a list such as ['modal', 'joint'], not {methods!r}.")
    fits = prepare_fits(model, formula, wanted, options)
    results, failures = {}, {}
    for method in dict.fromkeys([*wanted, "auto"]):
        try:
            results[method] = outcome_model(fits, method)
        except FitError as error:
            failures[method] = str(error)
    if not results.keys() & wanted:
        raise FitError(failures[wanted[0]])
    comparison = MethodComparison(tuple(wanted), results, failures)
    warn(comparison.notes)
    return comparison
