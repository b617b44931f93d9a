"""The expected outcome of rows whose class is not known."""

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.methods import METHODS
from jointlca.prepare.frames import as_frame, rows_where
from jointlca.prepare.survey import complete_rows
from jointlca.prepare.variables import read_variables
from jointlca.results.classes import LatentClassModel
from jointlca.results.effects import Effects


def predict(effects: Effects, classes: LatentClassModel, new: object) -> pd.Series:
    prepared = effects.prepared
    if new is None:
        prepared.survey.require_rows()
    frame = as_frame(prepared.survey.frame if new is None else new)
    if new is None:  # rows left out may hold levels that the fit never saw
        frame = frame.iloc[prepared.outcome_rows.used]
    survey, values = classes._survey, classes._search.parameters
    if METHODS[effects.method].models_items:
        survey, values = prepared.survey, effects.parameters
    rows, sample = survey.code_new(frame)
    posterior = _engine.Model(sample, values, classes._settings).posterior()

    names = prepared.covariates.terms.variables(frame.columns)
    variables, _ = read_variables(frame, rows, names, survey.missing)
    rows, complete = complete_rows(rows, variables, survey.missing)
    covariates = prepared.covariates.design(rows_where(variables, complete))[:, 1:]
    means = np.zeros((len(covariates), 1))
    for k, chances in enumerate(posterior[complete].T):
        means = means + (chances * prepared.distribution.mean(effects.predictors(k, covariates))).T
    outcome = prepared.outcome
    table = rows.spread(outcome.centre + outcome.scale * means, pd.Index([outcome.name]))
    if new is None:
        table = prepared.outcome_rows.spread(table.to_numpy(), table.columns)
    return table[outcome.name]
