"""Fitting classes that change over time."""

from dataclasses import replace

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca._engine.executors import using
from jointlca.data.arrays import Blocks, Mask, Panel
from jointlca.data.coding import prepare_dataset
from jointlca.data.factors import in_wave, panel_spec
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
    _require_few_parameters(_size(prepared, stationary=stationary, invariant=invariant))
    starts = start_counts(options["starts"], is_one_enough=classes == 1)
    with using(options["executor"]):
        model = _fit(prepared, {}, starts, settings, stationary=stationary, invariant=True)
    model = model if invariant else with_free_items(model)
    warn(texts(model.notes))
    return model


def with_free_items(model: TransitionEstimates) -> TransitionEstimates:
    """It climbs from the invariant model, since random starts would shuffle each wave's labels."""
    values, prepared, stationary = model.parameters, model.prepared, model.stationary
    _require_few_parameters(_size(prepared, stationary=stationary, invariant=False))
    start = values | {
        f"{in_wave('items', wave)}.probs": values["items.probs"] for wave in range(len(model.waves))
    }
    freed = _fit(prepared, start, (1, 1), model.settings, stationary=stationary, invariant=False)
    notes = tuple(dict.fromkeys(model.notes + freed.notes))
    return replace(
        freed, labels=model.labels, notes=notes, invariant_fit=(model.loglik, model.n_params)
    )


def _size(prepared: PreparedPanel, *, stationary: bool, invariant: bool) -> int:
    panel, layout = prepared.panel, prepared.dataset.measurement
    moves = layout.classes * (1 if stationary else panel.waves - 1)
    cells = layout.n_cells * (1 if invariant else panel.waves)
    columns = panel.initial.shape[1] + moves * panel.stacked.membership.shape[1]
    return int(layout.classes * (columns + cells))


def _require_few_parameters(size: int) -> None:
    if size > _MOST_PARAMETERS:
        raise InputError(
            f"The model has about {size:,} parameters, and the limit for transitions is "
            f"{_MOST_PARAMETERS:,}."
        )


def _fit(
    prepared: PreparedPanel,
    start: Blocks,
    starts: tuple[int, int],
    settings: Settings,
    *,
    stationary: bool,
    invariant: bool,
) -> TransitionEstimates:
    layout, panel = prepared.dataset.measurement, prepared.panel

    def engine(rows: Panel, values: Blocks) -> _engine.Model:
        spec = panel_spec(layout, rows, stationary=stationary, invariant=invariant)
        return _engine.Model(spec, values, settings)

    followed = engine(panel, start)
    search = followed.search(starts)
    values = search.parameters
    if start or layout.classes == 1:
        search = replace(search, settled=True)  # there was nothing to search for
    notes = (*prepared.notes, *search_notes(search))
    model = TransitionEstimates(
        tuple(range(1, layout.classes + 1)),
        notes,
        prepared,
        values,
        search,
        settings,
        followed.at(values).report(),
        engine(panel.followed_to_the_end(), values).expected_transitions() / prepared.people,
        _unasked(prepared, 1 if invariant else panel.waves),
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
    layout, panel = prepared.dataset.measurement, prepared.panel.followed_to_the_end()
    spec = panel_spec(layout, panel, stationary=model.stationary, invariant=model.invariant)
    found = _engine.Model(spec, model.parameters, model.settings).posterior()
    rows = grid.wave * prepared.people + grid.person
    known = np.c_[(grid.person >= 0) & (grid.wave >= 0)]
    values = np.where(known, found.take(rows, axis=0, mode="clip"), np.nan)
    return pd.DataFrame(values, prepared.dataset.frame.index, model.class_index)
