"""What can be done with a fitted outcome regression."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca.display.document import Document, Readable, Table, class_name
from jointlca.display.narrative import in_words, tell_outcome
from jointlca.display.outcome import outcome_table, summarise_outcome
from jointlca.errors import InputError
from jointlca.methods import METHODS
from jointlca.prepare.arguments import choice, class_position
from jointlca.prepare.formulas import CLASS_TERM
from jointlca.prepare.values import as_list
from jointlca.results.chains import to_arviz
from jointlca.results.coefficients import WaldTest
from jointlca.results.estimates import holm
from jointlca.results.margins import adjusted_means, pairwise
from jointlca.results.outcome_estimates import OutcomeEstimates
from jointlca.results.predictions import predict, survival
from jointlca.results.residuals import Ranks
from jointlca.results.tables import Checks, Estimates

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False, repr=False)
class OutcomeModel(OutcomeEstimates, Readable):
    """Class effects on an outcome, as `LatentClassModel.regress` returns them."""

    @property
    def residuals(self) -> pd.Series:
        """Each row's quantile residual, given its answers and covariates, on the data's index.

        Under the model they are standard normal. Those of a discrete outcome are randomised.
        """
        values = self._ranks().residuals(self.measurement._settings.seed)
        return self._rows.spread(values[:, None], pd.Index(["residual"]))["residual"]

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

    def pairwise(
        self,
        exponentiate: bool = False,
        adjust: str | None = None,
        at: Mapping[str, Hashable] | None = None,
    ) -> Estimates:
        """A tidy table of every pair of classes, by (class, reference).

        Args:
            exponentiate: Whether to give ratios.
            adjust: `"holm"` adjusts the p-values for the number of pairs.
            at: Under an interaction, where to compare the classes, such as `{"sex": "Male"}`.
                Other covariates are averaged over.
        """
        table, method = pairwise(self._effects, self.level, at), ""
        if adjust is not None:
            choice("adjust", adjust, ["holm"])
            table["p_value"] = holm(table["p_value"].to_numpy())
            method = "P-values for pairs of classes were adjusted by Holm's method."
        where = ", averaged over the covariates" * bool(self._effects.prepared.study.varying)
        if at:
            where = f", where {in_words(f'{name} = {value}' for name, value in at.items())}"
        title = f"Pairs of classes{where}: {self.formula}"
        return self._titled(table, title, method, ratios=exponentiate)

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
            f"Adjusted {prepared.distribution.mean_name} of {prepared.outcome.described} by "
            f"class, and against {class_name(self._effects.labels[position])}",
            f"Adjusted values were standardised to the sample's covariates, taken {covariates}, "
            "with intervals by the delta method.",
        )

    def survival(self, times: object = None) -> pd.DataFrame:
        """The share without the event at these times, if everyone were in each class.

        By default, at 200 times up to the longest follow-up.
        """
        return survival(self._effects, times)

    def check(self) -> Checks:
        """Test the outcomes against their predictive distributions under the fitted model.

        The rows cover the tails, the classes, each item, each numeric covariate and any
        hazards' staying in proportion. A small p-value for an item says
        that it tells more about the outcome than the classes carry.
        """
        return Checks._titled(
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
        return trace(draws[chosen], self.diagnostics, ax)

    def plot_survival(self, ax: "Axes | None" = None) -> "Axes":
        """The curves of `survival`."""
        from jointlca.plots.survival import curves

        return curves(self.survival(), ax, in_steps=self.family == "cox")

    def plot_residuals(self, ax: "Axes | None" = None) -> "Axes":
        """A normal quantile plot of `residuals`."""
        from jointlca.plots.residuals import quantile_plot

        residuals = self.residuals.iloc[self._rows.used]
        return quantile_plot(residuals, self._effects.prepared.survey.sample.counts, ax)

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_outcome(self)

    def _titled(
        self, table: pd.DataFrame, title: str, method: str = "", *, ratios: bool = False
    ) -> Estimates:
        """A table that follows from this fit, and so carries its warnings."""
        how = f"By the {METHODS[self.method].name} method. Standard errors: {self.se}."
        return Estimates._titled(
            self._as_ratios(table) if ratios else table,
            title,
            self.level,
            heading=self._effects.prepared.distribution.ratio if ratios else "estimate",
            methods=[*self._methods(), method],
            notes=[how, *self.notes[: self._alerts]],
        )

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
