"""The means and standard deviations of continuous indicators, in the user's units."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jointlca.data.arrays import Covariance, Floats
from jointlca.data.blocks import Reported
from jointlca.data.continuous import Continuous
from jointlca.results.intervals import exponentiated, standard_errors, wald_table


@dataclass(frozen=True)
class ContinuousEstimates:
    layout: Continuous
    classes: pd.Index
    reported: Reported

    @property
    def means(self) -> pd.DataFrame:
        return self._frame(
            np.c_[self.layout.centres] + self._scales * self._split(self.reported.values)[0]
        )

    @property
    def sds(self) -> pd.DataFrame:
        return self._frame(self._scales * np.exp(self._split(self.reported.values)[1]))

    def errors(self, covariance: Covariance) -> tuple[pd.DataFrame, pd.DataFrame]:
        of_means, of_logs = self._split(standard_errors(covariance))
        return self._frame(self._scales * of_means), self.sds * of_logs

    def tidy(self, covariance: Covariance, level: float, df: float) -> pd.DataFrame:
        """By (item, level, class), where the level is "mean" or "sd"."""
        of_means, of_sds = self.errors(covariance)
        index = pd.MultiIndex.from_product(
            [self.means.index, self.classes], names=["item", "class"]
        )

        def table(estimates: pd.DataFrame, errors: pd.DataFrame) -> pd.DataFrame:
            return wald_table(np.ravel(estimates), np.ravel(errors), index, level, df)

        logs = table(self.sds.transform(np.log), of_sds / self.sds)
        both = pd.concat(
            {"mean": table(self.means, of_means), "sd": exponentiated(logs)}, names=["level"]
        )
        order = np.arange(len(both)).reshape(2, -1, len(self.classes)).swapaxes(0, 1).ravel()
        return both.swaplevel(0, 1).iloc[order].assign(p_value=np.nan)

    def standardised(self, covariance: Covariance, df: float) -> pd.DataFrame:
        """A tidy table of the means by (item, class), in overall standard deviations."""
        index = pd.MultiIndex.from_product([self.means.index, self.classes])
        means, errors = (
            self._split(each)[0].ravel()
            for each in (self.reported.values, standard_errors(covariance))
        )
        return wald_table(means, errors, index, 0.95, df)

    @property
    def _scales(self) -> Floats:
        return self.layout.scales[:, None]

    def _split(self, values: Floats) -> tuple[Floats, Floats]:
        """The means and the log standard deviations, each with a column per class."""
        at = self.reported.layout
        logs = values[at["continuous.log_sds"]] + np.zeros(len(self.classes))
        return values[at["continuous.means"]], logs

    def _frame(self, values: Floats) -> pd.DataFrame:
        names = pd.Index(self.layout.names, name="item", tupleize_cols=False)
        return pd.DataFrame(values, names, self.classes)
