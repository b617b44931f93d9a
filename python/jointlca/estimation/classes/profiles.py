"""Item probabilities at chosen values of the covariates that act on the items."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from jointlca.data.arrays import Floats, Sample
from jointlca.data.blocks import Report
from jointlca.data.direct import direct_matrix
from jointlca.data.variables import read_variables
from jointlca.errors import InputError
from jointlca.estimation.classes.averages import averaged
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.results.items import ItemEstimates
from jointlca.spec.checks import choice


def item_probs_at(model: ClassFit, at: Mapping[str, Any]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return probabilities and errors, if everyone had these values of some covariates."""
    dataset = model.dataset
    dataset.require_rows()
    names = dataset.measurement.direct_terms.variables(dataset.frame.columns)
    changed = dataset.frame[names].assign(
        **{choice("Each name in at", name, names): value for name, value in at.items()}
    )
    variables, _ = read_variables(changed, dataset.rows, names, dataset.missing)
    if variables.isna().any(axis=None):
        raise InputError(f"at cannot hold a missing value, as {at!r} does.")
    sample = replace(dataset.sample, direct=direct_matrix(dataset.measurement, variables))
    probs, errors = item_probs_over(model, sample)
    index = dataset.codebook.index()
    return (
        pd.DataFrame(probs, index, model.class_index),
        pd.DataFrame(errors, index, model.class_index),
    )


def item_probs_over(model: ClassFit, sample: Sample) -> tuple[Floats, Floats]:
    """The same as arrays, levels by classes, averaged over the covariates of any rows."""
    report = report_over(model, sample)
    estimates = ItemEstimates(model.dataset.measurement, report, model.n_obs)
    return estimates.probs, estimates.errors(report.covariance)


def report_over(model: ClassFit, sample: Sample) -> Report:
    """The model's report, with the item probabilities of those rows in place of its own."""
    factors = model.dataset.measurement.logit_factors
    return averaged(model.search.reported, model.covariance, model.engine_on(sample), factors)
