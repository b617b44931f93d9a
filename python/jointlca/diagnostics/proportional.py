"""The check that the classes' hazards stay in proportion."""

import numpy as np

from jointlca import _engine
from jointlca.data.arrays import Covariance, Floats
from jointlca.data.families.survival import Survival
from jointlca.results.coefficients import Coefficients
from jointlca.results.effects import Effects
from jointlca.results.names import class_name
from jointlca.spec.settings import Settings

PROPORTIONAL = ("proportional hazards", "class")


def proportional_hazards(effects: Effects, settings: Settings) -> list[object]:
    """A row of `check`: a score test that the hazard ratios are the same in the time of the
    later half of the events as in that of the earlier half."""
    sample, classes = effects.prepared.dataset.sample, len(effects.labels)
    scores, variances = _scores(effects, settings)
    products = (scores.T * sample.counts) @ scores
    # A class with few events can happen to show too little spread.
    lacking = np.maximum(sample.counts @ variances - products.diagonal(), 0)
    inflation = (sample.counts**2 / sample.frequencies).sum() / sample.counts.sum()
    variance = _engine.variance_of_totals(sample, scores) + inflation * np.diag(lacking)
    bread = np.linalg.pinv(products + np.diag(lacking), hermitian=True)
    steps = Coefficients(
        bread @ (sample.counts @ scores),
        Covariance(bread @ variance @ bread, np.empty((2 * classes, 0))),
    ).under(effects.prepared.design)
    changes = np.kron(np.eye(classes), [-1, 1])
    against_first = changes[1:] - changes[0]
    logs, errors = steps.combine(against_first)
    with np.errstate(divide="ignore", invalid="ignore"):
        worst = int(np.nan_to_num(np.abs(logs) / errors).argmax())
    test, where = steps.test(against_first), class_name(effects.labels[1 + worst])
    return [where, np.exp(logs[worst]), 1.0, test.statistic, test.df, test.p_value]


def _scores(effects: Effects, settings: Settings) -> tuple[Floats, Floats]:
    """By row, and class and half: the score for a log hazard, and about its expected square."""
    study, family = effects.prepared.study, effects.prepared.distribution
    assert isinstance(family, Survival)
    fits = [effects.fitted(k, study.covariates) for k in range(len(effects.labels))]
    exposed, reached = family.exposure(study, fits[0])
    died = study.observed & (study.y > 0)
    order = np.argsort(reached[died])
    so_far = study.sample.counts[died][order].cumsum()
    cut = reached[died][order][np.searchsorted(so_far, so_far[-1] / 2)]
    events = np.c_[died & (reached <= cut), died & (reached > cut)]
    exposures = np.c_[np.minimum(exposed, cut), np.maximum(exposed - cut, 0)]
    layout = effects.prepared.dataset.measurement
    posterior = _engine.Estimation(layout, study, settings).posterior(effects.parameters)
    scores, variances = [], []
    for probabilities, fitted in zip(posterior.T * study.observed, fits, strict=True):
        expected = np.exp(fitted.predictors.T) * exposures
        scores.append(probabilities[:, None] * (events - expected))
        variances.append(probabilities[:, None] ** 2 * expected)
    return np.hstack(scores)[study.complete], np.hstack(variances)[study.complete]
