"""Giving each class its own residual variance in a Bayesian fit, where the data call for it."""

from dataclasses import replace

import numpy as np

from jointlca.estimation.outcomes.estimators import Fits
from jointlca.results.effects import Effects
from jointlca.spec.notes import Kind, Note
from jointlca.spec.priors import Prior

# Strict, since a variance for each class lets a skewed outcome redefine the classes.
_LEVEL = 0.01


def with_variances_needed(fits: Fits) -> Fits:
    """A posterior has no sandwich to fall back on, so one variance must not be wrongly assumed."""
    prepared = fits.prepared
    is_open = fits.options["variance"] is None and fits.options["prior"] != Prior.paper()
    is_linear = "variance" in prepared.distribution.takes
    if not (is_open and is_linear) or _p_value_of_equal_variances(fits) >= _LEVEL:
        return fits
    by_class = replace(prepared, study=replace(prepared.study, dispersion_by_class=True))
    return Fits(fits.model, by_class, fits.options, is_comparison=fits.is_comparison)


def with_one_sigma(effects: Effects) -> Effects:
    """Nobody asked for several, so `sigma` stays one number, and a note gives the rest."""
    sigmas = ", ".join(f"{each:.3g}" for each in effects.dispersions()[0])
    note = (
        "The residual standard deviation differs by class, so each has its own (in order, "
        f"{sigmas}). sigma pools them. Give variance='common' for one."
    )
    # A copy of the chains, since they remember the diagnostics of the separate sigmas.
    chains = effects.chains and replace(effects.chains)
    return replace(
        effects, pools_sigmas=True, chains=chains, notes=(*effects.notes, Note(Kind.DATA, note))
    )


def _p_value_of_equal_variances(fits: Fits) -> float:
    """Koenker's form of the Breusch-Pagan test, on posteriors that have not seen the outcome.

    A likelihood ratio would take skewness for unequal variances.
    """
    from scipy.special import chdtrc

    study = fits.prepared.study
    posterior = fits.model.posterior_values[study.observed]
    people, y = study.sample.counts[study.observed], study.y[study.observed]
    varying, common = np.hsplit(study.covariates[study.observed], [study.varying])
    own = np.column_stack([np.ones(len(y)), varying])
    by_class = (posterior[:, :, None] * own[:, None]).reshape(len(y), -1)
    matrix, roots = np.hstack([by_class, common]), np.sqrt(people)
    coefs = np.linalg.lstsq(roots[:, None] * matrix, roots * y)[0]
    means = own @ coefs[: by_class.shape[1]].reshape(posterior.shape[1], -1).T
    # Not knowing a person's class adds to their residual, and more so in some classes.
    unknown = (posterior * means**2).sum(axis=1) - (posterior * means).sum(axis=1) ** 2
    squares = (y - matrix @ coefs) ** 2 - unknown
    squares = roots * (squares - np.average(squares, weights=people))
    weighted = roots[:, None] * posterior
    explained = weighted @ np.linalg.lstsq(weighted, squares)[0]
    statistic = people.sum() * (explained @ explained) / max(squares @ squares, 1e-300)
    return float(chdtrc(posterior.shape[1] - 1, statistic))
