"""Survey weights, strata and clusters."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.data.arrays import Design, Floats, Mask, Positions
from jointlca.data.frames import Rows, column
from jointlca.data.identifiers import case_notes, identifiers_in
from jointlca.data.values import MissingCodes, refuse_codes_among_names, refuse_dwarfing_codes
from jointlca.errors import InputError, listed


@dataclass(frozen=True)
class DesignColumns:
    weights: Hashable | None = None
    strata: Hashable | None = None
    cluster: Hashable | None = None

    @property
    def given(self) -> dict[str, Hashable]:
        return {role: name for role, name in vars(self).items() if name is not None}


def weights_in(frame: pd.DataFrame, name: Hashable | None, missing: MissingCodes) -> Floats:
    if name is None:
        return np.ones(len(frame))
    given = column(frame, name)
    weights = pd.to_numeric(given, errors="coerce").to_numpy(dtype=float, na_value=np.nan)
    is_code = np.isin(weights, [code for code in missing.get(name, ()) if isinstance(code, float)])
    if (unusable := is_code | ~(np.isfinite(weights) & (weights >= 0))).any():
        raise InputError(
            f"The weight column {name!r} holds "
            f"{listed(given[unusable].drop_duplicates().tolist(), 3)}. Weights must be numbers, 0 "
            "or more, and not missing. Give a weight of 0 to the rows to leave out."
        )
    refuse_dwarfing_codes(name, weights, missing)
    return weights


def with_mean_one(weights: Floats) -> Floats:
    shrunk = weights / weights.max()  # so that the sum cannot overflow
    return np.asarray(shrunk / shrunk.mean())


def read_design(
    frame: pd.DataFrame, columns: DesignColumns, rows: Rows, missing: MissingCodes
) -> tuple[Design, list[str]]:
    """Rows that were left out keep their clusters in the design, as a subgroup's variance needs."""
    stratum, labels = _groups(frame, columns.strata, rows, missing)
    cluster, notes = np.arange(len(frame)), case_notes(columns.strata, labels)
    if columns.cluster is not None:
        cluster, names = _groups(frame, columns.cluster, rows, missing)
        notes += case_notes(columns.cluster, names)
    placed: Mask = (stratum >= 0) & (cluster >= 0)
    # The same cluster number in two strata means two clusters.
    width = cluster.max() + 1
    keys = stratum * width + cluster
    distinct = np.unique(keys[placed])
    strata, stratum_of_cluster, sizes = np.unique(
        distinct // width, return_inverse=True, return_counts=True
    )
    if len(lonely := strata[sizes == 1]):
        raise _too_few_clusters(columns, labels[lonely].tolist())
    design = Design.of(
        ", ".join(f"{role} {name}" for role, name in columns.given.items()),
        np.searchsorted(distinct, keys[rows.used]),
        stratum_of_cluster,
    )
    require_degrees_of_freedom(design)
    return design, notes


def require_degrees_of_freedom(design: Design) -> None:
    if design.df < 1:
        raise InputError(
            "The rows in use lie in just one cluster of each stratum, which leaves no degrees of "
            "freedom for standard errors."
        )


def _groups(
    frame: pd.DataFrame, name: Hashable | None, rows: Rows, missing: MissingCodes
) -> tuple[Positions, pd.Index]:
    if name is None:
        return np.zeros(len(frame), np.intp), pd.Index([0])
    found = identifiers_in(column(frame, name), missing)
    codes, labels = found.codes, found.labels
    refuse_codes_among_names(name, labels, missing)
    if lacking := int((codes[rows.used] < 0).sum()):
        raise InputError(
            f"The design column {name!r} is missing in {lacking:,} rows. Fill it in, or give "
            "those rows a weight of 0."
        )
    return codes, labels


def _too_few_clusters(columns: DesignColumns, strata: list[Hashable]) -> InputError:
    unit = "row" if columns.cluster is None else "cluster"
    if columns.strata is None:
        return InputError(f"The data have only one {unit}, so no variance can be found.")
    return InputError(
        f"In {columns.strata!r}, the stratum {listed(strata)} has only one {unit}, so its "
        "variance cannot be found. Merge it with a similar stratum. To study a subgroup, keep "
        "every row and give the others a weight of 0."
    )
