"""Class effects in the forms that reviewers ask for: all pairs, and standardised means."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
import pandas as pd

from jointlca.arrays import Floats
from jointlca.results.effects import Effects
from jointlca.results.estimates import exponentiated

_STEP = 1e-5


def pairwise(effects: Effects, level: float) -> pd.DataFrame:
    pairs = list(combinations(range(len(effects.labels)), 2))
    index = pd.MultiIndex.from_tuples(
        [(effects.labels[b], effects.labels[a]) for a, b in pairs], names=["class", "reference"]
    )
    at_means = effects.class_weights()
    differences = np.stack([at_means[:, b] - at_means[:, a] for a, b in pairs], axis=1)
    return effects.table_by_predictor(differences, index, level)


def adjusted_means(effects: Effects, reference: int, level: float) -> pd.DataFrame:
    """By the delta method, with the covariates taken as fixed."""
    prepared, family = effects.prepared, effects.prepared.distribution
    means, slopes = _standardised(effects)
    means, slopes = (
        prepared.outcome.centre + prepared.outcome.scale * means,
        prepared.outcome.scale * slopes,
    )
    classes = pd.Index(effects.labels, name="class")
    others = np.delete(np.arange(len(classes)), reference)

    def table(values: Floats, gradients: Floats, index: pd.Index) -> pd.DataFrame:
        offset = values - gradients @ effects.coefficients.values
        return effects.table_by_predictor(gradients, index, level, offset)

    def against_reference(values: Floats) -> Floats:
        return values[:, others] - values[:, [reference]]

    with np.errstate(divide="ignore", invalid="ignore"):
        linked, stretch = family.link(means)
        own = table(linked, stretch[..., None] * slopes, classes)
        own = _transformed(own, family.inverse_link, stretch.ravel())
        # A class whose own mean has no estimate gives none for a comparison either.
        means = means + 0 * own["estimate"].to_numpy().reshape(means.shape)
        tables = {
            family.mean_name: own,
            "difference": table(
                against_reference(means), against_reference(slopes), classes[others]
            ),
        }
        if family.ratio or (means > 0).all():
            logs, gradients = map(against_reference, (np.log(means), slopes / means[..., None]))
            tables["ratio"] = exponentiated(table(logs, gradients, classes[others]))
    whole = pd.concat(tables, names=["quantity"])
    return whole.mask(whole["estimate"].isna(), axis=0)


def _transformed(
    table: pd.DataFrame, inverse: Callable[[Floats], Floats], stretch: Floats
) -> pd.DataFrame:
    values = {name: inverse(table[name].to_numpy()) for name in ("estimate", "lower", "upper")}
    return table.assign(**values, se=table["se"] / stretch, p_value=np.nan)


def _standardised(effects: Effects) -> tuple[Floats, Floats]:
    """The mean outcome if everyone were in each class, by part and class; and its gradient."""
    study, family = effects.prepared.study, effects.prepared.distribution
    weights = study.sample.counts * study.observed
    weights = weights / weights.sum()
    means, gradients = [], []
    for k, selectors in enumerate(effects.selectors().swapaxes(0, 1)):
        predictors = effects.predictors(k, study.covariates)
        means.append(family.mean(predictors) @ weights)
        gradient = np.zeros((len(means[0]), len(effects.coefficients.values)))
        for step, selector in zip(_STEP * np.eye(len(predictors)), selectors, strict=True):
            up, down = (family.mean(predictors + sign * step[:, None]) for sign in (1, -1))
            slopes = weights * (up - down) / (2 * _STEP)
            gradient += np.c_[slopes.sum(axis=1), slopes @ study.covariates] @ selector
        gradients.append(gradient)
    return np.stack(means, axis=1), np.stack(gradients, axis=1)
