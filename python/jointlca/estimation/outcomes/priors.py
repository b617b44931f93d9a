"""A prior on the core's scale."""

import math

import numpy as np

from jointlca.data.arrays import CorePrior, Floats, NormalPrior, Study
from jointlca.data.covariates import Covariates
from jointlca.data.study import PreparedStudy
from jointlca.spec.priors import Prior

# Gamma shapes and rates for 1 / variance. A vague one lets a class's own variance collapse.
_COMMON_PRECISION = (0.001, 0.001)
_CLASS_PRECISION = (1.0, 0.1)
# Of a Weibull shape or a negative binomial dispersion.
_LOG_DISPERSION_SD = math.sqrt(10)


def core_prior(prior: Prior, prepared: PreparedStudy) -> CorePrior:
    from scipy.special import polygamma

    layout = prepared.dataset.measurement
    classes, sizes = layout.classes, layout.codebook.sizes
    shares = prior.shares or 1 / classes
    centre, scale = (0, 1) if prior.autoscale else (prepared.outcome.centre, prepared.outcome.scale)

    def in_prior_units(covariates: Covariates) -> Floats:
        units = covariates.to_standard_units if prior.autoscale else covariates.to_user_units
        return units / prior.coef_sd

    outcome, intercepts = _outcome_weights(prepared, scale * in_prior_units(prepared.covariates))
    outcome_mean = -centre / scale * intercepts
    # Log odds against the first class, when each class has its own effect of half the variance.
    between_classes = 2 * (np.eye(classes - 1) - 1 / classes)
    predictors = in_prior_units(prepared.dataset.membership)
    # At the covariates' means, the log odds vary as much as they would under the Dirichlet.
    predictors[0] = 0
    predictors[0, 0] = (2 * polygamma(1, shares)) ** -0.5
    membership = np.kron(between_classes, predictors.T @ predictors)
    restricted = {each.items for each in layout.restrictions}
    concentrations = []
    for table, cells in zip(layout.tables, layout.table_sizes, strict=True):
        levels = max(sizes[item] for item in table)
        # A joint item spreads the weight of its largest item over all its cells.
        concentrations.append(
            (prior.items or 1 / levels) * (1 if table in restricted else levels / cells)
        )
    shape, rate = _CLASS_PRECISION if prepared.study.dispersion_by_class else _COMMON_PRECISION
    return CorePrior(
        shares=shares,
        items=np.repeat(concentrations, layout.table_sizes),
        membership=NormalPrior(np.zeros(len(membership)), membership),
        outcome=NormalPrior(outcome_mean, outcome.T @ outcome),
        precision_shape=shape,
        precision_rate=rate * _unexplained(prepared.study) if prior.autoscale else rate / scale**2,
    )


def _outcome_weights(prepared: PreparedStudy, units: Floats) -> tuple[Floats, Floats]:
    """Rows that are standard normal under the prior; and 1 for each intercept."""
    positions = prepared.study.coefficient_positions()
    size = positions.max() + 1 + (prepared.distribution.dispersion_name not in ("", "sigma"))
    weights = np.eye(size) / _LOG_DISPERSION_SD
    weights[positions] = units @ np.eye(size)[positions]
    return weights, np.isin(np.arange(size), positions[..., 0]) * 1.0


def _unexplained(study: Study) -> float:
    """The share of the outcome's variance that the whitened covariates leave."""
    weights = study.sample.counts * study.observed
    correlations = (weights * study.y) @ study.covariates / weights.sum()
    return max(float(1 - correlations @ correlations), 1e-9)
