"""Long-format panel data as a grid of people by waves."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from jointlca.data.arrays import MISSING, Floats, Mask, Panel, Positions
from jointlca.data.coding import Dataset, refuse_items
from jointlca.data.covariates import Covariates, learn_covariates
from jointlca.data.formulas import Terms
from jointlca.data.frames import Rows, column
from jointlca.data.identifiers import case_notes, identifiers_in
from jointlca.data.panel_design import PanelDesign
from jointlca.data.values import plain_label
from jointlca.data.variables import check_numbers, read_variables
from jointlca.data.wave_labels import read_waves
from jointlca.errors import InputError
from jointlca.spec.notes import Kind, Note, noted

_MOST_WAVES = 500
# With more waves than this, and the grid emptier than this, the times are not numbered waves.
_MANY_WAVES, _LEAST_FILL = 12, 0.15


@dataclass(frozen=True)
class Grid:
    """Whose each row of the frame is, and when. -1 for a row that is not in the model."""

    ids: pd.Index
    waves: pd.Index
    person: Positions
    wave: Positions

    def row_at(self) -> Positions:
        """Waves by people: the row's position in the frame, or -1 if there is none."""
        rows = np.flatnonzero((self.person >= 0) & (self.wave >= 0))
        found = np.full((len(self.waves), len(self.ids)), -1)
        found[self.wave[rows], self.person[rows]] = rows
        return found

    def with_people(self, kept: Positions) -> "Grid":
        renumbered = np.full(len(self.ids) + 1, -1)
        renumbered[kept] = np.arange(len(kept))
        return replace(self, ids=self.ids[kept], person=renumbered[self.person])


@dataclass(frozen=True)
class PreparedPanel:
    """The arrays for the core, and what is needed to report on them."""

    #: The frame's rows that have answers, taken one by one.
    dataset: Dataset
    grid: Grid
    panel: Panel
    initial: Covariates
    transitions: Covariates
    people: int
    #: How many people were left out, by reason.
    left_out: dict[str, int]
    notes: tuple[Note, ...]


def prepare_panel(
    dataset: Dataset,
    id: Hashable,
    time: Hashable,
    initial: Terms,
    transitions: Terms,
    survey: PanelDesign | None,
) -> PreparedPanel:
    frame = dataset.frame
    names = (initial | transitions).variables(frame.columns)
    refuse_items([id, time], dataset.indicators, "the id or the time")
    refuse_items(names, dataset.indicators, "a covariate")
    grid, grid_notes = _grid(dataset, id, time)
    last = np.full(len(grid.ids), -1)
    np.maximum.at(last, grid.person[dataset.rows.used], grid.wave[dataset.rows.used])
    sampled = survey.weights > 0 if survey else np.ones(len(last), bool)
    usable = sampled & (last >= 0)
    left_out = {
        "with a weight of 0": int((~sampled).sum()),
        "with no item answered": int((sampled & ~usable).sum()),
    }
    variables, notes = read_variables(frame, Rows.all_of(frame), names, dataset.missing)
    for name, values in variables.items():
        check_numbers(values, dataset.missing)
        known = (
            np.bincount(grid.person[values.notna() & (grid.wave >= 0)], minlength=len(usable)) > 0
        )
        if not known.any():
            raise InputError(f"The covariate {name!r} is missing in every row.")
        left_out[f"missing {name} in every wave"] = int((usable & ~known).sum())
        usable &= known
    if not (usable & (last > 0)).any():
        raise InputError("Nobody has answers after the first wave, and every covariate.")
    # The core skips the waves after the last that anyone in a block attended.
    order = np.flatnonzero(usable)[np.argsort(-last[usable], kind="stable")]
    grid, last = grid.with_people(order), last[order]
    weights, design, design_notes = survey.among(order) if survey else (None, None, [])
    counts = np.ones(len(last)) if weights is None else weights

    row_at, followed = grid.row_at(), np.arange(len(grid.waves))[:, None] <= last
    people, cells = len(last), _cells(variables, row_at, time)
    first, first_matrix, first_notes = _model_matrix(
        initial, cells.iloc[:people], followed[0], counts, "first classes"
    )
    # A step is predicted by the covariates of the wave that it leaves.
    onward, model_matrix, step_notes = _model_matrix(
        transitions, cells.iloc[:-people], followed[1:].ravel(), counts, "steps"
    )
    whole = np.vstack([np.zeros_like(model_matrix[:people]), model_matrix]).reshape(
        -1, people, model_matrix.shape[1]
    )

    codes = np.full((len(frame) + 1, len(dataset.sample.levels)), MISSING, np.uint8)
    codes[dataset.rows.used] = dataset.sample.codes
    stacked = replace(
        dataset.sample,
        codes=_stacked(codes[row_at]),
        counts=1.0 * followed.ravel(),
        membership=_stacked(_carried_past_the_last(whole, last)),
    )
    return PreparedPanel(
        dataset,
        grid,
        Panel(stacked, first_matrix, design, weights),
        first,
        onward,
        people,
        {reason: count for reason, count in left_out.items() if count},
        dataset.notes
        + noted(Kind.DATA, grid_notes + notes + first_notes + step_notes + design_notes),
    )


