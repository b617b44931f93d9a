"""One method's fit of a regression, whether of an outcome or of the class."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
import pandas as pd

from jointlca.data.arrays import Blocks, Floats
from jointlca.data.blocks import Layout, Report
from jointlca.data.prepared import Prepared
from jointlca.errors import InputError
from jointlca.results.chains import Chains
from jointlca.results.coefficients import Coefficients
from jointlca.results.pooling import pooled_table
from jointlca.spec.methods import Method
from jointlca.spec.notes import Note

S = TypeVar("S", bound="Solution")


@dataclass(frozen=True)
class BootstrapCounts:
    """What became of the bootstrap's replicates."""

    replicates: int
    #: Left out, because the classes or the regression could not be fitted.
    failed: int
    #: In which some coefficient had no bound, as when a class had no events.
    unbounded: int
    #: In which the joint fit redefined the classes.
    drifted: int


@dataclass(frozen=True)
class Imputed(Generic[S]):
    """The fits to each imputation of the data, which a pooled solution is made from."""

    parts: tuple[S, ...]
    #: By column: how many people lacked it, or in the user's own frames have differing values.
    people: Mapping[str, int]
    #: Whether the imputations were made here.
    is_own: bool


@dataclass(frozen=True)
class Solution(ABC):
    """`coefficients` are what the core's `target` factor reports.

    Arrays of weights have those along their last axis.
    """

    target: ClassVar[str]
    #: The methods that can fit this kind of regression.
    methods: ClassVar[Mapping[str, Method]]

    method: str
    prepared: Prepared
    labels: tuple[Hashable, ...]
    parameters: Blocks
    coefficients: Coefficients
    #: Of the coefficients.
    layout: Layout
    #: How the standard errors were found.
    errors: str
    loglik: float = np.nan
    #: Of the membership and the indicators, from a method that has just refitted them.
    classes: Report | None = None
    notes: tuple[Note, ...] = ()
    bootstrap: BootstrapCounts | None = None
    chains: Chains | None = None
    #: Whether the errors follow the rows' own spread, as a sandwich or the bootstrap does.
    has_empirical_errors: bool = False
    #: False only for chains that failed their diagnostics.
    converged: bool = True
    #: Beside an outcome: the effects of any covariates on class, against the first class.
    membership: Coefficients | None = None
    #: If this is pooled. `prepared` is then the first imputation's, so its rows are not to be used.
    imputed: Imputed[Any] | None = None

    @property
    def parts(self) -> tuple[Self, ...]:
        """The fit to each imputation, or this one alone."""
        return self.imputed.parts if self.imputed else (self,)

    def pooled(self, table: Callable[[Self], pd.DataFrame], level: float) -> pd.DataFrame:
        """A tidy table that depends on the rows, by Rubin's rules if there are imputations."""
        if not self.imputed:
            return table(self)
        return pooled_table(list(map(table, self.parts)), self.coefficients.df, level)

    def averaged(self, table: Callable[[Self], pd.DataFrame]) -> pd.DataFrame:
        """The same for a table with no standard errors."""
        first, *others = map(table, self.parts)
        return sum(others, first) / len(self.parts) if others else first

    @property
    def described(self) -> Method:
        return self.methods[self.method]

    @abstractmethod
    def term_weights(self, reference: int) -> tuple[Floats, pd.Index, Floats]:
        """Weights, names and offsets of the terms of the tidy table."""

    @abstractmethod
    def weights_to_test(self) -> dict[str, Floats]:
        """For each term of the formula, the combinations that are all 0 if it has no effect."""

    @abstractmethod
    def class_differences(self) -> Floats:
        """The combinations that would change if the classes were redefined."""

    @abstractmethod
    def every_weight(self) -> Floats:
        """The combinations of which none may be unbounded."""

    @abstractmethod
    def draws(self, reference: int) -> pd.DataFrame:
        """Posterior draws of the terms and the shares."""

    def terms(self, reference: int, level: float) -> pd.DataFrame:
        weights, index, offset = self.term_weights(reference)
        return self.coefficients.table(weights, index, level, offset)

    def diagnostics(self, reference: int) -> pd.DataFrame:
        return self._chains.diagnostics(self.draws(reference), reference)

    @property
    def _chains(self) -> Chains:
        if self.chains is None:
            raise InputError(f"Only method='bayes' has draws, and this fit is {self.method!r}.")
        return self.chains
