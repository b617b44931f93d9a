"""Fitting classes that change over time."""

from dataclasses import replace

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca._engine.executors import using
from jointlca.data.arrays import BLOCK_ROWS, ChainParameters, Mask
from jointlca.data.coding import prepare_dataset
from jointlca.data.formulas import parse_membership
from jointlca.data.frames import as_frame, with_column
from jointlca.data.panel import PreparedPanel, prepare_panel
from jointlca.data.wave_labels import gaps_between
from jointlca.errors import InputError, warn
from jointlca.estimation.classes.search import search_notes, start_counts
from jointlca.results.transitions import TransitionEstimates
from jointlca.spec.declaring import checked, only
from jointlca.spec.notes import Kind, Note, noted, texts
from jointlca.spec.options import CodingOptions, DataOptions, TransitionOptions
from jointlca.spec.settings import Settings, settings_from

_MOST_PARAMETERS = 5000


def fit_panel(
    data: object, items: object, classes: int, options: TransitionOptions
) -> TransitionEstimates:
    settings, stationary, invariant = (
        settings_from(options),
        options["stationary"],
        options["invariant"],
    )
    frame, id = with_column(as_frame(data), "id", options["id"])
    frame, time = with_column(frame, "time", options["time"])
    dataset = prepare_dataset(frame, items, checked(DataOptions, only(CodingOptions, options)))
    # The least that any panel needs, before one is laid out.
    _require_few_parameters(classes * (1 + classes + dataset.measurement.n_cells))
    terms = map(parse_membership, (options["membership"], options["transitions"]))
    prepared = prepare_panel(dataset.restricted(classes, None, None), id, time, *terms)
    if stationary:
        prepared = replace(
            prepared, notes=(*prepared.notes, *noted(Kind.DATA, _spacing_notes(prepared)))
        )
    steps = 1 if stationary else len(prepared.grid.waves) - 1
    shape = ChainParameters(
        np.zeros((prepared.panel.initial.shape[1], classes)),
        [np.zeros((prepared.panel.stacked.membership.shape[1], classes))] * (steps * classes),
        [np.ones((dataset.measurement.n_cells, classes))],
    )
    _require_few_parameters(_size(shape if invariant else _with_items_by_wave(shape, prepared)))
    with using(options["executor"]):
        model = _fit(
            prepared, shape, start_counts(options["starts"], is_one_enough=classes == 1), settings
        )
    model = model if invariant else with_free_items(model)
    warn(texts(model.notes))
    return model


def with_free_items(model: TransitionEstimates) -> TransitionEstimates:
    """It climbs from the invariant model, since random starts would shuffle each wave's labels."""
    values, prepared = model.parameters, model.prepared
    start = _with_items_by_wave(values, prepared)
    _require_few_parameters(_size(start))
    freed = _fit(prepared, start, None, model.settings)
    notes = tuple(dict.fromkeys(model.notes + freed.notes))
    return replace(
        freed, labels=model.labels, notes=notes, invariant_fit=(model.loglik, model.n_params)
    )


def _with_items_by_wave(values: ChainParameters, prepared: PreparedPanel) -> ChainParameters:
    return replace(values, item_probs=values.item_probs * len(prepared.grid.waves))


def _size(shape: ChainParameters) -> int:
    return sum(part.size for part in (shape.initial, *shape.moves, *shape.item_probs))


def _require_few_parameters(size: int) -> None:
    if size > _MOST_PARAMETERS:
        raise InputError(
            f"The model has about {size:,} parameters, and the limit for transitions is "
            f"{_MOST_PARAMETERS:,}."
        )


def _fit(
    prepared: PreparedPanel,
    shape: ChainParameters,
    starts: tuple[int, int] | None,
    settings: Settings,
) -> TransitionEstimates:
    """Without `starts`, `shape` is the one start."""
    core = _engine.Chain(prepared.panel, settings)
    values, search = core.search(shape, starts)
    estimates, covariance = core.estimates(values)
    flows = core.smoothed(values)[1] / prepared.people
    if not starts or shape.classes == 1:
        search = replace(search, settled=True)  # there was nothing to search for
    notes = (*prepared.notes, *search_notes(search))
    labels = tuple(range(1, shape.classes + 1))
    model = TransitionEstimates(
        labels,
        notes,
        prepared,
        values,
        search,
        settings,
        estimates,
        covariance,
        flows,
        _unasked(prepared, len(values.item_probs)),
    )
    if model.converged and not model.identified:
        note = (
            "THE MODEL IS NOT IDENTIFIED: other values fit equally well, and the estimates "
            "affected have no standard error. Use fewer classes, or more items or waves."
        )
        return replace(model, notes=(*notes, Note(Kind.NOT_IDENTIFIED, note)))
    return model


def _unasked(prepared: PreparedPanel, sets: int) -> Mask:
    stacked = prepared.panel.stacked
    return np.asarray(~stacked.answered().reshape(sets, -1, len(stacked.levels)).any(axis=1))


def _spacing_notes(prepared: PreparedPanel) -> list[str]:
    waves = prepared.grid.waves
    gaps = gaps_between(waves)
    if not (len(gaps) and (gaps > 0).all()):
        return []
    if gaps.max() < 1.25 * gaps.min():
        return []
    return [
        f"The waves of {waves.name!r} are unevenly spaced, yet one matrix serves every step. Give "
        "stationary=False, or add empty rows for the waves that nobody attended."
    ]


def smoothed_posterior(model: TransitionEstimates) -> pd.DataFrame:
    prepared, grid = model.prepared, model.prepared.grid
    prepared.dataset.require_rows()
    found = _engine.Chain(prepared.panel, model.settings).smoothed(model.parameters)[0]
    rows = grid.wave * (prepared.people + -prepared.people % BLOCK_ROWS) + grid.person
    known = np.c_[(grid.person >= 0) & (grid.wave >= 0)]
    values = np.where(known, found.take(rows, axis=0, mode="clip"), np.nan)
    return pd.DataFrame(values, prepared.dataset.frame.index, model.class_index)
