"""The numbers that describe fitted classes."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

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
from jointlca.display.document import class_name
from jointlca.errors import InputError
from jointlca.prepare.arguments import class_position
from jointlca.prepare.survey import Survey
from jointlca.results.coefficients import Coefficients
from jointlca.results.continuous import ContinuousEstimates
from jointlca.results.criteria import Criteria
from jointlca.results.design_effect import association_design_effect
from jointlca.results.estimates import (
    exponentiated,
    probability_table,
    standard_errors,
    undetermined,
)
from jointlca.results.items import ItemEstimates
from jointlca.results.membership import log_odds_table
from jointlca.results.restricted import possible_patterns
from jointlca.results.tables import Estimates

# Past this many parameters, standard errors are computed only when asked for by name.
_MOST_CHEAP_PARAMETERS = 1500


@dataclass(frozen=True, eq=False, repr=False)
class ClassEstimates(Criteria):
    """The estimates and fit statistics of `LatentClassModel`. Anything costly waits until used."""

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
        """Of `g2` and `x2`; None if any indicator is continuous.

        It is the possible answer patterns, less 1, less the parameters of their table, in which
        the shares stand for any membership covariates.
        """
        layout = self._survey.measurement
        if layout.continuous:
            return None
        parameters = layout.n_params - self._items.ties + len(self.labels) - 1
        return max(possible_patterns(layout) - 1 - parameters, 0)

    @property
    def g2(self) -> float:
        """The likelihood-ratio statistic, among people who answered every item."""
        return float(np.maximum(self._pattern_fit[0], 0))  # a perfect fit can round below 0

    @property
    def x2(self) -> float:
        """Pearson's statistic, among people who answered every item."""
        return float(np.maximum(self._pattern_fit[1], 0))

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

    @cached_property
    def design_effect(self) -> float:
        """How many times a survey design multiplies the estimates' variances, on average."""
        return self._core().design_effect() if self._survey.sample.design else 1.0

    @property
    def design_bic(self) -> float:
        """BIC that allows for a survey design, to compare any models of the same rows and items."""
        return self._bic_under(self._association_effect)

    @property
    def starts(self) -> pd.DataFrame:
        """A row per start: `loglik`, `iterations`, `converged` and `reached_best`.

        The classes of a joint fit or of one wave climb once from those given, so they have one row.
        """
        if self._is_own_fit:
            return self._search.table()
        climb = {"loglik": self.loglik, "iterations": np.nan, "converged": self.converged}
        return pd.DataFrame(climb | {"reached_best": True}, pd.RangeIndex(1, 2, name="start"))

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
        return Estimates._titled(exponentiated(table), title, level, heading="odds ratio")

    @property
    def posterior(self) -> pd.DataFrame:
        """Each row's class probabilities, on the data's index; NaN in rows left out."""
        return self._survey.rows.spread(self._posterior, self._class_index)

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

    @property
    def _is_own_fit(self) -> bool:
        return self._joint_covariance is None and self._given_items is None

    @property
    def _errors_are_cheap(self) -> bool:
        return self.n_params <= _MOST_CHEAP_PARAMETERS

    def _require_errors_possible(self) -> None:
        if self.n_params > MAX_PARAMETERS_WITH_ERRORS:
            raise InputError(
                f"The model has {self.n_params:,} parameters, and the limit for standard errors "
                f"and regress is {MAX_PARAMETERS_WITH_ERRORS:,}."
            )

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
    def _shares(self) -> Floats:
        return self._core().shares() if self._mean_shares is None else self._mean_shares

    @cached_property
    def _association_effect(self) -> float:
        if not self._survey.sample.design:
            return 1.0
        self._survey.require_rows()
        return association_design_effect(self._survey)

    @cached_property
    def _unanswered(self) -> list[int]:
        sample = self._survey.sample
        return [int(sample.heads[~given].sum()) for given in sample.answered().T]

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
