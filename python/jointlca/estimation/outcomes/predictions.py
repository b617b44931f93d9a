"""Expected outcomes and survival, averaged over what is not known."""

from numbers import Real

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca._engine.predictions import FittedOutcome
from jointlca.data.arrays import Floats
from jointlca.data.blocks import coefficient_positions
from jointlca.data.coding import complete_rows
from jointlca.data.families.survival import Survival
from jointlca.data.frames import as_frame, rows_where
from jointlca.data.outcomes import evaluate_offset
from jointlca.data.values import as_list
from jointlca.data.variables import read_variables
from jointlca.errors import InputError
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.results.effects import Effects
from jointlca.spec.methods import METHODS

_CURVE_POINTS = 200


def fitted_outcome(effects: Effects, *, in_user_units: bool = False) -> FittedOutcome:
    """On the scale of the study's coded rows, or with linear predictors in the user's units."""
    outcome, values = effects.prepared.outcome, effects.coefficients.values
    coefs = values[coefficient_positions(effects.layout, effects.prepared.study.predictors)]
    if in_user_units:
        coefs *= outcome.scale
        coefs[:, :, 0] += outcome.centre
    log_dispersions = values[effects.layout["outcome.log_dispersions"]]
    return FittedOutcome(outcome.family, coefs, log_dispersions, effects.hazard)


def predict(effects: Effects, classes: ClassFit, new: object, time: object) -> pd.DataFrame:
    """A column for each part of the outcome."""
    if effects.imputed:
        return effects.averaged(lambda part: predict(part, classes, new, time))
    prepared = effects.prepared
    if isinstance(prepared.distribution, Survival) != isinstance(time, Real):
        raise InputError("predict needs time=, a number, for a survival model, and for no other.")
    if new is None:
        prepared.dataset.require_rows()
        # The rows that were left out may hold levels that the fit never saw.
        own = predict(
            effects, classes, prepared.dataset.frame.iloc[prepared.outcome_rows.used], time
        )
        return prepared.outcome_rows.on_index(own.to_numpy(), own.columns)
    frame = as_frame(new)
    dataset, values = classes.dataset, classes.search.parameters
    if METHODS[effects.method].models_items:
        dataset, values = prepared.dataset, effects.parameters
    rows, sample = dataset.code_new(frame)
    posterior = _engine.Model.of(dataset.measurement, sample, values, classes.settings).posterior()

    names = prepared.covariates.terms.variables(frame.columns)
    wanted = (prepared.covariates.terms | prepared.offset).variables(frame.columns)
    variables, _ = read_variables(frame, rows, wanted, dataset.missing)
    rows, complete = complete_rows(rows, variables, dataset.missing)
    variables = rows_where(variables, complete)
    covariates = prepared.covariates.model_matrix(variables[names])[:, 1:]
    offset = np.zeros(len(covariates))
    if time is not None:
        offset += _time_offsets(effects, _times(effects, time))
    elif prepared.offset:
        offset += evaluate_offset(prepared.offset, variables)
    fitted = fitted_outcome(effects, in_user_units=True)
    means = fitted.expected(covariates, offset, posterior[complete])
    return rows.on_index(means, pd.Index(prepared.outcome.levels or [prepared.outcome.name]))


def survival(effects: Effects, times: object) -> pd.DataFrame:
    """Times by classes, standardised to the covariates of the rows with an outcome."""
    if effects.imputed:
        return effects.averaged(lambda part: survival(part, times))
    prepared, study = effects.prepared, effects.prepared.study
    if not isinstance(prepared.distribution, Survival):
        raise InputError(
            f"Survival curves need family='cox' or 'weibull', not {prepared.outcome.family!r}."
        )
    if prepared.covariates.terms:
        prepared.dataset.require_rows()
    points = (
        np.linspace(0, prepared.outcome.longest_time, _CURVE_POINTS)
        if times is None
        else _times(effects, times)
    )
    curves = fitted_outcome(effects).standardised_survival(study, _time_offsets(effects, points))
    index = pd.Index(points, name=prepared.outcome.name)
    return pd.DataFrame(curves, index, pd.Index(effects.labels, name="class"))


def _times(effects: Effects, given: object) -> Floats:
    longest, times = effects.prepared.outcome.longest_time, as_list(given)
    if not all(isinstance(time, Real) and 0 <= float(time) <= longest for time in times):
        raise InputError(
            f"Times must be from 0 to {longest:g}, the longest follow-up, not {given!r}."
        )
    return np.array(times, float)


def _time_offsets(effects: Effects, times: Floats) -> Floats:
    family = effects.prepared.distribution
    assert isinstance(family, Survival)
    if not (family.has_intercept or effects.prepared.dataset.has_rows):
        raise InputError(
            "A Cox model saved without its data has no baseline hazard, since that would tell when "
            "each event was. Save it with data=True (--save-data), or use family='weibull'."
        )
    return family.offsets(effects.prepared.outcome, times)
