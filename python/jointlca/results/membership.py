"""Who is in which class: the most probable one, and the odds of each."""

import numpy as np
import pandas as pd

from jointlca.data.arrays import Floats
from jointlca.data.covariates import Covariates
from jointlca.results.coefficients import Coefficients


def log_odds_table(
    coefs: Coefficients, covariates: Covariates, classes: pd.Index, reference: int, level: float
) -> pd.DataFrame:
    """By (class, term), against `reference`. `coefs` are against the first class."""
    return coefs.table(*log_odds_weights(covariates, classes, reference), level)


def log_odds_weights(
    covariates: Covariates, classes: pd.Index, reference: int
) -> tuple[Floats, pd.Index]:
    index = pd.MultiIndex.from_product(
        [classes.delete(reference), covariates.names], names=[classes.name, "term"]
    )
    against = np.delete(np.eye(len(classes)) - np.eye(len(classes))[reference], reference, axis=0)
    return np.kron(against[:, 1:], covariates.to_user_units), index


def most_probable(posterior: pd.DataFrame) -> pd.Series:
    probabilities = posterior.to_numpy()
    modal = pd.Series(
        posterior.columns[probabilities.argmax(axis=1)], posterior.index, name="latent_class"
    )
    unknown = np.isnan(probabilities[:, 0])
    return modal.convert_dtypes().mask(unknown) if unknown.any() else modal
