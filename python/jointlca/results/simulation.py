"""People drawn from a fitted model."""

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.errors import InputError
from jointlca.prepare.arguments import seed_number, whole_number
from jointlca.results.class_estimates import ClassEstimates


def simulate(model: ClassEstimates, n: int, seed: int) -> pd.DataFrame:
    survey = model._survey
    people = whole_number("n", n, 1, 10**8)
    if "true_class" in survey.indicators:
        raise InputError(
            "An item is named 'true_class', which simulate needs for the class. Rename it."
        )
    if survey.membership.terms:
        survey.require_rows()
    core = _engine.Model(survey.sample, model._search.parameters, model._settings)
    rows, classes, codes, readings = core.simulate(people, seed_number(seed))
    order = np.random.default_rng(seed).permutation(people)
    covariates = survey.frame[survey.membership.terms.variables(survey.frame.columns)]
    drawn = covariates.iloc[survey.rows.used[rows]].reset_index(drop=True)
    if units := survey.measurement.continuous:
        drawn = pd.DataFrame(
            units.centres + units.scales * readings, columns=pd.Index(units.names)
        ).join(drawn)
    table = pd.concat([survey.codebook.decode(codes), drawn], axis=1).assign(
        true_class=model._class_index[classes]
    )
    return table.iloc[order].reset_index(drop=True)
