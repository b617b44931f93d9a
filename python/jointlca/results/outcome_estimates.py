"""The numbers that describe a fitted outcome regression."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats
from jointlca.errors import InputError
from jointlca.methods import METHODS
from jointlca.prepare.frames import Rows
from jointlca.results.classes import LatentClassModel
from jointlca.results.criteria import Criteria
from jointlca.results.effects import BootstrapCounts, Effects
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
    #: The class shares that the same rows and membership covariates give without the outcome.
    shares: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class OutcomeEstimates(Criteria):
    """The estimates and fit statistics of `OutcomeModel`."""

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
    _effects: Effects
    #: How many of the notes say that the method asked for did not hold.
    _alerts: int = 0
    #: From a file: `entropy`, which the rows may no longer be there to give.
    _saved_entropy: float | None = None

    @property
    def method(self) -> str:
        """The method that was fitted; under "auto", the one chosen."""
        return self._effects.method

    @property
    def se(self) -> str:
        """How the standard errors were found."""
        return self._effects.errors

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
        """The value that counts as 1: of a two-valued outcome, or of a survival model's event."""
        return self._effects.prepared.outcome.event

    @property
    def n_obs(self) -> int:
        """The number of people used. A likelihood also uses those who lack only the outcome."""
        if METHODS[self.method].models_items:
            return self._effects.prepared.survey.sample.people
        return self._effects.prepared.people

    @property
    def left_out(self) -> dict[str, int]:
        """How many rows were left out, by reason."""
        return dict(self._rows.left_out)

    @property
    def loglik(self) -> float:
        """Of items and outcome; for "modal", of the outcome alone; NaN where there is none."""
        jacobian = self._effects.prepared.weight * np.log(self._effects.prepared.outcome.scale)
        return float(self._effects.loglik - jacobian + self._effects.prepared.outcome.constant)

    @property
    def n_params(self) -> int:
        """The number of parameters behind `loglik`."""
        own, prepared = len(self._effects.parameters.outcome), self._effects.prepared
        if not METHODS[self.method].models_items:
            return own
        added = len(prepared.survey.membership.names) - len(
            self.measurement._survey.membership.names
        )
        return own + self.measurement.n_params + added * (len(self._effects.labels) - 1)

    @cached_property
    def entropy(self) -> float:
        """The relative entropy of `posterior`."""
        from scipy.special import entr

        if self._saved_entropy is not None:
            return self._saved_entropy
        if not METHODS[self.method].models_items or len(self._effects.labels) == 1:
            return self.measurement.entropy
        by_row = entr(self._joint_posterior()).sum(axis=1) / np.log(len(self._effects.labels))
        return float(1 - np.average(by_row, weights=self._effects.prepared.survey.sample.counts))

    @property
    def icl(self) -> float:
        """BIC plus twice the posteriors' total entropy."""
        return self._with_entropy(self.entropy, len(self._effects.labels))

    @property
    def contrasts(self) -> pd.DataFrame:
        """A tidy table of each class against the reference. NaN means not estimable.

        Under an interaction it is averaged over the covariates. A multinomial outcome's is by
        (level, class).
        """
        return self._effects.contrasts(self._reference_position, self.level)

    @property
    def intercepts(self) -> pd.DataFrame:
        """A tidy table of each class's linear predictor where every covariate term is 0."""
        return self._effects.intercepts(self.level)

    @property
    def sigma(self) -> float | pd.Series | None:
        """The residual standard deviation of a linear model; a Series under variance="class"."""
        return self._dispersion("sigma", 0)

    @property
    def sigma_se(self) -> float | pd.Series | None:
        """The standard error of `sigma`; NaN for BCH."""
        return self._dispersion("sigma", 1)

    @property
    def shape(self) -> float | pd.Series | None:
        """The shape of a Weibull model, whose cumulative hazard is time^shape exp(predictor)."""
        return self._dispersion("shape", 0)

    @property
    def shape_se(self) -> float | pd.Series | None:
        """The standard error of `shape`."""
        return self._dispersion("shape", 1)

    @property
    def dispersion(self) -> float | pd.Series | None:
        """A negative binomial's alpha: the variance is mean + alpha mean^2. NaN if it is 0."""
        return self._dispersion("dispersion", 0)

    @property
    def dispersion_se(self) -> float | pd.Series | None:
        """The standard error of `dispersion`."""
        return self._dispersion("dispersion", 1)

    @property
    def posterior(self) -> pd.DataFrame:
        """Each row's class probabilities; given the outcome too, if the likelihood has both."""
        if not METHODS[self.method].models_items:
            return self.measurement.posterior
        return self._rows.spread(self._joint_posterior(), self.measurement._class_index)

    @property
    def bootstrap(self) -> BootstrapCounts | None:
        """How many replicates there were, and how many failed, were unbounded or drifted."""
        return self._effects.bootstrap

    @property
    def draws(self) -> pd.DataFrame:
        """Posterior draws by (chain, draw): of every term, `sigma` and the shares."""
        return self._effects.draws(self._reference_position)

    @property
    def diagnostics(self) -> pd.DataFrame:
        """`r_hat`, `ess_bulk` and `ess_tail` for each column of `draws`."""
        return self._effects.diagnostics(self._reference_position)

    @property
    def converged(self) -> bool:
        """False only for chains that failed their diagnostics. Other fits raise FitError."""
        return self._effects.chains is None or not self._effects.notes

    def tidy(self, exponentiate: bool = False, level: float | None = None) -> pd.DataFrame:
        """A tidy table of every term. With `exponentiate`, as odds, rate or hazard ratios."""
        table = self._effects.terms(
            self._reference_position, self.level if level is None else level
        )
        return self._as_ratios(table) if exponentiate else table

    def _as_ratios(self, table: pd.DataFrame) -> pd.DataFrame:
        if not self._effects.prepared.distribution.ratio:
            raise InputError("exponentiate gives odds ratios, and this is a linear model.")
        return exponentiated(table)

    def _joint_posterior(self) -> Floats:
        self._effects.prepared.survey.require_rows()
        study = self._effects.prepared.study
        estimation = _engine.Estimation(study, self.measurement._settings)
        return estimation.posterior(self._effects.parameters)[study.complete]

    @property
    def _reference_position(self) -> int:
        return self._effects.labels.index(self.reference)

    @property
    def _rows(self) -> Rows:
        prepared = self._effects.prepared
        return prepared.survey.rows if METHODS[self.method].models_items else prepared.outcome_rows

    def _dispersion(self, name: str, part: int) -> float | pd.Series | None:
        if self._effects.prepared.distribution.dispersion_name != name:
            return None
        values = self._effects.dispersions()[part]
        if len(values) > 1:
            return pd.Series(values, self.measurement._class_index, name=name)
        return float(values[0])
