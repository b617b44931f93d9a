"""A fitted outcome regression."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats
from jointlca.errors import InputError
from jointlca.methods import METHODS
from jointlca.prepare.frames import Rows
from jointlca.report.document import Document, Readable
from jointlca.report.outcome import summarise_outcome
from jointlca.results.classes import LatentClassModel
from jointlca.results.effects import Effects
from jointlca.results.estimates import exponentiated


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


@dataclass(frozen=True, eq=False, repr=False)
class OutcomeModel(Readable):
    """Class effects on an outcome, as `LatentClassModel.regress` returns them."""

    #: The classes that go with this fit: refitted by the joint method, and as given by the others.
    measurement: LatentClassModel
    #: The class that the others are compared with.
    reference: Hashable
    #: Set whenever a joint fit was made, even if it is not the one reported.
    drift: Drift | None
    #: Every warning that the fit gave. A change of method comes first.
    notes: tuple[str, ...]
    #: The coverage of the intervals.
    level: float
    #: How the standard errors were found.
    se: str
    _effects: Effects
    #: How many of the notes say that the method asked for did not hold.
    _alerts: int = 0

    @property
    def method(self) -> str:
        """The method that was fitted; under "auto", the one chosen."""
        return self._effects.method

    @property
    def formula(self) -> str:
        """The formula, as given."""
        return self._effects.prepared.formula

    @property
    def family(self) -> str:
        """The outcome's distribution."""
        return self._effects.prepared.outcome.family

    @property
    def event(self) -> Hashable | None:
        """The value of a two-valued outcome that counts as 1."""
        return self._effects.prepared.outcome.event

    @property
    def n_obs(self) -> int:
        """The number of people used. A likelihood also uses those who lack only the outcome."""
        if METHODS[self.method].models_membership:
            return int(self._effects.prepared.survey.sample.counts.sum())
        return self._effects.people

    @property
    def left_out(self) -> dict[str, int]:
        """How many rows were left out, by reason."""
        return dict(self._rows.left_out)

    @property
    def loglik(self) -> float:
        """Of items and outcome; for "modal", of the outcome alone; NaN where there is none."""
        jacobian = self._effects.people * np.log(self._effects.prepared.outcome.scale)
        return float(self._effects.estimate.loglik - jacobian)

    @property
    def contrasts(self) -> pd.DataFrame:
        """A tidy table of each class against the reference. NaN means not estimable."""
        return self._effects.contrasts(self._reference_position, self.level)

    @property
    def intercepts(self) -> pd.DataFrame:
        """A tidy table of each class's linear predictor where every covariate term is 0."""
        return self._effects.intercepts(self.level)

    @property
    def sigma(self) -> float | pd.Series | None:
        """The residual standard deviation of a linear model; a Series under variance="class"."""
        return self._per_variance(self._effects.sigmas()[0])

    @property
    def sigma_se(self) -> float | pd.Series | None:
        """The standard error of `sigma`; NaN for BCH."""
        return self._per_variance(self._effects.sigmas()[1])

    @property
    def posterior(self) -> pd.DataFrame:
        """Each row's class probabilities; given the outcome too, for joint and two-step."""
        if not METHODS[self.method].models_membership:
            return self.measurement.posterior
        study = self._effects.prepared.study
        estimation = _engine.Estimation(study, self.measurement._settings)
        posterior = estimation.posterior(self._effects.estimate.parameters)
        return self._rows.spread(posterior[study.complete], self.measurement._class_index)

    def tidy(self, exponentiate: bool = False, level: float | None = None) -> pd.DataFrame:
        """A tidy table of every term. With `exponentiate`, as odds ratios."""
        if exponentiate and self.family == "gaussian":
            raise InputError("exponentiate gives odds ratios, and this is a linear model.")
        table = self._effects.terms(
            self._reference_position, self.level if level is None else level
        )
        return exponentiated(table) if exponentiate else table

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_outcome(self)

    @property
    def _reference_position(self) -> int:
        return self._effects.labels.index(self.reference)

    @property
    def _rows(self) -> Rows:
        prepared = self._effects.prepared
        return (
            prepared.survey.rows
            if METHODS[self.method].models_membership
            else prepared.outcome_rows
        )

    def _per_variance(self, values: Floats) -> float | pd.Series | None:
        if len(values) > 1:
            return pd.Series(values, self.measurement._class_index, name="sigma")
        return float(values[0]) if len(values) else None
