"""The numbers that describe a fitted outcome regression."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.data.formulas import CLASS_TERM
from jointlca.data.frames import Rows
from jointlca.errors import InputError
from jointlca.results.classes import ClassEstimates
from jointlca.results.coefficients import WaldTest
from jointlca.results.criteria import Criteria
from jointlca.results.effects import BootstrapCounts, Effects
from jointlca.results.intervals import exponentiated
from jointlca.spec.checks import choice
from jointlca.spec.methods import METHODS
from jointlca.spec.notes import Kind, Note, texts


@dataclass(frozen=True)
class Drift:
    """How far the joint fit moved the classes from where the items put them."""

    #: Twice the log-likelihood of the items that was lost.
    statistic: float
    #: The number of parameters of the latent class model.
    df: int
    #: From a chi-square, which is conservative.
    p_value: float
    #: The mean total-variation distance between the posteriors before and after.
    moved: float
    #: "covariates" or "outcome" if the classes were redefined, else None.
    cause: str | None
    #: The class shares that the same rows and membership covariates give without the outcome.
    shares: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class OutcomeEstimates(Criteria):
    """The estimates and fit statistics of a regression on classes."""

    #: The classes that go with this fit: refitted by the joint method, and as given by the others.
    measurement: ClassEstimates
    #: The class that the others are compared with.
    reference: Hashable
    #: Set whenever a joint fit was made, even if it is not the one reported.
    drift: Drift | None
    #: Every warning that the fit gave. A change of method comes first.
    notes: tuple[Note, ...]
    #: The coverage of the intervals.
    level: float
    effects: Effects

    @property
    def method(self) -> str:
        return self.effects.method

    @property
    def se(self) -> str:
        return self.effects.errors

    @property
    def formula(self) -> str:
        return self.effects.prepared.formula

    @property
    def family(self) -> str:
        return self.effects.prepared.outcome.family

    @property
    def event(self) -> Hashable | None:
        return self.effects.prepared.outcome.event

    @property
    def n_obs(self) -> int:
        if METHODS[self.method].models_items:
            return self.effects.prepared.dataset.sample.people
        return self.effects.prepared.people

    @property
    def left_out(self) -> dict[str, int]:
        return dict(self.rows.left_out)

    @property
    def loglik(self) -> float:
        jacobian = self.effects.prepared.weight * np.log(self.effects.prepared.outcome.scale)
        return float(self.effects.loglik - jacobian + self.effects.prepared.outcome.constant)

    @property
    def n_params(self) -> int:
        own, prepared = len(self.effects.coefficients.values), self.effects.prepared
        if not METHODS[self.method].models_items:
            return own
        added = len(prepared.dataset.membership.names) - len(
            self.measurement.dataset.membership.names
        )
        return own + self.measurement.n_params + added * (len(self.effects.labels) - 1)

    @property
    def contrasts(self) -> pd.DataFrame:
        return self.effects.contrasts(self.reference_position, self.level)

    @property
    def intercepts(self) -> pd.DataFrame:
        return self.effects.intercepts(self.level)

    @property
    def sigma(self) -> float | pd.Series | None:
        return self._dispersion("sigma", 0)

    @property
    def sigma_se(self) -> float | pd.Series | None:
        return self._dispersion("sigma", 1)

    @property
    def shape(self) -> float | pd.Series | None:
        return self._dispersion("shape", 0)

    @property
    def shape_se(self) -> float | pd.Series | None:
        return self._dispersion("shape", 1)

    @property
    def dispersion(self) -> float | pd.Series | None:
        return self._dispersion("dispersion", 0)

    @property
    def dispersion_se(self) -> float | pd.Series | None:
        return self._dispersion("dispersion", 1)

    @property
    def bootstrap(self) -> BootstrapCounts | None:
        return self.effects.bootstrap

    @property
    def draws(self) -> pd.DataFrame:
        return self.effects.draws(self.reference_position)

    @property
    def diagnostics(self) -> pd.DataFrame:
        return self.effects.diagnostics(self.reference_position)

    @property
    def converged(self) -> bool:
        return self.effects.converged

    @property
    def alerts(self) -> tuple[str, ...]:
        return texts(note for note in self.notes if note.kind is Kind.ALERT)

    def tidy(self, exponentiate: bool = False, level: float | None = None) -> pd.DataFrame:
        table = self.effects.terms(self.reference_position, self.level if level is None else level)
        return self.as_ratios(table) if exponentiate else table

    def as_ratios(self, table: pd.DataFrame) -> pd.DataFrame:
        if not self.effects.prepared.distribution.ratio:
            raise InputError("exponentiate gives odds ratios, and this is a linear model.")
        return exponentiated(table)

    @property
    def reference_position(self) -> int:
        return self.effects.labels.index(self.reference)

    @property
    def rows(self) -> Rows:
        prepared = self.effects.prepared
        return prepared.dataset.rows if METHODS[self.method].models_items else prepared.outcome_rows

    def _dispersion(self, name: str, part: int) -> float | pd.Series | None:
        if self.effects.prepared.distribution.dispersion_name != name:
            return None
        values = self.effects.dispersions()[part]
        if len(values) > 1:
            return pd.Series(values, self.measurement.class_index, name=name)
        return float(values[0])

    def test(self, term: str = CLASS_TERM) -> WaldTest:
        by_term = self.effects.weights_to_test()
        return self.effects.coefficients.test(by_term[choice("term", term, by_term)])
