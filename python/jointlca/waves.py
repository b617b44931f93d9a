"""An outcome regressed on the class in one wave of a transition model.

Only that wave's answers measure the class. The others would also tell of the classes in their own
waves, which may bear on the outcome in their own right.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Covariance, Parameters, Search
from jointlca.errors import FitError, InputError, listed
from jointlca.options import Options
from jointlca.prepare.formulas import parse_membership, parse_regression
from jointlca.prepare.frames import Rows
from jointlca.prepare.outcomes import OutcomeColumns
from jointlca.prepare.values import key_of
from jointlca.prepare.variables import read_variables
from jointlca.regression import regress
from jointlca.results.classes import LatentClassModel
from jointlca.results.outcome import OutcomeModel
from jointlca.results.transitions import TransitionModel


def regress_on_wave(
    model: TransitionModel,
    formula: str,
    wave: Hashable,
    outcome_wave: Hashable | None,
    given: dict[str, Any],
) -> OutcomeModel:
    survey = model._prepared.survey
    survey.require_rows()
    if not (model.converged and model.identified):
        raise FitError("The transition model has not converged, or is not identified.")
    method = given.pop("method", "auto")
    options, at = Options.of(given), _position(model, "wave", wave)
    parsed = parse_regression(formula, options.offset, options.event)
    outcomes = OutcomeColumns(parsed.outcome, parsed.offset, parsed.event).names(
        survey.frame.columns
    )
    covariates = (parsed.covariates | parse_membership(options.membership)).variables(
        survey.frame.columns
    )
    later = None if outcome_wave is None else _position(model, "outcome_wave", outcome_wave)
    sources = {name: later if name in outcomes else at for name in [*covariates, *outcomes]}
    return regress(
        _classes_at(model, at, _by_person(model, at, sources, [] if later is None else outcomes)),
        formula,
        method,
        options,
    )


def _position(model: TransitionModel, name: str, wave: Hashable) -> int:
    keys = [key_of(each) for each in model.waves]
    if key_of(wave) not in keys:
        raise InputError(f"{name} must be one of {listed(model.waves.tolist())}, not {wave!r}.")
    return keys.index(key_of(wave))


def _by_person(
    model: TransitionModel, wave: int, sources: dict[str, int | None], exact: list[str]
) -> pd.DataFrame:
    """A row for each person: that wave's answers, and each variable from its own wave.

    One that never changes is taken from any wave, unless it is among `exact`.
    """
    survey, grid = model._prepared.survey, model._prepared.grid
    frame, row_at = survey.frame.reset_index(drop=True), grid.row_at()
    columns = dict(frame[survey.indicators].reindex(row_at[wave]).reset_index(drop=True).items())
    variables, _ = read_variables(frame, Rows.all_of(frame), sources, survey.missing)
    for name, source in sources.items():
        own = variables[name][grid.person >= 0].groupby(grid.person[grid.person >= 0])
        if name not in exact and own.nunique().max() <= 1:
            columns[name] = own.first()
        elif source is None:
            raise InputError(
                f"{name!r} changes over time. Say which wave's to use, with outcome_wave=."
            )
        else:
            columns[name] = variables[name].reindex(row_at[source]).reset_index(drop=True)
    return pd.DataFrame(columns).set_axis(grid.ids)


def _classes_at(model: TransitionModel, wave: int, frame: pd.DataFrame) -> LatentClassModel:
    survey, classes, part = model._prepared.survey, len(model.labels), model._items_part(wave)
    rows, sample = survey.code_new(frame)
    in_wave = {f"{why} in that wave": count for why, count in rows.left_out.items()}
    rows = replace(rows, left_out=model.left_out | in_wave)
    rows.require_some()
    probs = model._estimates[part].reshape(classes, -1).T
    values, loglik = _engine.Model(
        sample, Parameters(np.zeros((1, classes)), probs), model._settings
    ).refit_shares()
    of_items, others = model._covariance.part(part), 2 * classes - 1
    # The shares of this one wave are a means to the regression, and are given no errors.
    covariance = Covariance(
        np.pad(of_items.matrix, (others, 0), constant_values=np.nan),
        np.pad(of_items.flat, ((others, 0), (0, 0))),
    )
    return LatentClassModel(
        model.labels,
        (),
        replace(survey, frame=frame, rows=rows, sample=sample),
        Search(loglik=loglik, converged=True, starts=model._search.starts, parameters=values),
        model._settings,
        _saved={"covariance": covariance},
        _given_items=of_items.matrix,
    )
