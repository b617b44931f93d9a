"""Fitting one formula by many methods."""

from collections.abc import Iterable
from typing import Any

from jointlca.errors import FitError, InputError, warn
from jointlca.executors import using
from jointlca.methods import METHODS
from jointlca.options import Options
from jointlca.regression import (
    choose,
    outcome_model,
    prepare_fits,
    require_contrasts,
)
from jointlca.results.classes import LatentClassModel
from jointlca.results.comparison import MethodComparison


def compare_methods(
    model: LatentClassModel, formula: str, methods: Iterable[str] | None, given: dict[str, Any]
) -> MethodComparison:
    options = Options.of(given)
    require_contrasts(model)
    wanted = list(dict.fromkeys(METHODS if methods is None else methods))
    if isinstance(methods, str) or not wanted:
        raise InputError(f"methods must be a list such as ['modal', 'joint'], not {methods!r}.")
    fits = prepare_fits(model, formula, [*wanted, "auto"], options)
    unsound = fits.unsound if methods is None else {}
    if methods is None:
        wanted = [method for method in wanted if method not in unsound]
    else:
        fits.require_sound(wanted)
    results, failures = {}, {}
    for method in wanted:
        try:
            with using(options.executor):
                results[method] = outcome_model(fits, method)
        except FitError as error:
            failures[method] = str(error)
    if not results:
        raise FitError(failures[wanted[0]])
    try:
        recommended = choose(fits, "auto").method
    except FitError:
        recommended = None
    comparison = MethodComparison(tuple(wanted), recommended, results, failures, unsound)
    warn(comparison.notes)
    return comparison