def _grid(dataset: Dataset, id: Hashable, time: Hashable) -> tuple[Grid, list[str]]:
    people = identifiers_in(column(dataset.frame, id), dataset.missing)
    person, ids = people.codes, people.labels
    wave, waves, notes = read_waves(column(dataset.frame, time), dataset.missing)
    for name, codes in ((id, person), (time, wave)):
        if lacking := int((codes < 0).sum()):
            raise InputError(
                f"The column {name!r} is missing in {lacking:,} rows. Fill it in, or drop them."
            )
    if (repeats := pd.Series(person * len(waves) + wave).duplicated().to_numpy()).any():
        at = repeats.argmax()
        raise InputError(
            f"More than one row has {id} = {plain_label(ids[person[at]])!r} and {time} = "
            f"{plain_label(waves[wave[at]])!r}; {repeats.sum():,} rows repeat an earlier one in "
            "that way. Keep one row for each person and wave."
        )
    first, last = wave[dataset.rows.used].min(), wave[dataset.rows.used].max()
    waves, wave = (
        waves[first : last + 1],
        np.where((wave < first) | (wave > last), -1, wave - first),
    )
    if len(waves) < 2:
        raise InputError(f"All the answers are from one value of {time!r}. Use fit for one wave.")
    is_sparse = len(waves) > _MANY_WAVES and len(wave) < _LEAST_FILL * len(waves) * len(ids)
    if is_sparse or len(waves) > _MOST_WAVES:
        raise InputError(
            f"The column {time!r} has {len(waves):,} values, like dates or ages. Number the waves "
            f"alike for everyone; there can be {_MOST_WAVES}."
        )
    return Grid(pd.Index(ids, name=id), waves.rename(time), person, wave), notes + case_notes(
        id, ids
    )


def _cells(variables: pd.DataFrame, row_at: Positions, time: Hashable) -> pd.DataFrame:
    """A row for each cell of the grid. What never changes in a person is known in all of theirs."""
    cells = variables.reindex(row_at.ravel()).reset_index(drop=True)
    wave, person = np.indices(row_at.shape).reshape(2, -1)
    for name in cells.columns:
        own = cells[name].groupby(wave if name == time else person)
        if own.nunique().max() <= 1:
            cells[name] = own.transform("first")
    return cells


def _model_matrix(
    terms: Terms, cells: pd.DataFrame, used: Mask, counts: Floats, what: str
) -> tuple[Covariates, Floats, list[str]]:
    """Cells with an unknown covariate get intercepts of their own, in one more column.

    Carrying a value over from another wave would weaken its effects, and invent others.
    """
    variables = cells[terms.variables(cells.columns)]
    known = used & variables.notna().all(axis=1).to_numpy()
    if not known.any():
        raise InputError(f"None of the {what} has all of {terms}.")
    weights = np.resize(counts, len(cells))[known]
    covariates, rows = learn_covariates(terms, variables[known], np.ones(known.sum()), weights)
    model_matrix = np.zeros((len(cells), rows.shape[1]))
    model_matrix[known], model_matrix[:, 0] = rows, 1
    if not (unknown := used & ~known).any():
        return covariates, model_matrix, []
    note = (
        f"For {unknown.sum():,} {what}, a covariate that changes over time is unknown. They have "
        f"probabilities of their own, and say nothing of the effects of {terms}."
    )
    return covariates, np.column_stack([model_matrix, unknown]), [note]


def _carried_past_the_last(model_matrix: Floats, last: Positions) -> Floats:
    """Those steps count for nothing in the fit, and serve only to forecast the class."""
    waves = np.minimum(np.arange(len(model_matrix))[:, None], last)
    carried = model_matrix[waves, np.arange(len(last))]
    carried[..., 0] = 1
    return carried


def _stacked(values: np.ndarray) -> np.ndarray:
    """Waves by people by columns, as rows."""
    return np.asfortranarray(values.reshape(-1, values.shape[2]))
