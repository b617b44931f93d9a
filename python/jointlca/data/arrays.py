"""The plain, unlabelled values that pass to and from the core."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Positions: TypeAlias = NDArray[np.intp]
Codes: TypeAlias = NDArray[np.uint8]

MISSING = 255
BLOCK_ROWS = 128
MAX_LEVELS = 255
MAX_CLASSES = 100
MAX_CELLS = 1024
MAX_ITEMS = 20_000
MAX_PARAMETERS = 5_000_000
#: Standard errors need several square matrices of this size.
MAX_PARAMETERS_WITH_ERRORS = 12_000
MAX_PEOPLE = 10**12


@dataclass(frozen=True)
class Design:
    """A survey's clusters, numbered stratum by stratum. Without clusters, each row is its own."""

    description: str
    cluster_of_row: Positions
    stratum_of_cluster: Positions
    #: How many of each have a row in use.
    people: int
    clusters: int
    strata: int

    @classmethod
    def of(cls, description: str, cluster_of_row: Positions, strata: Positions) -> "Design":
        used = np.flatnonzero(np.bincount(cluster_of_row))
        sizes = len(cluster_of_row), len(used), len(np.unique(strata[used]))
        return cls(description, cluster_of_row, strata, *sizes)

    @property
    def df(self) -> int:
        return self.clusters - self.strata

    def rows_at(self, kept: Mask) -> "Design":
        if kept.all():
            return self
        return Design.of(self.description, self.cluster_of_row[kept], self.stratum_of_cluster)


@dataclass(frozen=True)
class Sample:
    """Rows by items of level codes, with each row's count and membership matrix."""

    codes: Codes
    levels: tuple[int, ...]
    #: The items of each table: one alone, or several that depend on each other.
    tables: tuple[tuple[int, ...], ...]
    #: How many people each row stands for; or under a design its weight, with a mean of 1.
    counts: Floats
    membership: Floats
    design: Design | None = None
    #: The continuous indicators, standardised, with NaN where one is missing.
    continuous: Floats | None = None

    @property
    def frequencies(self) -> Floats:
        """How many people each row is."""
        return np.ones(len(self.counts)) if self.design else self.counts

    @property
    def people(self) -> int:
        return self.design.people if self.design else int(self.counts.sum())

    def answered(self) -> Mask:
        """Rows by items and then continuous indicators."""
        given = self.codes != MISSING
        return given if self.continuous is None else np.hstack([given, ~np.isnan(self.continuous)])

    def rows_at(self, kept: Mask) -> "Sample":
        if kept.all():
            return self
        return replace(
            self,
            codes=np.asfortranarray(self.codes[kept]),
            counts=self.counts[kept],
            membership=self.membership[kept],
            design=self.design and self.design.rows_at(kept),
            continuous=None if self.continuous is None else self.continuous[kept],
        )

    def as_one_blank_row(self) -> "Sample":
        """A stand-in that keeps the shape of the data and its totals, and nothing about anyone."""
        nobody = np.zeros(2, np.intp)
        return replace(
            self,
            codes=np.full((1, len(self.levels)), MISSING, np.uint8),
            counts=self.counts.sum(keepdims=True),
            continuous=None
            if self.continuous is None
            else np.full_like(self.continuous[:1], np.nan),
            membership=np.eye(1, self.membership.shape[1]),
            design=self.design
            and replace(self.design, cluster_of_row=nobody[:1], stratum_of_cluster=nobody),
        )


@dataclass(frozen=True)
class Piece:
    """One of the core's structures, by its class name and its constructor's arguments."""

    kind: str
    arguments: tuple[Any, ...]

    def __post_init__(self) -> None:
        if self.kind not in ("Loglinear", "SecondLatent", "Tied", "Ordered"):
            raise ValueError(f"unknown structure {self.kind!r}")


@dataclass(frozen=True)
class Structures:
    pieces: tuple[Piece, ...] = ()
    #: Two classes can swap labels only if these are equal for them. Empty if all can.
    class_kinds: tuple[int, ...] = ()


@dataclass(frozen=True)
class Parameters:
    """A model's values on the core's scale. Matrices have a column per class."""

    membership: Floats
    #: A row for each cell of each table.
    item_probs: Floats
    intercepts: Floats = field(default_factory=lambda: np.empty(0))
    slopes: Floats = field(default_factory=lambda: np.empty(0))
    log_dispersions: Floats = field(default_factory=lambda: np.empty(0))
    structures: Structures = Structures()
    #: Their parameters. If empty, the core finds those nearest to `item_probs`.
    structured: Floats = field(default_factory=lambda: np.empty(0))
    #: `item_probs` class by class, what the structures report, `means` and `log_spreads`.
    reported_items: Floats = field(default_factory=lambda: np.empty(0))
    #: Of the continuous indicators, a row each. One column of log SDs can serve all classes.
    means: Floats = field(default_factory=lambda: np.empty((0, 0)))
    log_spreads: Floats = field(default_factory=lambda: np.empty((0, 0)))
    #: The logs of a baseline hazard's jumps.
    baseline: Floats = field(default_factory=lambda: np.empty(0))

    @property
    def classes(self) -> int:
        return int(self.item_probs.shape[1])

    def without_rows(self) -> "Parameters":
        return replace(self, baseline=np.empty(0))

    @property
    def outcome(self) -> Floats:
        return np.concatenate([self.intercepts, self.slopes, self.log_dispersions])


