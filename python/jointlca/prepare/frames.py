"""Data frames, their columns, and which of their rows a fit uses."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from jointlca.arrays import MAX_PEOPLE, Floats, Mask, Positions
from jointlca.errors import InputError, listed
from jointlca.prepare.arguments import suggestion

_COPIES_ON_WRITE = int(pd.__version__.split(".")[0]) >= 3


def as_frame(data: object) -> pd.DataFrame:
    """A pandas frame that later changes to `data` do not reach."""
    if isinstance(data, pd.DataFrame):
        return data.copy(deep=not _COPIES_ON_WRITE)
    import narwhals as nw

    try:
        frame = nw.from_native(data, eager_only=True)  # type: ignore[call-overload]
    except TypeError:
        raise InputError(
            f"The data must be a pandas or polars data frame, not a {type(data).__name__}."
        ) from None
    # Column by column, since converting the whole frame would need pyarrow.
    return pd.DataFrame(
        {
            name: pd.Categorical(frame[name].to_list(), categories=kind.categories, ordered=True)
            if isinstance(kind, nw.Enum)
            else pd.Series(frame[name].to_list(), dtype=object)
            if kind.is_nested()
            else frame[name].to_numpy()
            for name, kind in frame.schema.items()
        }
    )


def column(frame: pd.DataFrame, name: Hashable) -> pd.Series:
    if not isinstance(name, Hashable) or name not in frame.columns:
        hint = suggestion(name, frame.columns) or f" The columns are {listed(frame.columns)}."
        raise InputError(f"The data have no column {name!r}.{hint}")
    values = frame[name]
    if not isinstance(values, pd.Series):
        raise InputError(f"More than one column is named {name!r}. Rename or drop the others.")
    return values


def rows_where(frame: pd.DataFrame, wanted: Mask) -> pd.DataFrame:
    return frame if wanted.all() else frame[wanted]


def counts_in(frame: pd.DataFrame, name: Hashable | None) -> Floats:
    """How many people each row stands for."""
    if name is None:
        return np.ones(len(frame))
    given = column(frame, name)
    counts = pd.to_numeric(given, errors="coerce").to_numpy(dtype=float, na_value=np.nan)
    unusable = ~(np.isfinite(counts) & (counts >= 0) & (counts == np.round(counts)))
    if unusable.any():
        raise InputError(
            f"The count column {name!r} holds "
            f"{listed(given[unusable].drop_duplicates().tolist(), 3)}. Counts must be whole "
            "numbers, 0 or more; sampling weights are not counts."
        )
    if counts.sum() > MAX_PEOPLE:
        raise InputError(f"The counts in {name!r} add up to more than {MAX_PEOPLE:,}, the limit.")
    return counts


@dataclass(frozen=True)
class Rows:
    """The rows in use, by position in the frame, and how many were left out for each reason."""

    index: pd.Index
    used: Positions
    left_out: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def all_of(cls, frame: pd.DataFrame) -> "Rows":
        return cls(frame.index, np.arange(len(frame)))

    def without(self, unwanted: Mask, reason: str) -> "Rows":
        """Leave out the rows in use where `unwanted` is true."""
        if not unwanted.any():
            return self
        left_out = {**self.left_out, reason: self.left_out.get(reason, 0) + int(unwanted.sum())}
        return Rows(self.index, self.used[~unwanted], left_out)

    def blank(self) -> "Rows":
        return Rows(pd.RangeIndex(1), np.zeros(1, np.intp), self.left_out)

    def require_some(self) -> None:
        if len(self.used) == 0:
            raise InputError(f"No row can be used: {self.reasons() or 'the data have no rows'}.")

    def reasons(self) -> str:
        return "; ".join(f"{count:,} {reason}" for reason, count in self.left_out.items())

    def of(self, values: pd.Series) -> pd.Series:
        return values if len(self.used) == len(values) else values.iloc[self.used]

    def spread(self, values: Floats, columns: pd.Index) -> pd.DataFrame:
        """A table on the data's own index, with NaN in the rows left out."""
        whole = np.full((len(self.index), values.shape[1]), np.nan)
        whole[self.used] = values
        return pd.DataFrame(whole, index=self.index, columns=columns)
