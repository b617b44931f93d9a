"""Fitting one formula by many methods."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import pandas as pd

from jointlca._engine.executors import using
from jointlca.errors import FitError, InputError, warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.outcomes.default_rule import choose
from jointlca.estimation.outcomes.fitted import OutcomeFit
from jointlca.estimation.outcomes.regression import outcome_model, prepare_fits, require_contrasts
from jointlca.spec.methods import METHODS
from jointlca.spec.notes import texts
from jointlca.spec.options import OutcomeOptions


@dataclass(frozen=True, eq=False, repr=False)
class MethodFits:
    """One formula's fits by several methods."""

    #: The methods compared, in order.
    methods: tuple[str, ...]
    #: The method that the default chooses for these data.
    recommended: str | None
    results: Mapping[str, OutcomeFit]
    failures: Mapping[str, str]
    #: The methods that were left out as unsound here, and why.
    unsound: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, method: str) -> OutcomeFit:
        if method in self.failures:
            raise FitError(self.failures[method])
        return self.results[method]

    @property
    def table(self) -> pd.DataFrame:
        blank = self.first.contrasts * float("nan")
        tables = {m: self[m].contrasts if m in self.results else blank for m in self.methods}
        return pd.concat(tables, names=["method"])

    @property
    def notes(self) -> tuple[str, ...]:
        sources: dict[str, list[str]] = {}
        for method in self.methods:
            said = (
                texts(self[method].notes)
                if method in self.results
                else [f"Failed. {self.failures[method]}"]
            )
            for note in said:
                sources.setdefault(note, []).append(method)
        return tuple(
            note if len(methods) == len(self.methods) else f"({', '.join(methods)}) {note}"
            for note, methods in sources.items()
        )

    @property
    def first(self) -> OutcomeFit:
        return next(iter(self.results.values()))


def compare_methods(
    model: ClassFit, formula: str, methods: Iterable[str] | None, options: OutcomeOptions
) -> MethodFits:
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
            with using(options["executor"]):
                results[method] = outcome_model(fits, method)
        except FitError as error:
            failures[method] = str(error)
    if not results:
        raise FitError(failures[wanted[0]])
    try:
        recommended = choose(fits, "auto").method
    except FitError:
        recommended = None
    comparison = MethodFits(tuple(wanted), recommended, results, failures, unsound)
    warn(comparison.notes)
    return comparison
