"""A model's item probabilities at chosen covariates, to compare with other software's."""

from dataclasses import replace

import pandas as pd

from jointlca.api.base import record_of
from jointlca.data.direct import direct_matrix
from jointlca.data.variables import read_variables
from jointlca.estimation.classes.averages import averaged
from jointlca.results.items import ItemEstimates


def item_probs_at(model, at):
    """Return probabilities and errors, if everyone had these values of some covariates."""
    fit = record_of(model)
    dataset, layout = fit.dataset, fit.dataset.measurement
    names = layout.direct_terms.variables(dataset.frame.columns)
    changed = dataset.frame[names].assign(**at)
    variables, _ = read_variables(changed, dataset.rows, names, dataset.missing)
    engine = fit.engine_on(replace(dataset.sample, direct=direct_matrix(layout, variables)))
    report = averaged(fit.search.reported, fit.covariance, engine, layout.logit_factors)
    estimates = ItemEstimates(layout, report, fit.n_obs)
    return [
        pd.DataFrame(values, dataset.codebook.index(), fit.class_index)
        for values in (estimates.probs, estimates.errors(report.covariance))
    ]
