"""A fitted latent transition model."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from jointlca.data.arrays import Blocks, Design, Floats, Mask, Positions, Starts
from jointlca.data.blocks import Report
from jointlca.data.covariates import Covariates
from jointlca.data.factors import in_wave, transition_names
from jointlca.data.panel import PreparedPanel
from jointlca.errors import InputError
from jointlca.results.coefficients import Coefficients
from jointlca.results.criteria import Criteria
from jointlca.results.intervals import on_boundary, probability_table, standard_errors, undetermined
from jointlca.results.membership import log_odds_table
from jointlca.results.ratio_test import Scaling
from jointlca.spec.notes import Note
from jointlca.spec.settings import Settings


@dataclass(frozen=True, eq=False, repr=False)
class TransitionEstimates(Criteria):
    """The estimates and fit statistics of classes over time."""

    #: The class labels, in order.
    labels: tuple[Hashable, ...]
    #: Every warning that the fit gave.
    notes: tuple[Note, ...]
    prepared: PreparedPanel
    parameters: Blocks
    search: Starts
    settings: Settings
    report: Report
    #: Shares of everyone, by step, class left and class entered.
    flows: Floats
    #: For each set of item probabilities: the items that nobody answered in its wave.
    unasked: Mask
    #: If the items are free: the log-likelihood and parameter count with them equal.
    invariant_fit: tuple[float, int] | None = None
    #: And under a design, how their likelihood ratio is scaled.
    invariant_scaling: Scaling | None = None
    #: None from a file that was saved without it.
    entropy: float | None = None

    @property
    def design(self) -> Design | None:
        return self.prepared.panel.design

    @property
    def design_df(self) -> float:
        return self.design.df if self.design else np.inf

    @property
    def loglik(self) -> float:
        return self.search.loglik

    @property
    def converged(self) -> bool:
        return self.search.converged

    @property
    def identified(self) -> bool:
        flat, at = undetermined(self.report.covariance.flat), self.report.layout
        return not any(
            flat[at[f"{name}.shares"]].any() for name in ("membership", *self._transition_factors)
        )

    @property
    def n_obs(self) -> int:
        return self.prepared.people

    @property
    def left_out(self) -> dict[str, int]:
        return dict(self.prepared.left_out)

    @property
    def n_params(self) -> int:
        dataset, classes = self.prepared.dataset, len(self.labels)
        unasked = int((self.unasked @ (np.array(dataset.codebook.sizes) - 1)).sum())
        coefs = sum(
            self.report[f"{name}.coefs"].size for name in ("membership", *self._transition_factors)
        )
        return len(self.unasked) * dataset.measurement.n_params - classes * unasked + coefs

    @property
    def starts(self) -> pd.DataFrame:
        return self.search.table()

    @property
    def waves(self) -> pd.Index:
        return self.prepared.grid.waves

    @property
    def stationary(self) -> bool:
        return len(self._transition_factors) == len(self.labels)

    @property
    def invariant(self) -> bool:
        return len(self.unasked) == 1

    @property
    def initial(self) -> pd.Series:
        return self._initial(self.report.values).rename("share")

    @property
    def initial_se(self) -> pd.Series:
        return self._initial(self._errors).rename("se")

    @property
    def transition(self) -> pd.DataFrame:
        return self._transition(self.report.values)

    @property
    def transition_se(self) -> pd.DataFrame:
        return self._transition(self._errors)

    @property
    def item_probs(self) -> pd.DataFrame:
        return self._item_probs(self.report.values)

    @property
    def item_probs_se(self) -> pd.DataFrame:
        return self._item_probs(self._errors)

    @property
    def prevalence(self) -> pd.DataFrame:
        shares = np.vstack([self.flows[0].sum(axis=1), self.flows.sum(axis=1)])
        return pd.DataFrame(shares, self.waves, self.class_index)

    @property
    def membership(self) -> pd.DataFrame:
        return self._log_odds("membership", self.prepared.initial, self.class_index, 0)

    @property
    def transition_effects(self) -> pd.DataFrame:
        targets, classes = self.class_index.rename("to"), len(self.labels)
        tables = [
            self._log_odds(name, self.prepared.transitions, targets, at % classes)
            for at, name in enumerate(self._transition_factors)
        ]
        return pd.concat(tables, keys=list(self._origins), names=list(self._origins.names))

    def tidy(self, level: float = 0.95) -> pd.DataFrame:
        origins, classes = self._origins.to_frame(index=False), pd.DataFrame({"to": self.labels})
        index = pd.MultiIndex.from_frame(origins.merge(classes, how="cross"))
        return probability_table(
            np.ravel(self.transition), np.ravel(self.transition_se), index, level, self.design_df
        )

    @property
    def class_index(self) -> pd.Index:
        return pd.Index(self.labels, name="class")

    @property
    def _origins(self) -> pd.Index:
        classes = self.class_index.rename("from")
        return (
            classes if self.stationary else pd.MultiIndex.from_product([self.waves[:-1], classes])
        )

    @cached_property
    def _transition_factors(self) -> list[str]:
        return transition_names(sum(name.startswith("transition[") for name in self.parameters))

    def items_at(self, wave: int) -> Positions:
        """Cells by classes: where the report has that wave's item probabilities."""
        return self.report.layout[f"{'items' if self.invariant else in_wave('items', wave)}.probs"]

    @cached_property
    def _errors(self) -> Floats:
        """Only those of probabilities are meaningful."""
        return np.where(
            on_boundary(self.report.values, self.n_obs),
            np.nan,
            standard_errors(self.report.covariance),
        )

    def _initial(self, values: Floats) -> pd.Series:
        return pd.Series(
            values[self.report.layout["membership.shares"]], self.class_index, copy=True
        )

    def _transition(self, values: Floats) -> pd.DataFrame:
        rows = [values[self.report.layout[f"{name}.shares"]] for name in self._transition_factors]
        return pd.DataFrame(rows, self._origins, self.class_index.rename("to"))

    def _item_probs(self, values: Floats) -> pd.DataFrame:
        index, tables = self.prepared.dataset.codebook.index(), []
        for wave in range(len(self.unasked)):
            own = values[self.items_at(wave)]
            unasked = self.unasked[wave].repeat(self.prepared.dataset.codebook.sizes)
            tables.append(
                pd.DataFrame(np.where(np.c_[unasked], np.nan, own), index, self.class_index)
            )
        return tables[0] if self.invariant else pd.concat(tables, keys=self.waves)

    def _log_odds(
        self, factor: str, covariates: Covariates, classes: pd.Index, reference: int
    ) -> pd.DataFrame:
        if len(classes) == 1:
            raise InputError("A model with one class has no odds.")
        # Any intercepts for unknown covariates come last in each class, and are not shown.
        own = self.report.layout[f"{factor}.coefs"][: len(covariates.names)]
        coefs = Coefficients(
            self.report.values[own.ravel(order="F")], self.report.covariance.at(own)
        )
        return log_odds_table(coefs.under(self.design), covariates, classes, reference, 0.95)