@dataclass(frozen=True)
class Study:
    """Fitted classes with an outcome. Every array has the rows of `sample`."""

    sample: Sample
    classes: Parameters
    complete: Mask
    membership: Floats
    family: str
    dispersion_by_class: bool
    y: Floats
    observed: Mask
    covariates: Floats
    #: How many of the first covariates have a slope in each class.
    varying: int = 0
    offset: Floats = field(default_factory=lambda: np.empty(0))
    predictors: int = 1
    #: The covariance of the item probabilities, if they came from a larger model.
    given_items: Floats | None = None

    def coefficient_positions(self) -> Positions:
        """Where the core keeps the coefficient of each linear predictor, class and column."""
        classes, own = self.classes.classes, 1 + self.varying
        varied = np.arange(self.predictors * own * classes).reshape(-1, own, classes).swapaxes(1, 2)
        commons = self.covariates.shape[1] - self.varying
        shared = varied.size + np.arange(self.predictors * commons).reshape(self.predictors, 1, -1)
        return np.concatenate([varied, shared.repeat(classes, axis=1)], axis=2)


@dataclass(frozen=True)
class Covariance:
    """Valid for quantities that do not move along any column of `flat`."""

    matrix: Floats
    flat: Floats

    def part(self, where: slice) -> "Covariance":
        return Covariance(self.matrix[where, where], self.flat[where])


@dataclass(frozen=True)
class Starts:
    """The best of many starts, and for each start its end, its passes and how it stopped."""

    loglik: float
    converged: bool
    starts: dict[str, list[Any]]
    #: Whether a higher maximum is unlikely.
    settled: bool = field(default=True, kw_only=True)

    def table(self) -> pd.DataFrame:
        return pd.DataFrame(
            self.starts, pd.RangeIndex(1, len(self.starts["loglik"]) + 1, name="start")
        )


@dataclass(frozen=True)
class Search(Starts):
    parameters: Parameters

    def shifted(self, constant: float) -> "Search":
        ends = [loglik + constant for loglik in self.starts["loglik"]]
        return replace(self, loglik=self.loglik + constant, starts=self.starts | {"loglik": ends})


@dataclass(frozen=True)
class Panel:
    """Wave after wave of the same people, padded to whole blocks. A count is 0 after a person's
    last wave, and the membership matrix is that of the step into the row's wave."""

    stacked: Sample
    #: The model matrix of the first class.
    initial: Floats


@dataclass(frozen=True)
class ChainParameters:
    initial: Floats
    #: From each class, for all steps or then for each in turn.
    moves: list[Floats]
    #: For all waves, or for each.
    item_probs: list[Floats]

    @property
    def classes(self) -> int:
        return int(self.initial.shape[1])


@dataclass(frozen=True)
class Estimate:
    """One method's fit. The covariance ends with `parameters.outcome`."""

    parameters: Parameters
    loglik: float
    covariance: Covariance
    #: The residual degrees of freedom of least squares.
    df: float
    #: How many imputations were pooled, and the part of the covariance that lies between them.
    pooled: int
    between: Floats


@dataclass(frozen=True)
class Replicates:
    """Bootstrap values of `Parameters.outcome`, a column each; NaN where the fit failed."""

    values: Floats
    #: The unbounded directions of the replicates that have any.
    flat: dict[int, Floats]
    #: For those, the way that the fit was running off to infinity; 0 if it merely had no data.
    escapes: dict[int, Floats]


@dataclass(frozen=True)
class Movement:
    """How far a joint fit is from the classes that the same rows give without the outcome."""

    statistic: float
    moved: float
    shares: Floats
    share_changes: Floats


@dataclass(frozen=True)
class NormalPrior:
    mean: Floats
    precision: Floats


@dataclass(frozen=True)
class CorePrior:
    """A prior on the core's scale. `items` has a Dirichlet concentration for each level."""

    shares: float
    items: Floats
    membership: NormalPrior
    outcome: NormalPrior
    precision_shape: float
    precision_rate: float


@dataclass(frozen=True)
class Schedule:
    """Each chain begins with the classes in its own order, and keeps one sweep in `thin`."""

    start_orders: tuple[tuple[int, ...], ...]
    burn_in: int
    draws: int
    thin: int
