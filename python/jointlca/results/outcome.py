"""A fitted outcome regression."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats
from jointlca.errors import InputError
from jointlca.methods import METHODS
from jointlca.prepare.arguments import choice
from jointlca.prepare.formulas import CLASS_TERM
from jointlca.prepare.frames import Rows
from jointlca.prepare.values import as_list
from jointlca.report.document import Document, Readable
from jointlca.report.outcome import summarise_outcome
from jointlca.results.chains import diagnose, to_arviz
from jointlca.results.classes import LatentClassModel
from jointlca.results.effects import BootstrapCounts, Effects
from jointlca.results.estimates import exponentiated

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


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
    _effects: Effects
    #: How many of the notes say that the method asked for did not hold.
    _alerts: int = 0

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
        """The value of a two-valued outcome that counts as 1."""
        return self._effects.prepared.outcome.event

    @property
    def n_obs(self) -> int:
        """The number of people used. A likelihood also uses those who lack only the outcome."""
        if METHODS[self.method].models_items:
            return int(self._effects.prepared.survey.sample.counts.sum())
        return self._effects.prepared.people

    @property
    def left_out(self) -> dict[str, int]:
        """How many rows were left out, by reason."""
        return dict(self._rows.left_out)

    @property
    def loglik(self) -> float:
        """Of items and outcome; for "modal", of the outcome alone; NaN where there is none."""
        jacobian = self._effects.prepared.people * np.log(self._effects.prepared.outcome.scale)
        return float(self._effects.loglik - jacobian)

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
        """Each row's class probabilities; given the outcome too, if the likelihood has both."""
        if not METHODS[self.method].models_items:
            return self.measurement.posterior
        self._effects.prepared.survey.require_rows()
        study = self._effects.prepared.study
        estimation = _engine.Estimation(study, self.measurement._settings)
        posterior = estimation.posterior(self._effects.parameters)
        return self._rows.spread(posterior[study.complete], self.measurement._class_index)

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
        return self._diagnostics.copy()

    @property
    def converged(self) -> bool:
        """False only for chains that failed their diagnostics. Other fits raise FitError."""
        return self._effects.chains is None or not self._effects.notes

    def to_arviz(self) -> Any:
        """The draws, with those of the item probabilities, as ArviZ's own kind of object."""
        draws, model = self.draws, self.measurement
        assert self._effects.chains is not None
        return to_arviz(draws, self._effects.chains, model._class_index, model._survey.measurement)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A forest plot of the contrasts."""
        from jointlca.report.plots import forest

        return forest(self, pd.concat({self.method: self.contrasts}, names=["method"]), ax)

    def plot_trace(self, terms: Sequence[str] | None = None) -> "Figure":
        """Trace plots of these columns of `draws`; by default contrasts, `sigma` and shares."""
        from jointlca.report.plots import trace

        draws = self.draws
        if terms is None:
            terms = [
                name
                for name in draws.columns
                if name.partition("[")[0] in (CLASS_TERM, "sigma", "share")
            ]
        chosen = [choice("Each term", term, list(draws.columns)) for term in as_list(terms)]
        return trace(draws[chosen], self._diagnostics)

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

    @cached_property
    def _diagnostics(self) -> pd.DataFrame:
        return diagnose(self.draws)

    @property
    def _reference_position(self) -> int:
        return self._effects.labels.index(self.reference)

    @property
    def _rows(self) -> Rows:
        prepared = self._effects.prepared
        return prepared.survey.rows if METHODS[self.method].models_items else prepared.outcome_rows

    def _per_variance(self, values: Floats) -> float | pd.Series | None:
        if len(values) > 1:
            return pd.Series(values, self.measurement._class_index, name="sigma")
        return float(values[0]) if len(values) else None
