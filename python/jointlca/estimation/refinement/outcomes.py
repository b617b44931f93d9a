"""Outcomes as covariates of the items, which shows the items that are tied to them.

Only the search sees these columns. No model that is reported has them, so the classes stay those
of the items.
"""

import numpy as np

from jointlca.data.arrays import Floats, Mask
from jointlca.data.covariates import Covariates
from jointlca.data.effects import Coded
from jointlca.data.formulas import Recipe, Terms

# Rarer categories of an outcome are tested together.
_MOST_CATEGORIES = 8
_NEGLIGIBLE = 1e-6


def outcome_columns(
    y: Floats, observed: Mask, counts: Floats, *, is_nominal: bool
) -> tuple[Floats, Floats]:
    """Return the columns to test, and others that the class's log odds may follow; 0 if missing.

    `y` is one value for each row, or a time and whether it ended in the event.
    """
    from scipy.special import ndtri

    own, weights = y[observed], counts[observed]
    values, codes = np.unique(own if own.ndim == 1 else own[:, 0], return_inverse=True)
    sizes = np.bincount(codes, weights)
    if own.ndim > 1:
        # Under proportional hazards the log odds are linear in the event and the cumulative hazard.
        hazard = np.cumsum(np.bincount(codes, weights * own[:, 1]) / sizes[::-1].cumsum()[::-1])
        tested, others = np.c_[own[:, 1] - hazard[codes]], own[:, 1:]
    elif is_nominal or len(values) == 2:
        commonest = np.argsort(-sizes, kind="stable")[:_MOST_CATEGORIES]
        tested, others = 1.0 * (codes[:, None] == commonest), np.empty((len(own), 0))
    else:
        # Normal scores, so that no outlier decides. The square allows for unequal variances.
        tested = np.c_[ndtri((sizes.cumsum() - sizes / 2) / sizes.sum())[codes]]
        others = tested**2
    whole = np.zeros((len(y), tested.shape[1] + others.shape[1]))
    whole[observed] = np.hstack([tested, others])
    return whole[:, : tested.shape[1]], np.c_[whole[:, tested.shape[1] :], ~observed]


def beyond(columns: Floats, known: Floats, weights: Floats) -> Floats:
    """Uncorrelated columns of variance 1 that span what these add to the known ones."""
    weighted = known.T * (weights / weights.sum())
    rest = columns - known @ np.linalg.lstsq(weighted @ known, weighted @ columns)[0]
    rest *= (weights > 0)[:, None]
    variances, axes = np.linalg.eigh((rest.T * (weights / weights.sum())) @ rest)
    kept = variances > _NEGLIGIBLE
    return np.asarray(rest @ (axes[:, kept] / np.sqrt(variances[kept])))


def as_term(name: str, columns: Floats) -> Coded:
    """Standardised columns as one covariate."""
    size = columns.shape[1]
    names = ("Intercept", *(f"{name}[{at}]" for at in range(size)))
    recipe = Recipe(Terms(), names, {}, {}, ("", *[name] * size))
    covariates = Covariates(
        recipe=recipe, kept=tuple(range(size + 1)), centre=np.zeros(size), whitening=np.eye(size)
    )
    return Coded(covariates, np.column_stack([np.ones(len(columns)), columns]))
