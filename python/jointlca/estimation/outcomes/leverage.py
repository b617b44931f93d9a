"""Correcting sandwich and bootstrap errors for terms that lean on a few people.

The fit follows such people, so their residuals are too small, and few to estimate a variance from.
The remedy is that of Bell and McCaffrey (2002), from the model matrix alone.
"""

from dataclasses import replace

import numpy as np

from jointlca.data.arrays import Floats, Positions
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.outcomes.estimators import Fits
from jointlca.results.coefficients import Leaning
from jointlca.results.effects import Effects

# A category of m people gives each a leverage of about 1 / m.
_HIGH = 1 / 20
# Past this the residuals say next to nothing, as for a category of one person or one cluster.
_TOTAL = 0.9
# Such a term borrows the variance of everyone else, which is only roughly its own.
_BORROWED_DF = 30


def with_leverage_allowed_for(fits: Fits, effects: Effects) -> Effects:
    """Before a bootstrap, this gives the sandwich that such terms will have in its place."""
    if effects.has_empirical_errors:
        return _corrected(effects, fits.model)
    if fits.options["se"] != "bootstrap" or effects.chains:
        return effects
    corrected = _corrected(fits.by(effects.method, robust=True), fits.model)
    return corrected if corrected.coefficients.leaning else effects


def _corrected(effects: Effects, model: ClassFit) -> Effects:
    """Only slopes change, and only along the directions that a few people determine."""
    prepared, plain = effects.prepared, effects.coefficients
    # Unweighted outcomes in categories have residuals whose spread their mean already fixes.
    is_categorical = prepared.outcome.family in ("logistic", "multinomial")
    if not prepared.study.covariates.shape[1] or (is_categorical and not prepared.design):
        return effects
    rows, slopes, sizes = _model_matrix(effects, model)
    weights = prepared.study.sample.counts[prepared.study.observed]
    spreads, axes = np.linalg.eigh(rows.T @ (weights[:, None] * rows))
    is_used = spreads > 1e-9 * spreads.max()
    axes, roots = axes[:, is_used], np.sqrt(spreads[is_used])
    leverages, directions = _leverages(effects, rows @ (axes / roots))
    if not len(leverages):
        return effects

    size = len(plain.values)
    is_total = leverages > _TOTAL
    left = np.where(is_total, 1, 1 - leverages)
    # The step in the coefficients along each direction, and how far along it given values lie.
    steps, along = (axes / roots) @ directions, (axes * roots) @ directions
    stretch, borrowed = np.eye(size), np.zeros((size, size))
    few, whole = np.zeros((size, size)), np.zeros((size, size))
    for intercepts, own in zip(effects.selectors()[:, :, 0].argmax(axis=2), slopes, strict=True):
        block = np.ix_(own, own)
        stretch[block] += steps * (left**-0.5 - 1) @ along.T
        borrowed[block] = steps * is_total @ steps.T
        few[block] = steps * np.where(is_total, 1 / _BORROWED_DF, leverages / left) ** 0.5 @ steps.T
        whole[block] = axes / roots**2 @ axes.T
        whole[intercepts, intercepts] = 1 / sizes
    matrix = stretch @ plain.covariance.matrix @ stretch.T
    if is_total.any():
        matrix += _variance_of_one(effects, whole) * borrowed
    return replace(
        effects,
        coefficients=replace(
            plain, covariance=replace(plain.covariance, matrix=matrix), leaning=Leaning(few, whole)
        ),
        errors=f"{effects.errors}, corrected for terms that lean on few people",
    )


def _model_matrix(effects: Effects, model: ClassFit) -> tuple[Floats, Positions, Floats]:
    """The slopes' columns, their positions for each linear predictor, and the classes' sizes."""
    study = effects.prepared.study
    weights, rows = study.sample.counts[study.observed], study.covariates[study.observed]
    positions = effects.selectors().argmax(axis=3)[:, :, 1:]
    sizes = np.maximum(weights.sum() * model.shares.to_numpy(), 1)
    if not study.varying:
        return rows, positions[:, 0], sizes
    members = np.eye(len(sizes))[model.posterior_values[study.observed].argmax(axis=1)]
    varying, common = np.hsplit(rows, [study.varying])
    means = (members.T * weights) @ varying / np.maximum(weights @ members, 1e-9)[:, None]
    by_class = (members[:, :, None] * (varying[:, None] - means)).reshape(len(rows), -1)
    own = positions[:, :, : study.varying].reshape(len(positions), -1)
    return np.hstack([by_class, common]), np.hstack([own, positions[:, 0, study.varying :]]), sizes


def _leverages(effects: Effects, rows: Floats) -> tuple[Floats, Floats]:
    """Of orthonormal columns: the directions whose mean leverage is high, after those means."""
    study, design = effects.prepared.study, effects.prepared.design
    people = study.sample.frequencies[study.observed]
    weights = study.sample.counts[study.observed] / people
    rows = np.sqrt(weights)[:, None] * rows
    own = np.einsum("ij,ij->i", rows, rows)
    # Many covariates raise everyone's leverage, but few others then share a rare row's direction.
    heavy = [
        at
        for at in np.flatnonzero(own > _HIGH)
        if people @ np.square(np.square(rows @ rows[at])) > _HIGH * own[at] ** 2
    ]
    groups = design.cluster_of_row[heavy] if design else np.arange(len(heavy))
    # Fitting the intercept adds to each row's leverage.
    mean = np.sqrt(weights[heavy] / (weights @ people))
    hats = rows[heavy] @ rows[heavy].T + np.outer(mean, mean)
    together = (groups[:, None] == groups) * hats * people[heavy]
    leverages, directions = np.linalg.eigh(rows[heavy].T @ together @ rows[heavy])
    return leverages[leverages > _HIGH], directions[:, leverages > _HIGH]


def _variance_of_one(effects: Effects, whole: Floats) -> float:
    """The variance that one person's outcome has, as the contrasts between the classes show it."""
    weights = effects.contrast_weights(0)
    ratios = effects.coefficients.combine(weights)[1] ** 2 / (weights @ whole * weights).sum(axis=1)
    return float(np.nanmean(ratios)) if np.isfinite(ratios).any() else 1.0
