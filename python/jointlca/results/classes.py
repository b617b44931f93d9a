"""What can be done with a fitted latent class model."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca import _engine
from jointlca.display.classes import profile_table, summarise_classes
from jointlca.display.document import Document, Readable, Table
from jointlca.display.narrative import tell_classes
from jointlca.errors import FitError, InputError
from jointlca.executors import using
from jointlca.options import Options
from jointlca.prepare.arguments import relabelled, whole_number
from jointlca.prepare.measurement import item_positions
from jointlca.prior import Prior
from jointlca.results.characteristics import Characteristics
from jointlca.results.class_estimates import ClassEstimates
from jointlca.results.class_notes import renamed
from jointlca.results.classification import Classification
from jointlca.results.membership import most_probable
from jointlca.results.nested import LikelihoodRatioTest, likelihood_ratio_test
from jointlca.results.pairs import LocalDependence, check_pairs
from jointlca.results.simulation import simulate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from jointlca.results.comparison import MethodComparison
    from jointlca.results.outcome import OutcomeModel

# Below this many people, the fit flatters its own posteriors (Elliott et al. 2020).
_SMALL_SAMPLE = 1000
_FOLDS = 10
#: By their names in a saved file.
_FROM_ROWS = {
    "entropy": "entropy",
    "design_effect": "design_effect",
    "association_effect": "_association_effect",
    "shares": "_shares",
    "pattern_fit": "_pattern_fit",
    "unanswered": "_unanswered",
    "against_independence": "_against_independence",
    "covariance": "_covariance",
}
_PAIR_REPLICATES = 999
MOST_LEVELS_PLOTTED = 400


@dataclass(frozen=True, eq=False, repr=False)
class LatentClassModel(ClassEstimates, Readable):
    """Latent classes, as `jointlca.fit` returns them."""

    def __post_init__(self) -> None:
        vars(self).update(
            {name: self._saved[key] for key, name in _FROM_ROWS.items() if key in self._saved}
        )

    def describe(self, columns: Iterable[Hashable], level: float = 0.95) -> Characteristics:
        """Means and proportions by class, corrected for classification error by BCH weights.

        The table is tidy, by (variable, level, class). `p_value` tests that the classes are alike.
        """
        from jointlca.describing import describe

        return describe(self, columns, level)

    def predict_proba(self, new: object = None) -> pd.DataFrame:
        """Class probabilities of new rows; NaN where a covariate or every answer is missing."""
        if new is None:
            return self.posterior
        rows, sample = self._survey.code_new(new)
        posterior = _engine.Model(sample, self._search.parameters, self._settings).posterior()
        return rows.spread(posterior, self._class_index)

    def predict(self, new: object = None) -> pd.Series:
        """The most probable class of each new row, or by default of each row of the data."""
        return most_probable(self.predict_proba(new))

    def rename(self, mapping: Mapping[Hashable, Hashable]) -> "LatentClassModel":
        """The same model with new class labels, which every later result then uses."""
        labels = relabelled(self.labels, mapping)
        return replace(self, labels=labels, notes=renamed(self.notes, self.labels, labels))

    def regress(
        self,
        formula: str,
        *,
        method: str = "auto",
        family: str | None = None,
        event: str | None = None,
        offset: str | None = None,
        membership: str | None = None,
        variance: str = "common",
        reference: Hashable | None = None,
        se: str | None = None,
        level: float = 0.95,
        replicates: int | None = None,
        imputations: int | None = None,
        prior: Prior | None = None,
        chains: int | None = None,
        draws: int | None = None,
        burn_in: int | None = None,
        thin: int | None = None,
        executor: Executor | None = None,
    ) -> "OutcomeModel":
        """Regress an outcome on the classes, allowing for the uncertainty in who is in which.

        Args:
            formula: Such as `"y ~ latent_class + bs(age, df=4) + sex"`, or with effects that
                differ by class, `"y ~ latent_class * treatment + age"`.
            method: `"joint"` and `"bayes"` fit classes and outcome together. `"bch"`, `"two_step"`
                and `"three_step"` keep the classes fixed and correct for classification error.
                `"modal"`, `"entropy"` and `"imputation"` do not, and are there for comparison.
                `"auto"` gives the joint fit unless it redefines the classes.
            family: `"gaussian"`, `"logistic"`, `"multinomial"`, `"poisson"`, `"negative_binomial"`,
                `"weibull"` or `"cox"`. By default logistic for a two-valued outcome, Cox if there
                is an `event`, Poisson if there is an `offset`, and otherwise gaussian.
            event: For a survival time: the column with 1 for an event and 0 if censored.
            offset: For a count: the log of the exposure, such as `"log(years)"`.
            membership: The covariates that predict class in the likelihood. By default those of
                the formula and of this model; `"1"` for none.
            variance: `"common"`, or `"class"` for a residual variance in each class.
            reference: The class that the others are compared with. By default the first.
            se: `"hessian"`, `"sandwich"` or `"bootstrap"`. By default the first, but the second
                for Poisson, and where `"auto"` finds the first too small for a joint fit.
            level: The coverage of the intervals.
            replicates: Of the bootstrap; by default 1,000.
            imputations: By default 1,000, pooled by Rubin's rules; 1 for single imputation.
            prior: For Bayes; by default `Prior()`.
            chains: By default 4.
            draws: How many each chain keeps; by default 1,500.
            burn_in: The sweeps dropped first; by default 300.
            thin: The sweeps per draw kept. Unless this or `draws` is given, a run that has not
                converged is repeated at up to 32 times the length.
            executor: A `concurrent.futures.Executor` or a Dask client for replicates or chains.

        Raises:
            InputError: The formula, its columns or an argument cannot be used.
            FitError: The method cannot estimate this model.
        """
        from jointlca.regression import regress

        options = Options(
            family=family,
            event=event,
            offset=offset,
            membership=membership,
            variance=variance,
            reference=reference,
            se=se,
            level=level,
            replicates=replicates,
            imputations=imputations,
            prior=prior,
            chains=chains,
            draws=draws,
            burn_in=burn_in,
            thin=thin,
            executor=executor,
        )
        return regress(self, formula, method, options)

    def compare_methods(
        self, formula: str, methods: Iterable[str] | None = None, **options: Any
    ) -> "MethodComparison":
        """Fit one formula by several methods, by default all, on the same rows and classes.

        `options` are those of `regress`, and each goes to the methods that it applies to.
        """
        from jointlca.comparing import compare_methods

        return compare_methods(self, formula, methods, options)

    def classification(self, cv: int | bool | None = None) -> Classification:
        """How well people can be assigned to the classes, and whether the 0.9 rule is met.

        Args:
            cv: The number of folds to cross-validate in; True for 10, and False for none. By
                default, 10 in samples of under 1,000 people.
        """
        design = self._survey.sample.design
        if cv is None:
            cv = self.n_obs < _SMALL_SAMPLE and self._is_own_fit and not design
        if cv and design:
            raise InputError("Folds of people would split a survey's clusters. Leave out cv.")
        folds = 0
        if cv:
            most = min(self.n_obs, 1000)
            folds = min(_FOLDS, most) if cv is True else whole_number("cv", cv, 2, most)
            self._require_own_fit()
        return Classification(folds, self._class_index, *self._core().classification(folds or 1))

    def local_dependence(
        self, bootstrap: int | bool = False, executor: Executor | None = None
    ) -> LocalDependence:
        """Check each pair of items for an association that the classes do not explain.

        The table has a `plot` method, and a `suggestion` to pass to `fit` as `dependent=`.

        Args:
            bootstrap: The number of samples to simulate and refit for `p_bootstrap`; True for 999.
            executor: A `concurrent.futures.Executor` or a Dask client to run the samples on.
        """
        self._require_own_fit()
        replicates = (
            _PAIR_REPLICATES
            if bootstrap is True
            else whole_number("bootstrap", bootstrap or 0, 0, 10**7)
        )
        with using(executor):
            return check_pairs(self, replicates)

    def lr_test(self, other: "LatentClassModel | None" = None) -> LikelihoodRatioTest:
        """The likelihood-ratio test against a model that nests this one, or that this one nests.

        By default, that is the model with no `dependent=` and no `constraints=`.
        """
        if other is not None and not isinstance(other, LatentClassModel):
            raise InputError(f"lr_test needs another fitted model, not a {type(other).__name__}.")
        layout = self._survey.measurement
        if other is None and layout.has_dependence == bool(layout.class_kinds):
            raise InputError(
                "Give lr_test a nested model, unless this one has just one of dependent= and "
                "constraints=."
            )
        self._require_own_fit()
        return likelihood_ratio_test(self, other or self._unrestricted)

    def simulate(self, n: int | None = None, seed: int = 0) -> pd.DataFrame:
        """Draw people from the model, by default as many as it was fitted to.

        The columns are the items, membership covariates resampled from the data, and `true_class`.
        """
        return simulate(self, self.n_obs if n is None else n, seed)

    def plot(self, ax: "Axes | None" = None, items: Iterable[Hashable] | None = None) -> "Axes":
        """The classes' profiles side by side, with intervals; of these items, or of all."""
        from jointlca.plots.profiles import profiles

        layout = self._survey.measurement
        if not layout.n_cells:
            return self.plot_means(ax)
        table = self.tidy().iloc[len(self.labels) : len(self.labels) * (1 + len(self.item_probs))]
        if items is not None:
            names = layout.names(item_positions(layout.codebook, items, "plot"))
            table = pd.concat([table[table.index.get_level_values(0) == name] for name in names])
        if len(table) > MOST_LEVELS_PLOTTED * len(self.labels):
            raise InputError(
                f"A plot holds at most {MOST_LEVELS_PLOTTED} levels. Choose some items=."
            )
        return profiles(table, self.shares, ax)

    def plot_means(self, ax: "Axes | None" = None) -> "Axes":
        """The classes' means of the continuous indicators, standardised, with intervals."""
        from jointlca.plots.profiles import standardised_means

        return standardised_means(
            self._normals.standardised(self._items_covariance, self._design_df), ax
        )

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_classes(self)

    def _require_own_fit(self) -> None:
        if not self._is_own_fit:
            raise InputError(
                "These classes already depend on an outcome, or on other waves. Use the model "
                "from fit."
            )

    def _require_regressable(self) -> None:
        if self._given_items is None:
            self._require_own_fit()
        self._survey.require_rows()
        self._require_errors_possible()
        if not self.converged:
            raise FitError("The classes have not converged. Fit them again with a larger max_iter.")

    def _from_rows(self) -> dict[str, Any]:
        """What summaries and tables need the rows for."""
        has_errors = self._errors_are_cheap or "_covariance" in vars(self)
        return {
            key: getattr(self, name)
            for key, name in _FROM_ROWS.items()
            if (has_errors or name not in ("_covariance", "design_effect"))
            and (self._survey.has_rows or name in vars(self))
        }

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return profile_table(self, with_errors=True), self.tidy()

    def _plots(self) -> dict[str, Callable[[], Any]]:
        plots: dict[str, Callable[[], Any]] = {}
        if 0 < len(self.item_probs) <= MOST_LEVELS_PLOTTED:
            plots["Class profiles"] = self.plot
        return plots | (
            {"Class means": self.plot_means} if self._survey.measurement.continuous else {}
        )

    def _methods(self) -> list[str]:
        return tell_classes(self)

    @cached_property
    def _unrestricted(self) -> "LatentClassModel":
        from jointlca.fitting import refitted

        return refitted(self, None, None)

    @cached_property
    def _against_independence(self) -> LikelihoodRatioTest | None:
        layout = self._survey.measurement
        # A second latent variable need not contain the model without it.
        if (
            self._survey.sample.design
            or not layout.has_dependence
            or any(each.piece.kind != "Loglinear" for each in layout.restrictions)
        ):
            return None
        try:
            return self.lr_test()
        except (FitError, InputError):
            return None
