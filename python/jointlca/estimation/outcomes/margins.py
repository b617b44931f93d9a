"""Class effects in the forms that reviewers ask for: all pairs, and standardised means."""

from collections.abc import Callable, Hashable, Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.data.arrays import Floats
from jointlca.results.effects import Effects
from jointlca.results.intervals import exponentiated, wald_table

_STEP = 1e-5


def class_pairs(effects: Effects, level: float, at: Mapping[str, Hashable] | None) -> pd.DataFrame:
    pairs = list(combinations(range(len(effects.labels)), 2))
    index = pd.MultiIndex.from_tuples(
        [(effects.labels[b], effects.labels[a]) for a, b in pairs], names=["class", "reference"]
    )
    at_means = effects.class_weights()
    if at:
        row = effects.prepared.mean_row_with(at)
        at_means = effects.prepared.outcome.scale * (row @ effects.selectors())
    differences = np.stack([at_means[:, b] - at_means[:, a] for a, b in pairs], axis=1)
    return effects.table_by_predictor(differences, index, level)


def adjusted_means(effects: Effects, reference: int, level: float) -> pd.DataFrame:
    """By the delta method. Only under a survey design do the covariates count as sampled too."""
    family, design = effects.prepared.distribution, effects.prepared.design
    means, slopes, covariance = _standardised(effects)
    classes, own = pd.Index(effects.labels, name="class"), np.eye(len(effects.labels))
    against = np.delete(own - own[reference], reference, axis=0)

    def table(values: Floats, stretch: Floats, combinations: Floats) -> pd.DataFrame:
        """Of combinations of `values`, whose slopes in the means are `stretch`."""
        weights = combinations * np.nan_to_num(stretch, posinf=0)[:, None]
        estimates = np.where(combinations != 0, combinations * values[:, None], 0).sum(axis=2)
        index = classes if combinations is own else classes.delete(reference)
        gradients = weights @ slopes
        offset = estimates - gradients @ effects.coefficients.values
        found = effects.table_by_predictor(gradients, index, level, offset)
        if not design:
            return found
        added = (weights @ covariance * weights).sum(axis=2).ravel()
        errors = np.sqrt(found["se"].to_numpy() ** 2 + added)
        return wald_table(found["estimate"].to_numpy(), errors, found.index, level, design.df)

    with np.errstate(divide="ignore", invalid="ignore"):
        linked, stretch = family.link(means)
        levels = _transformed(table(linked, stretch, own), family.inverse_link, stretch.ravel())
        # A class whose own mean has no estimate gives none for a comparison either.
        is_known = np.isfinite(levels["estimate"].to_numpy()).reshape(means.shape)
        means = np.where(is_known, means, np.nan)
        tables = {
            family.mean_name: levels,
            "difference": table(means, np.ones_like(means), against),
        }
        if family.ratio or (means > 0).all():
            tables["ratio"] = exponentiated(table(np.log(means), 1 / means, against))
    whole = pd.concat(tables, names=["quantity"])
    return whole.mask(~np.isfinite(whole["estimate"] + whole["se"]), axis=0)


def _transformed(
    table: pd.DataFrame, inverse: Callable[[Floats], Floats], stretch: Floats
) -> pd.DataFrame:
    values = {name: inverse(table[name].to_numpy()) for name in ("estimate", "lower", "upper")}
    return table.assign(**values, se=table["se"] / stretch, p_value=np.nan)


def _standardised(effects: Effects) -> tuple[Floats, Floats, Floats]:
    """By part and class: the mean outcome if everyone were in that class, its gradient, and the
    covariance that comes from which covariates a survey happened to draw."""
    prepared, study, family = (
        effects.prepared,
        effects.prepared.study,
        effects.prepared.distribution,
    )
    weights = study.sample.counts * study.observed / prepared.weight
    means, gradients, deviations = [], [], []
    for k, selectors in enumerate(effects.selectors().swapaxes(0, 1)):
        predictors = effects.predictors(k, study.covariates)
        means.append((rows := family.mean(predictors)) @ weights)
        deviations.append(study.observed * (rows - np.c_[means[-1]]) / prepared.weight)
        gradient = np.zeros((len(rows), len(effects.coefficients.values)))
        steps = _STEP * prepared.outcome.scale * np.eye(len(predictors))
        for step, selector in zip(steps, selectors, strict=True):
            up, down = (family.mean(predictors + sign * step[:, None]) for sign in (1, -1))
            slopes = weights * (up - down) / (2 * _STEP)
            gradient += np.c_[slopes.sum(axis=1), slopes @ study.covariates] @ selector
        gradients.append(gradient)
    covariance = np.zeros((len(means[0]), len(means), len(means)))
    if prepared.design and prepared.covariates.terms:
        parts = np.stack(deviations, axis=2)
        covariance = np.array([_engine.variance_of_totals(study.sample, part) for part in parts])
    return np.stack(means, axis=1), np.stack(gradients, axis=1), covariance
