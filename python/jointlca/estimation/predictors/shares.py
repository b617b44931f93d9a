"""The shares of the classes if everyone had chosen values of some covariates."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.data.arrays import Floats
from jointlca.errors import InputError
from jointlca.results.intervals import on_boundary, probability_table, wald_table
from jointlca.results.odds import Odds
from jointlca.results.pooling import rubin, stacked


def standardised_shares(odds: Odds, at: Mapping[str, Any] | None, level: float) -> pd.DataFrame:
    """By each covariate that has a list of values, and then by class."""
    if odds.imputed:
        tables = [standardised_shares(part, at, level) for part in odds.parts]
        shares, errors, df = rubin(*stacked(tables), odds.coefficients.df)
        return probability_table(shares, errors, tables[0].index, level, df)
    at = {} if at is None else at
    if not isinstance(at, Mapping):
        raise InputError(f"at must be like {{'sex': 'Male', 'age': [30, 60]}}, not {at!r}.")
    varied = {name: list(given) for name, given in at.items() if pd.api.types.is_list_like(given)}
    if not all(varied.values()):
        raise InputError("at has an empty list of values.")
    found = [
        _shares(odds, {**at, **dict(zip(varied, values, strict=True))})
        for values in product(*varied.values())
    ]
    index = pd.Index(odds.labels, name="class", tupleize_cols=False)
    if varied:
        index = pd.MultiIndex.from_product([*varied.values(), index], names=[*varied, "class"])
    shares, gradients, variances = (np.concatenate(each) for each in zip(*found, strict=True))
    return _table(odds, shares, gradients, variances, index, level)


def _shares(odds: Odds, values: Mapping[str, Any]) -> tuple[Floats, Floats, Floats]:
    """The shares, their gradients, and the variance from which covariates a survey drew."""
    prepared, classes = odds.prepared, len(odds.labels)
    variances: Floats = np.zeros(classes)
    if not (values or prepared.design):
        # The fit reports these itself, so they need no rows.
        own = np.eye(len(odds.coefficients.values))[odds.layout["membership.shares"]]
        return own @ odds.coefficients.values, own, variances
    matrix = prepared.matrix_with(values)
    weights, by_row = prepared.weights_for(matrix), odds.probabilities(matrix)
    shares = weights @ by_row
    slopes = np.stack(
        [
            (weights * by_row[:, k] * (np.eye(classes)[k] - by_row).T)[1:] @ matrix
            for k in range(classes)
        ]
    )
    if prepared.design and len(matrix) > 1:
        deviations = np.zeros((len(prepared.study.complete), classes))
        deviations[prepared.study.complete] = (by_row - shares) / prepared.weight
        variances = _engine.variance_of_totals(prepared.study.sample, deviations).diagonal()
    return shares, slopes.reshape(classes, -1) @ odds.every_weight(), variances


def _table(
    odds: Odds, shares: Floats, gradients: Floats, variances: Floats, index: pd.Index, level: float
) -> pd.DataFrame:
    """By the delta method on the logit scale, so that intervals stay between 0 and 1."""
    from scipy.special import expit, logit

    coefs, design = odds.coefficients, odds.prepared.design
    is_extreme = on_boundary(shares, 1)
    inside = np.where(is_extreme, 0.5, shares)
    derivative = inside * (1 - inside)
    weights = gradients / derivative[:, None]
    table = coefs.table(weights, index, level, logit(inside) - weights @ coefs.values)
    if design:
        errors = np.sqrt(table["se"].to_numpy() ** 2 + variances / derivative**2)
        table = wald_table(table["estimate"].to_numpy(), errors, index, level, design.df)
    limits = {name: expit(table[name]) for name in ("estimate", "lower", "upper")}
    table = table.assign(**limits, se=table["se"] * derivative, p_value=np.nan)
    # Under separation a share is 0 or 1, and has no standard error.
    table.loc[is_extreme] = np.nan
    table.loc[is_extreme, "estimate"] = shares[is_extreme]
    return table
