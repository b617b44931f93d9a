"""What a refinement did to the classes, and to a regression on them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import pandas as pd

from jointlca.data.arrays import Floats
from jointlca.errors import in_words
from jointlca.results.names import class_name

FITS = ("as given", "repaired")


@dataclass(frozen=True)
class Step:
    change: str
    #: Twice the change in log-likelihood, over any design effect.
    statistic: float
    df: int
    #: The fall in BIC.
    gain: float


def steps_table(steps: Sequence[Step]) -> pd.DataFrame:
    from scipy.special import chdtrc

    index = pd.RangeIndex(1, len(steps) + 1, name="step")
    table = pd.DataFrame(map(vars, steps), index, ["change", "statistic", "df", "gain"])
    table = table.astype({"statistic": float, "df": int, "gain": float})
    table.insert(3, "p_value", chdtrc(table["df"], table["statistic"]))
    return table


@dataclass(frozen=True)
class ClassChange:
    """How far repaired classes are from those given."""

    #: The share of people whose most probable class changed.
    reassigned: float = 0
    #: The largest change in an item's probability.
    moved: float = 0
    #: The positions of the classes that have no counterpart.
    lost: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Repair:
    """What the search for misfit found for one regression."""

    #: In words.
    freed: tuple[str, ...]
    #: The items that were not used to tell who is in which class.
    tied: tuple[str, ...]
    change: ClassChange
    #: Whether the result is the repaired fit.
    is_reported: bool = False
    #: The values of the main table of the fit that is not reported; None if there is just one.
    other: Floats | None = None


def made_by_misfit(labels: Sequence[Hashable], lost: Sequence[int], freed: Sequence[str]) -> str:
    names = in_words([class_name(labels[at]) for at in lost])
    return (
        f"Misfit seems to have made {names}: no class like {'it' if len(lost) == 1 else 'them'} "
        f"remains once the model allows for {'; '.join(freed)}."
    )
