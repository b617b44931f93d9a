"""A fitted outcome regression."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats
from jointlca.display.document import Document, Readable, Table, class_name
from jointlca.display.narrative import tell_outcome
from jointlca.display.outcome import outcome_table, summarise_outcome
from jointlca.errors import InputError
from jointlca.methods import METHODS
from jointlca.prepare.arguments import choice, class_position
from jointlca.prepare.formulas import CLASS_TERM
from jointlca.prepare.frames import Rows
from jointlca.prepare.values import as_list
from jointlca.results.chains import diagnose, to_arviz
from jointlca.results.classes import LatentClassModel
from jointlca.results.coefficients import WaldTest
from jointlca.results.criteria import Criteria
from jointlca.results.effects import BootstrapCounts, Effects
from jointlca.results.estimates import exponentiated, holm
from jointlca.results.margins import adjusted_means, pairwise
from jointlca.results.predictions import predict, survival
from jointlca.results.residuals import Ranks
from jointlca.results.tables import Checks, Estimates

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
class OutcomeModel(Readable, Criteria):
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
    def residuals(self) -> pd.Series:
        """Each row's quantile residual, given its answers and covariates, on the data's index.

        Under the model they are standard normal. Those of a discrete outcome are randomised.
        """
        values = self._ranks().residuals(self.measurement._settings.seed)
        return self._rows.spread(values[:, None], pd.Index(["residual"]))["residual"]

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

    def test(self, term: str = CLASS_TERM) -> WaldTest:
        """The Wald test that the classes do not differ, or that another term has no effect.

        `"latent_class:x"` tests that the effect of x is the same in every class.
        """
        by_term = self._effects.weights_to_test()
        return self._effects.coefficients.test(by_term[choice("term", term, by_term)])

    def effects_by_class(self, exponentiate: bool = False) -> Estimates:
        """A tidy table of the terms that interact with the class, by (term, class)."""
        table = self._effects.slopes_by_class(self.level)
        return self._titled(
            table, f"Effects within each class: {self.formula}", ratios=exponentiate
        )

    def pairwise(self, exponentiate: bool = False, adjust: str | None = None) -> Estimates:
        """A tidy table of every pair of classes, by (class, reference).

        Args:
            exponentiate: Whether to give ratios.
            adjust: `"holm"` adjusts the p-values for the number of pairs.
        """
        table, method = pairwise(self._effects, self.level), ""
        if adjust is not None:
            choice("adjust", adjust, ["holm"])
            table["p_value"] = holm(table["p_value"].to_numpy())
            method = "P-values for pairs of classes were adjusted by Holm's method."
        return self._titled(table, f"Pairs of classes: {self.formula}", method, ratios=exponentiate)

    def adjusted_means(self, reference: Hashable | None = None) -> Estimates:
        """The mean outcome or risk if everyone were in each class, with their own covariates.

        The table is tidy, by (quantity, class): the `"mean"` or `"risk"`, and then its
        `"difference"` from that of `reference` and, if all are positive, its `"ratio"` to it.
        """
        prepared = self._effects.prepared
        if prepared.outcome.event_column:
            raise InputError("A survival model has no mean to adjust. See survival().")
        if (prepared.distribution.ratio or prepared.design) and prepared.covariates.terms:
            prepared.survey.require_rows()
        position = class_position(self._effects.labels, reference, self._reference_position)
        covariates = "as sampled by the design" if prepared.design else "as fixed"
        return self._titled(
            adjusted_means(self._effects, position, self.level),
            f"Adjusted {prepared.distribution.mean_name} of {prepared.outcome.described} by class, "
            f"and against {class_name(self._effects.labels[position])}",
            "Adjusted values were standardised to the sample's covariates, taken "
            f"{covariates}, with intervals by the delta method.",
        )

    def survival(self, times: object = None) -> pd.DataFrame:
        """The share without the event at these times, if everyone were in each class.

        By default, at 200 times up to the longest follow-up.
        """
        return survival(self._effects, times)

    def check(self) -> Checks:
        """Test the outcomes against their predictive distributions under the fitted model.

        The rows cover the tails, the classes, each item and each numeric covariate. A small p-value
        for an item says that it tells more about the outcome than the classes carry.
        """
        return Checks.titled(
            self._ranks().checks(),
            f"Predictive checks: {self.formula}",
            self.level,
            methods=[
                "The outcome model was checked by each outcome's rank in its predictive "
                "distribution, given the answers and covariates (Dunn and Smyth 1996)."
            ],
        )

    def predict(self, new: object = None, time: float | None = None) -> pd.Series | pd.DataFrame:
        """The expected outcome of new rows, or of the data, from their answers and covariates.

        A multinomial outcome has a column per level. A survival model gives the risk by `time`.
        """
        table = predict(self._effects, self.measurement, new, time)
        return table if table.shape[1] > 1 else table.iloc[:, 0]

    def to_arviz(self) -> Any:
        """The draws, with those of the item probabilities, as ArviZ's own kind of object."""
        draws, model = self.draws, self.measurement
        assert self._effects.chains is not None
        return to_arviz(draws, self._effects.chains, model._class_index, model._survey.measurement)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A forest plot of the contrasts."""
        from jointlca.plots.forest import forest

        return forest(self, pd.concat({self.method: self.contrasts}, names=["method"]), ax, {})

    def plot_trace(self, terms: Sequence[str] | None = None, ax: object = None) -> "Figure":
        """Trace plots of these columns of `draws`; by default contrasts, `sigma` and shares.

        `ax` is one set of axes for each.
        """
        from jointlca.plots.trace import trace

        draws = self.draws
        if terms is None:
            terms = [
                name
                for name in draws.columns
                if f"{CLASS_TERM}[" in name
                or name.partition("[")[0] in ("sigma", "shape", "dispersion", "share")
            ]
        chosen = [choice("Each term", term, list(draws.columns)) for term in as_list(terms)]
        return trace(draws[chosen], self._diagnostics, ax)

    def plot_survival(self, ax: "Axes | None" = None) -> "Axes":
        """The curves of `survival`."""
        from jointlca.plots.survival import curves

        return curves(self.survival(), ax, in_steps=self.family == "cox")

    def plot_residuals(self, ax: "Axes | None" = None) -> "Axes":
        """A normal quantile plot of `residuals`."""
        from jointlca.plots.residuals import quantile_plot

        residuals = self.residuals.iloc[self._rows.used]
        return quantile_plot(residuals, self._effects.prepared.survey.sample.counts, ax)

    def tidy(self, exponentiate: bool = False, level: float | None = None) -> pd.DataFrame:
        """A tidy table of every term. With `exponentiate`, as odds, rate or hazard ratios."""
        table = self._effects.terms(
            self._reference_position, self.level if level is None else level
        )
        return self._as_ratios(table) if exponentiate else table

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_outcome(self)

    def _as_ratios(self, table: pd.DataFrame) -> pd.DataFrame:
        if not self._effects.prepared.distribution.ratio:
            raise InputError("exponentiate gives odds ratios, and this is a linear model.")
        return exponentiated(table)

    def _titled(
        self, table: pd.DataFrame, title: str, method: str = "", *, ratios: bool = False
    ) -> Estimates:
        """A table that follows from this fit, and so carries its warnings."""
        how = f"By the {METHODS[self.method].name} method. Standard errors: {self.se}."
        return Estimates.titled(
            self._as_ratios(table) if ratios else table,
            title,
            self.level,
            heading=self._effects.prepared.distribution.ratio if ratios else "estimate",
            methods=[*self._methods(), method],
            notes=[how, *self.notes[: self._alerts]],
        )

    def _joint_posterior(self) -> Floats:
        self._effects.prepared.survey.require_rows()
        study = self._effects.prepared.study
        estimation = _engine.Estimation(study, self.measurement._settings)
        return estimation.posterior(self._effects.parameters)[study.complete]

    def _ranks(self) -> Ranks:
        if not METHODS[self.method].models_items:
            raise InputError(
                f"The {METHODS[self.method].name} method has no joint model of items and outcome "
                "to check. Use method='joint', 'two_step' or 'bayes'."
            )
        return Ranks.of(self._effects, self.measurement._settings)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return outcome_table(self)

    def _plots(self) -> dict[str, Callable[[], Any]]:
        plots: dict[str, Callable[[], Any]] = {}
        if len(self._effects.labels) > 1:
            plots["Class effects"] = self.plot
        if self._effects.prepared.outcome.event_column and self._effects.prepared.survey.has_rows:
            plots["Adjusted survival by class"] = self.plot_survival
        if METHODS[self.method].models_items and self._effects.prepared.survey.has_rows:
            plots["Quantile residuals"] = self.plot_residuals
        return plots | ({"Traces of the chains": self.plot_trace} if self._effects.chains else {})

    def _methods(self) -> list[str]:
        return tell_outcome(self)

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

    def _dispersion(self, name: str, part: int) -> float | pd.Series | None:
        if self._effects.prepared.distribution.dispersion_name != name:
            return None
        values = self._effects.dispersions()[part]
        if len(values) > 1:
            return pd.Series(values, self.measurement._class_index, name=name)
        return float(values[0])
