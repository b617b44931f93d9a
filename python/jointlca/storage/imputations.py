"""The fits that a pooled regression is made from, to and from their records."""

from dataclasses import replace

import numpy as np
import pandas as pd

from jointlca.data.arrays import Covariance, Floats
from jointlca.data.completed import with_values
from jointlca.data.study import PreparedStudy
from jointlca.results.coefficients import Coefficients
from jointlca.results.effects import Effects
from jointlca.results.pooling import Rubin
from jointlca.results.solution import Imputed, S, Solution
from jointlca.storage import schema as s

_ARRAYS = ("membership", "covariates", "y", "offset")


def write_pooling(effects: Solution, *, data: bool) -> s.Pooling | None:
    """Of each imputation's arrays, only the rows that differ among them are kept."""
    if not (imputed := effects.imputed):
        return None
    data = data and effects.prepared.dataset.has_rows
    arrays = [_arrays(part) if data else {} for part in imputed.parts]
    differing = [np.nonzero(own[name] != arrays[0][name])[0] for own in arrays for name in own]
    rows = np.unique(np.concatenate([np.empty(0, np.intp), *differing]))
    names = [name for name in imputed.people if name in effects.prepared.dataset.frame.columns]
    parts = [
        s.Completion(
            coefficients=_saved(part.coefficients),
            membership=_saved(part.membership) if part.membership else None,
            parameters={
                name: block
                for name, block in part.parameters.items()
                if name != "outcome.baseline" or (data and block.size)
            },
            centre=part.prepared.centre if isinstance(part, Effects) else None,
            hazard=part.hazard if data and isinstance(part, Effects) else None,
            columns=part.prepared.dataset.frame[names].reset_index(drop=True) if data else None,
            arrays={name: values[rows] for name, values in own.items()},
        )
        for part, own in zip(imputed.parts, arrays, strict=True)
    ]
    return s.Pooling(parts, dict(imputed.people), imputed.is_own, rows)


def with_pooling(effects: S, saved: s.Pooling | None) -> S:
    if saved is None:
        return effects
    parts = tuple(_part(effects, each, saved.rows) for each in saved.parts)
    memberships = [part.membership for part in parts if part.membership]
    return replace(
        effects,
        prepared=parts[0].prepared,
        coefficients=Rubin.of([part.coefficients for part in parts]),
        membership=Rubin.of(memberships) if memberships else None,
        imputed=Imputed(parts, saved.people, saved.is_own),
    )


def _arrays(part: Solution) -> dict[str, Floats]:
    """In the rows that have every covariate."""
    study = part.prepared.study
    found = {name: getattr(study, name, np.empty(0)) for name in _ARRAYS}
    return {name: values[study.complete] for name, values in found.items() if len(values)}


def _saved(coefs: Coefficients) -> s.Odds:
    return s.Odds(coefs.values, s.Covariance(coefs.covariance.matrix, coefs.covariance.flat), None)


def _read(saved: s.Odds, like: Coefficients) -> Coefficients:
    covariance = Covariance(saved.covariance.matrix, saved.covariance.flat)
    return Coefficients(
        saved.values, covariance, like.df, like.is_design_based, leaning=like.leaning
    )


def _part(pooled: S, saved: s.Completion, rows: s.Array) -> S:
    prepared, arrays = pooled.prepared, {}
    for name, values in saved.arrays.items():
        arrays[name] = getattr(prepared.study, name).copy(order="F")
        arrays[name][np.flatnonzero(prepared.study.complete)[rows]] = values
    if isinstance(prepared, PreparedStudy) and saved.columns is None and saved.centre is not None:
        arrays["covariates"] = saved.centre[None, 1:]
    columns = pd.DataFrame() if saved.columns is None else saved.columns
    part = replace(
        pooled,
        prepared=with_values(prepared, columns, arrays, saved.centre),
        parameters=saved.parameters,
        coefficients=_read(saved.coefficients, pooled.coefficients),
        membership=_read(saved.membership, pooled.membership)
        if saved.membership and pooled.membership
        else None,
    )
    if isinstance(part, Effects) and saved.hazard is not None:
        return replace(part, hazard=saved.hazard)
    return part
