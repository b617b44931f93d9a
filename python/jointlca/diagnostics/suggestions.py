"""Choosing which dependence to model."""

from dataclasses import replace
from typing import Any

import numpy as np

from jointlca.data.arrays import MAX_PARAMETERS_WITH_ERRORS
from jointlca.data.formulas import Terms
from jointlca.errors import warn
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.refinement.candidates import Candidate
from jointlca.estimation.refinement.changes import Misfit, including, of_kind, tables_with
from jointlca.estimation.refinement.refining import Refiner
from jointlca.estimation.refinement.search import Search, Trial

# Pairs whose predicted gains are this close explain the same misfit.
_SAME_GAIN = 1e-3


def suggest(model: ClassFit) -> list[Any]:
    """The model's `dependent=`, with the pairs and trait that lower its BIC."""
    if model.n_params > MAX_PARAMETERS_WITH_ERRORS:
        warn(["With so many parameters there are no score tests, so nothing more is suggested."])
        return list(model.dataset.measurement.dependent)
    search = _PairSearch(model, {}, model.association_effect)
    trials, is_mended = search.path()
    if not is_mended:
        warn(["The suggestion leaves some dependence unmodelled."])
    if (freer := _by_class(replace(search), trials[-1])) is not trials[-1]:
        trials.append(freer)
    found = Refiner.of(model, Terms()).finished(search, trials).model
    is_better = found.bic_under(search.design_effect) < search.start.bic
    return list((found if is_better else model).dataset.measurement.dependent)


class _PairSearch(Search):
    def candidates(self, trial: Trial) -> list[Candidate]:
        """In a small table two pairs can explain the same misfit. The one that shows it stays."""
        found = super().candidates(trial)
        pairs = [each for each in found if each.change.kind is Misfit.PAIR]
        tied = [each for each in pairs if pairs[0].gain - each.gain < _SAME_GAIN]
        if len(tied) < 2:
            return found
        g2 = np.zeros((len(self.layout.codebook.levels),) * 2)
        g2[np.triu_indices(len(g2), 1)] = trial.model.engine().pair_fits()[1]
        hidden = {each.change for each in sorted(tied, key=lambda e: g2[e.change.items])[:-1]}
        return [each for each in found if each.change not in hidden]


def _by_class(search: Search, trial: Trial) -> Trial:
    """Free each group by class, which assumes least, if even so it is worth its parameters."""
    pairs = [each for each in of_kind(trial.changes, Misfit.PAIR) if not each.varies]
    for table in tables_with(search.layout, trial.changes):
        if not (own := [each for each in pairs if each.items[0] in table]):
            continue
        others = tuple(each for each in trial.changes if each not in own)
        without = search.fit(others, trial) if others else search.start
        freer = search.fit(including(others, (replace(each, varies=True) for each in own)), trial)
        if freer and without and freer.bic < min(without.bic, search.start.bic):
            trial = freer
    return trial
