"""A fitted latent transition model."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import BLOCK_ROWS, ChainParameters, Covariance, Floats, Mask, Settings, Starts
from jointlca.display.document import Document, Readable, Table
from jointlca.display.narrative import tell_transitions
from jointlca.display.transitions import summarise_transitions, transition_table
from jointlca.errors import InputError
from jointlca.prepare.arguments import relabelled
from jointlca.prepare.covariates import Covariates
from jointlca.prepare.panel import PreparedPanel
from jointlca.results.classes import MOST_LEVELS_PLOTTED
from jointlca.results.coefficients import Coefficients
from jointlca.results.criteria import Criteria
from jointlca.results.estimates import on_boundary, probability_table, standard_errors, undetermined
from jointlca.results.membership import log_odds_table
from jointlca.results.nested import LikelihoodRatioTest, chi_square_test, transitions_ratio_test

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from jointlca.results.outcome import OutcomeModel


@dataclass(frozen=True, eq=False, repr=False)
class TransitionModel(Readable, Criteria):
    """Classes over time, as `jointlca.fit_transitions` returns them."""

    #: The class labels, in order.
    labels: tuple[Hashable, ...]
    #: Every warning that the fit gave.
    notes: tuple[str, ...]
    _prepared: PreparedPanel
    _parameters: ChainParameters
    _search: Starts
    _settings: Settings
    #: In the order of the core's `chain_estimates`.
    _estimates: Floats
    _covariance: Covariance
    #: Shares of everyone, by step, class left and class entered.
    _flows: Floats
    #: For each set of item probabilities: the items that nobody answered in its wave.
    _unasked: Mask
    #: If the items are free: the log-likelihood and parameter count with them equal.
    _invariant_fit: tuple[float, int] | None = None

    @property
    def loglik(self) -> float:
        """The log-likelihood of all waves' answers, given any covariates."""
        return self._search.loglik

    @property
    def converged(self) -> bool:
        """Whether the best start reached a maximum."""
        return self._search.converged

    @property
    def identified(self) -> bool:
        """Whether the data determine the shares and the transition probabilities."""
        flat = undetermined(self._covariance.flat)
        return not any(flat[part][: len(self.labels)].any() for part in self._logit_parts)

    @property
    def n_obs(self) -> int:
        """The number of people used, which is BIC's n."""
        return self._prepared.people

    @property
    def left_out(self) -> dict[str, int]:
        """How many people were left out, by reason."""
        return dict(self._prepared.left_out)

    @property
    def n_params(self) -> int:
        """The number of parameters, those at 0 or 1 included."""
        values, classes = self._parameters, len(self.labels)
        items = len(values.item_probs) * self._prepared.survey.measurement.n_params
        return (
            items
            - classes
            * int((self._unasked @ (np.array(self._prepared.survey.codebook.sizes) - 1)).sum())
            + (classes - 1) * sum(map(len, (values.initial, *values.moves)))
        )

    @property
    def starts(self) -> pd.DataFrame:
        """A row per start: `loglik`, `iterations`, `converged` and `reached_best`."""
        return self._search.table()

    @property
    def waves(self) -> pd.Index:
        """The values of the time column, in order."""
        return self._prepared.grid.waves

    @property
    def stationary(self) -> bool:
        """Whether one transition matrix serves every step."""
        return len(self._parameters.moves) == len(self.labels)

    @property
    def invariant(self) -> bool:
        """Whether the item probabilities are the same in every wave."""
        return len(self._parameters.item_probs) == 1

    @property
    def initial(self) -> pd.Series:
        """The share of people in each class in the first wave."""
        return self._initial(self._estimates).rename("share")

    @property
    def initial_se(self) -> pd.Series:
        """The standard errors of `initial`."""
        return self._initial(self._errors).rename("se")

    @property
    def transition(self) -> pd.DataFrame:
        """The probability of going from each class (rows) to each, averaged over any covariates.

        Unless the model is stationary, the rows are by the wave left and then the class.
        """
        return self._transition(self._estimates)

    @property
    def transition_se(self) -> pd.DataFrame:
        """The standard errors of `transition`; NaN on a boundary."""
        return self._transition(self._errors)

    @property
    def item_probs(self) -> pd.DataFrame:
        """By (item, level), with a column per class; and first by wave, unless invariant."""
        return self._item_probs(self._estimates)

    @property
    def item_probs_se(self) -> pd.DataFrame:
        """The standard errors of `item_probs`; NaN on a boundary."""
        return self._item_probs(self._errors)

    @property
    def prevalence(self) -> pd.DataFrame:
        """The share in each class by wave: the mean posterior, people who were not there included.

        It follows the data, so it departs from `initial` and `transition` where they fit badly.
        """
        shares = np.vstack([self._flows[0].sum(axis=1), self._flows.sum(axis=1)])
        return pd.DataFrame(shares, self.waves, self._class_index)

    @property
    def membership(self) -> pd.DataFrame:
        """A tidy table of the log odds of starting in each class against the first."""
        return self._log_odds(self._logit_parts[0], self._prepared.initial, self._class_index, 0)

    @property
    def transition_effects(self) -> pd.DataFrame:
        """A tidy table of the log odds of each move against staying, by (from, to, term)."""
        targets, classes = self._class_index.rename("to"), len(self.labels)
        tables = [
            self._log_odds(part, self._prepared.moves, targets, at % classes)
            for at, part in enumerate(self._logit_parts[1:])
        ]
        return pd.concat(tables, keys=list(self._origins), names=list(self._origins.names))

    @property
    def posterior(self) -> pd.DataFrame:
        """Each row's class probabilities given all its person's waves, on the data's index."""
        prepared, grid = self._prepared, self._prepared.grid
        prepared.survey.require_rows()
        found = _engine.Chain(prepared.panel, self._settings).smoothed(self._parameters)[0]
        rows = grid.wave * (prepared.people + -prepared.people % BLOCK_ROWS) + grid.person
        known = np.c_[(grid.person >= 0) & (grid.wave >= 0)]
        values = np.where(known, found.take(rows, axis=0, mode="clip"), np.nan)
        return pd.DataFrame(values, prepared.survey.frame.index, self._class_index)

    def tidy(self, level: float = 0.95) -> pd.DataFrame:
        """A tidy table of the transition probabilities, by (from, to)."""
        origins, classes = self._origins.to_frame(index=False), pd.DataFrame({"to": self.labels})
        index = pd.MultiIndex.from_frame(origins.merge(classes, how="cross"))
        return probability_table(
            np.ravel(self.transition), np.ravel(self.transition_se), index, level, np.inf
        )

    def invariance_test(self) -> LikelihoodRatioTest:
        """The likelihood-ratio test that the item probabilities are the same in every wave."""
        from jointlca.transitions import with_free_items

        if self._invariant_fit is None:
            self._prepared.survey.require_rows()
            return with_free_items(self).invariance_test()
        loglik, size = self._invariant_fit
        return chi_square_test(self.loglik - loglik, self.n_params - size, converged=self.converged)

    def lr_test(self, other: "TransitionModel") -> LikelihoodRatioTest:
        """The likelihood-ratio test against a model of the same data that is nested with this."""
        return transitions_ratio_test(self, other)

    def regress(
        self, formula: str, *, wave: Hashable, outcome_wave: Hashable | None = None, **options: Any
    ) -> "OutcomeModel":
        """Regress an outcome on the class in one wave, keeping this model's classes fixed.

        A column with one value for each person is taken from whichever rows have it.

        Args:
            formula: As for `LatentClassModel.regress`.
            wave: The value of the time column whose class is the predictor. Covariates that change
                over time are taken from it.
            outcome_wave: The one wave to take the outcome from, as one that changes needs.
            options: Those of `LatentClassModel.regress`.
        """
        from jointlca.waves import regress_on_wave

        return regress_on_wave(self, formula, wave, outcome_wave, options)

    def rename(self, mapping: Mapping[Hashable, Hashable]) -> "TransitionModel":
        """The same model with new class labels, which every later result then uses."""
        return replace(self, labels=relabelled(self.labels, mapping))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The flows of people between the classes, from wave to wave."""
        from jointlca.plots.flows import alluvial

        return alluvial(self.prevalence, self._flows, ax)

    def plot_profiles(self, ax: "Axes | None" = None) -> "Axes":
        """The classes' item probabilities and shares in the first wave, with intervals."""
        from jointlca.plots.profiles import profiles

        index = self._prepared.survey.codebook.index()
        keys = pd.MultiIndex.from_tuples([(*key, k) for key in index for k in self.labels])
        probs, errors = (
            np.ravel(each.iloc[: len(index)]) for each in (self.item_probs, self.item_probs_se)
        )
        return profiles(probability_table(probs, errors, keys, 0.95, np.inf), self.initial, ax)

    def summary(self) -> Document:
        """What `print` shows."""
        return summarise_transitions(self)

    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        return transition_table(self), self.tidy()

    def _plots(self) -> dict[str, Callable[[], Any]]:
        fits = len(self._parameters.item_probs[0]) <= MOST_LEVELS_PLOTTED
        profiles = {"Class profiles in the first wave": self.plot_profiles} if fits else {}
        return {**profiles, "Flows between the classes": self.plot}

    def _methods(self) -> list[str]:
        return tell_transitions(self)

    @property
    def _class_index(self) -> pd.Index:
        return pd.Index(self.labels, name="class")

    @property
    def _origins(self) -> pd.Index:
        classes = self._class_index.rename("from")
        return (
            classes if self.stationary else pd.MultiIndex.from_product([self.waves[:-1], classes])
        )

    @cached_property
    def _logit_parts(self) -> list[slice]:
        """Where the first class and each move have their shares, and then their coefficients."""
        values, classes = self._parameters, len(self.labels)
        sizes = (classes + (classes - 1) * len(each) for each in (values.initial, *values.moves))
        return [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]

    def _items_part(self, wave: int) -> slice:
        size = self._parameters.item_probs[0].size
        first = self._logit_parts[-1].stop + (0 if self.invariant else wave * size)
        return slice(first, first + size)

    @cached_property
    def _errors(self) -> Floats:
        """Only those of probabilities are meaningful."""
        return np.where(
            on_boundary(self._estimates, self.n_obs), np.nan, standard_errors(self._covariance)
        )

    def _initial(self, values: Floats) -> pd.Series:
        return pd.Series(values[: len(self.labels)], self._class_index, copy=True)

    def _transition(self, values: Floats) -> pd.DataFrame:
        rows = [values[part][: len(self.labels)] for part in self._logit_parts[1:]]
        return pd.DataFrame(rows, self._origins, self._class_index.rename("to"))

    def _item_probs(self, values: Floats) -> pd.DataFrame:
        index, tables = self._prepared.survey.codebook.index(), []
        for wave in range(len(self._parameters.item_probs)):
            own = values[self._items_part(wave)].reshape(len(self.labels), -1).T
            unasked = self._unasked[wave].repeat(self._prepared.survey.codebook.sizes)
            tables.append(
                pd.DataFrame(np.where(np.c_[unasked], np.nan, own), index, self._class_index)
            )
        return tables[0] if self.invariant else pd.concat(tables, keys=self.waves)

    def _log_odds(
        self, part: slice, covariates: Covariates, classes: pd.Index, reference: int
    ) -> pd.DataFrame:
        if len(classes) == 1:
            raise InputError("A model with one class has no odds.")
        # Any intercepts for unknown covariates come last in each class, and are not shown.
        every = np.arange(part.start + len(classes), part.stop).reshape(len(classes) - 1, -1)
        own, whole = every[:, : len(covariates.names)].ravel(), self._covariance
        coefs = Coefficients(
            self._estimates[own], Covariance(whole.matrix[np.ix_(own, own)], whole.flat[own])
        )
        return log_odds_table(coefs, covariates, classes, reference, 0.95)
