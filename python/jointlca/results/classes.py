"""A fitted latent class model."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import (
    MAX_PARAMETERS_WITH_ERRORS,
    Covariance,
    Floats,
    Search,
    Settings,
)
from jointlca.display.classes import profile_table, summarise_classes
from jointlca.display.document import Document, Readable, Table, class_name
from jointlca.display.narrative import tell_classes
from jointlca.errors import FitError, InputError
from jointlca.executors import using
from jointlca.options import Options
from jointlca.prepare.arguments import class_position, relabelled, seed_number, whole_number
from jointlca.prepare.measurement import item_positions
from jointlca.prepare.survey import Survey
from jointlca.prior import Prior
from jointlca.results.classification import Classification
from jointlca.results.coefficients import Coefficients
from jointlca.results.continuous import ContinuousEstimates
from jointlca.results.criteria import Criteria
from jointlca.results.estimates import (
    exponentiated,
    probability_table,
    standard_errors,
    undetermined,
)
from jointlca.results.items import ItemEstimates
from jointlca.results.membership import log_odds_table, most_probable
from jointlca.results.nested import LikelihoodRatioTest, likelihood_ratio_test
from jointlca.results.pairs import LocalDependence, check_pairs
from jointlca.results.tables import Characteristics, Estimates

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from jointlca.results.comparison import MethodComparison
    from jointlca.results.outcome import OutcomeModel

# Past this many parameters, standard errors are computed only when asked for by name.
_MOST_CHEAP_PARAMETERS = 1500
# Below this many people, the fit flatters its own posteriors (Elliott et al. 2020).
_SMALL_SAMPLE = 1000
_FOLDS = 10
#: By their names in a saved file.
_FROM_ROWS = {
    "entropy": "entropy",
    "shares": "_shares",
    "pattern_fit": "_pattern_fit",
    "unanswered": "_unanswered",
    "against_independence": "_against_independence",
    "covariance": "_covariance",
}
_PAIR_REPLICATES = 999
_MOST_PLOTTED = 400


@dataclass(frozen=True, eq=False, repr=False)
class LatentClassModel(Readable, Criteria):
    """Latent classes, as `jointlca.fit` returns them. Anything costly is computed on first use."""

    #: The class labels, in order.
    labels: tuple[Hashable, ...]
    #: Every warning that the fit gave.
    notes: tuple[str, ...]
    _survey: Survey
    _search: Search
    _settings: Settings
    #: Set if these are the classes of a joint fit, whose likelihood gives their errors.
    _joint_covariance: Covariance | None = None
    #: Set if they come from posterior draws.
    _mean_shares: Floats | None = None
    #: From a file: the values of `_from_rows`, which the rows may no longer be there to give.
    _saved: Mapping[str, Any] = field(default_factory=dict)
    #: Set if the item probabilities are those of a transition model: their covariance.
    _given_items: Floats | None = None

    def __post_init__(self) -> None:
        vars(self).update(
            {name: self._saved[key] for key, name in _FROM_ROWS.items() if key in self._saved}
        )

    @property
    def loglik(self) -> float:
        """The log-likelihood of the items, given any membership covariates."""
        return self._search.loglik

    @property
    def converged(self) -> bool:
        """Whether the best start reached a maximum."""
        return self._search.converged

    @property
    def n_obs(self) -> int:
        """The number of people used."""
        return self._survey.sample.people

    @property
    def left_out(self) -> dict[str, int]:
        """How many rows were left out, by reason."""
        return dict(self._survey.rows.left_out)

    @property
    def missing_answers(self) -> pd.Series:
        """How many of the people used left each item unanswered."""
        items = pd.Index(self._survey.indicators, name="item", tupleize_cols=False)
        return pd.Series(self._unanswered, items, name="missing", copy=True)

    @property
    def n_params(self) -> int:
        """The number of parameters. Those at 0 or 1 count, and those that `Ordered` ties do not."""
        columns = len(self._survey.membership.names)
        return (
            self._survey.measurement.n_params - self._items.ties + (len(self.labels) - 1) * columns
        )

    @property
    def df(self) -> int | None:
        """The possible answer patterns, less 1, less `n_params`; None if any is continuous."""
        if self._survey.measurement.continuous:
            return None
        return math.prod(self._survey.codebook.sizes) - 1 - self.n_params

    @property
    def g2(self) -> float:
        """The likelihood-ratio statistic, among people who answered every item."""
        return self._pattern_fit[0]

    @property
    def x2(self) -> float:
        """Pearson's statistic, among people who answered every item."""
        return self._pattern_fit[1]

    @property
    def icl(self) -> float:
        """BIC plus twice the posteriors' total entropy, which favours well-separated classes."""
        return self._with_entropy(self.entropy, len(self.labels))

    @cached_property
    def entropy(self) -> float:
        """Relative entropy: 1 when every class is certain, as it is with one class."""
        if len(self.labels) == 1:
            return 1.0
        most = self._survey.sample.counts.sum() * math.log(len(self.labels))
        return float(1 - self._core().total_entropy() / most)

    @property
    def starts(self) -> pd.DataFrame:
        """A row per start: `loglik`, `iterations`, `converged` and `reached_best`."""
        return self._search.table()

    @property
    def shares(self) -> pd.Series:
        """The share of people in each class."""
        return pd.Series(self._shares, index=self._class_index, name="share", copy=True)

    @property
    def shares_se(self) -> pd.Series:
        """The standard errors of `shares`."""
        errors = standard_errors(self._covariance.part(slice(len(self.labels))))
        return pd.Series(errors, index=self._class_index, name="se")

    @property
    def item_probs(self) -> pd.DataFrame:
        """The probability of each level of each item, with a column per class."""
        return self._by_level(self._items.probs)

    @property
    def item_probs_se(self) -> pd.DataFrame:
        """The standard errors of `item_probs`; NaN where fixed, on a boundary or not identified."""
        return self._by_level(self._items.errors(self._items_covariance))

    @property
    def means(self) -> pd.DataFrame:
        """The mean of each continuous indicator, with a column per class."""
        return self._normals.means

    @property
    def means_se(self) -> pd.DataFrame:
        """The standard errors of `means`."""
        return self._normals.errors(self._items_covariance)[0]

    @property
    def sds(self) -> pd.DataFrame:
        """The standard deviation of each continuous indicator, with a column per class."""
        return self._normals.sds

    @property
    def sds_se(self) -> pd.DataFrame:
        """The standard errors of `sds`."""
        return self._normals.errors(self._items_covariance)[1]

    @property
    def dependence(self) -> pd.DataFrame:
        """A tidy table of the parameters of `dependent=`, by (items, parameter, class)."""
        if not self._survey.measurement.has_dependence:
            raise InputError("This model has no dependent items. See local_dependence().")
        return self._items.dependence(self._items_covariance, self.labels, 0.95, self._design_df)

    @property
    def identified(self) -> bool:
        """Whether the data determine every share and item probability."""
        shares = undetermined(self._covariance.flat[: len(self.labels)])
        return not (shares.any() or self._items.unidentified(self._items_covariance))

    @property
    def membership(self) -> pd.DataFrame:
        """A tidy table of the log odds of each class against the first, by (class, term)."""
        return self._membership_table(0, 0.95)

    def membership_odds(self, reference: Hashable | None = None, level: float = 0.95) -> Estimates:
        """Odds ratios for being in each class and not in `reference`, by (class, term)."""
        if not self._survey.membership.terms or len(self.labels) == 1:
            raise InputError("No covariate predicts these classes. Give fit membership=.")
        position = class_position(self.labels, reference)
        table = self._membership_table(position, level).drop("Intercept", level="term")
        title = f"Odds of each class against {class_name(self.labels[position])}"
        return Estimates.titled(exponentiated(table), title, level, heading="odds ratio")

    def describe(self, columns: Iterable[Hashable], level: float = 0.95) -> Characteristics:
        """Means and proportions by class, corrected for classification error by BCH weights.

        The table is tidy, by (variable, level, class). `p_value` tests that the classes are alike.
        """
        from jointlca.describing import describe

        return describe(self, columns, level)

    @property
    def posterior(self) -> pd.DataFrame:
        """Each row's class probabilities, on the data's index; NaN in rows left out."""
        return self._survey.rows.spread(self._posterior, self._class_index)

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

    def tidy(self, level: float = 0.95) -> pd.DataFrame:
        """A tidy table of shares, item probabilities, means and SDs, by (item, level, class)."""
        probs, errors = self.item_probs, self.item_probs_se
        rows = [("share", ""), *probs.index]
        index = pd.MultiIndex.from_tuples(
            [(*row, label) for row in rows for label in self.labels],
            names=["item", "level", "class"],
        )
        estimates, df = np.append(self._shares, probs), self._design_df
        table = probability_table(estimates, np.append(self.shares_se, errors), index, level, df)
        if not self._survey.measurement.continuous:
            return table
        return pd.concat([table, self._normals.tidy(self._items_covariance, level, df)])

    def rename(self, mapping: Mapping[Hashable, Hashable]) -> "LatentClassModel":
        """The same model with new class labels, which every later result then uses."""
        return replace(self, labels=relabelled(self.labels, mapping))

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
                is an `event`, and otherwise gaussian.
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
                "Give lr_test a nested model, unless this one has just one of "
                "dependent= and constraints=."
            )
        self._require_own_fit()
        return likelihood_ratio_test(self, other or self._unrestricted)

    def simulate(self, n: int | None = None, seed: int = 0) -> pd.DataFrame:
        """Draw people from the model, by default as many as it was fitted to.

        The columns are the items, membership covariates resampled from the data, and `true_class`.
        """
        survey = self._survey
        people = self.n_obs if n is None else whole_number("n", n, 1, 10**8)
        if "true_class" in survey.codebook.levels:
            raise InputError(
                "An item is named 'true_class', which simulate needs for the class. Rename it."
            )
        if survey.membership.terms:
            survey.require_rows()
        core = _engine.Model(survey.sample, self._search.parameters, self._settings)
        rows, classes, codes, readings = core.simulate(people, seed_number(seed))
        order = np.random.default_rng(seed).permutation(people)
        covariates = survey.frame[survey.membership.terms.variables(survey.frame.columns)]
        drawn = covariates.iloc[survey.rows.used[rows]].reset_index(drop=True)
        if units := survey.measurement.continuous:
            drawn = pd.DataFrame(
                units.centres + units.scales * readings, columns=pd.Index(units.names)
            ).join(drawn)
        table = pd.concat([survey.codebook.decode(codes), drawn], axis=1).assign(
            true_class=self._class_index[classes]
        )
        return table.iloc[order].reset_index(drop=True)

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
        if len(table) > _MOST_PLOTTED * len(self.labels):
            raise InputError(f"A plot holds at most {_MOST_PLOTTED} levels. Choose some items=.")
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

    @property
    def _is_own_fit(self) -> bool:
        return self._joint_covariance is None and self._given_items is None

    def _require_own_fit(self) -> None:
        if not self._is_own_fit:
            raise InputError(
                "These classes already depend on an outcome, or on other waves. "
                "Use the model from fit."
            )

    def _require_regressable(self) -> None:
        if self._given_items is None:
            self._require_own_fit()
        self._survey.require_rows()
        self._require_errors_possible()
        if not self.converged:
            raise FitError("The classes have not converged. Fit them again with a larger max_iter.")

    @property
    def _errors_are_cheap(self) -> bool:
        return self.n_params <= _MOST_CHEAP_PARAMETERS

    def _require_errors_possible(self) -> None:
        if self.n_params > MAX_PARAMETERS_WITH_ERRORS:
            raise InputError(
                f"The model has {self.n_params:,} parameters, and the limit for standard "
                f"errors and regress is "
                f"{MAX_PARAMETERS_WITH_ERRORS:,}."
            )

    def _from_rows(self) -> dict[str, Any]:
        """What summaries and tables need the rows for."""
        has_errors = self._errors_are_cheap or "_covariance" in vars(self)
        return {
            key: getattr(self, name)
            for key, name in _FROM_ROWS.items()
            if has_errors or name != "_covariance"
        }

    def _core(self) -> _engine.Model:
        self._survey.require_rows()
        return _engine.Model(self._survey.sample, self._search.parameters, self._settings)

    def _by_level(self, values: Floats) -> pd.DataFrame:
        return pd.DataFrame(values, self._survey.codebook.index(), self._class_index, copy=True)

    def _membership_table(self, reference: int, level: float) -> pd.DataFrame:
        classes, covariates = len(self.labels), self._survey.membership
        values = self._search.parameters.membership[:, 1:].T.ravel()
        coefs = Coefficients(values, self._covariance.part(slice(classes, classes + len(values))))
        coefs = coefs.under(self._survey.sample.design)
        return log_odds_table(coefs, covariates, self._class_index, reference, level)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return profile_table(self, with_errors=True), self.tidy()

    def _plots(self) -> dict[str, Callable[[], Any]]:
        plots: dict[str, Callable[[], Any]] = {}
        if 0 < len(self.item_probs) <= _MOST_PLOTTED:
            plots["Class profiles"] = self.plot
        return plots | (
            {"Class means": self.plot_means} if self._survey.measurement.continuous else {}
        )

    def _methods(self) -> list[str]:
        return tell_classes(self)

    @property
    def _design_df(self) -> float:
        return self._survey.sample.design.df if self._survey.sample.design else np.inf

    @property
    def _class_index(self) -> pd.Index:
        return pd.Index(self.labels, name="class")

    @cached_property
    def _items(self) -> ItemEstimates:
        return ItemEstimates(
            self._survey.measurement, self._search.parameters.reported_items, self.n_obs
        )

    @property
    def _normals(self) -> ContinuousEstimates:
        if not (units := self._survey.measurement.continuous):
            raise InputError("This model has no continuous indicators. Give fit continuous=.")
        return ContinuousEstimates(units, self._class_index, self._items.values)

    @property
    def _items_covariance(self) -> Covariance:
        return self._covariance.part(slice(-len(self._items.values), None))

    @cached_property
    def _unrestricted(self) -> "LatentClassModel":
        from jointlca.fitting import refitted

        return refitted(self, None, None)

    @cached_property
    def _shares(self) -> Floats:
        return self._core().shares() if self._mean_shares is None else self._mean_shares

    @cached_property
    def _unanswered(self) -> list[int]:
        sample = self._survey.sample
        return [int(sample.heads[~given].sum()) for given in sample.answered().T]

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

    @cached_property
    def _posterior(self) -> Floats:
        return self._core().posterior()

    @cached_property
    def _pattern_fit(self) -> tuple[float, float, float]:
        if self._survey.measurement.continuous:
            return np.nan, np.nan, 0
        return self._core().pattern_fit()

    @cached_property
    def _covariance(self) -> Covariance:
        self._require_errors_possible()
        return self._joint_covariance or self._core().covariance()
