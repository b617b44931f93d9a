"""A fitted regression of the class on its predictors."""

from dataclasses import dataclass

import pandas as pd

from jointlca.data.coding import complete_rows
from jointlca.data.frames import Rows, as_frame, rows_where
from jointlca.data.variables import read_variables
from jointlca.estimation.outcomes.fitted import RegressionFit
from jointlca.results.coefficients import WaldTest
from jointlca.results.odds import Odds


@dataclass(frozen=True, eq=False, repr=False)
class MembershipFit(RegressionFit):
    effects: Odds

    @property
    def loglik(self) -> float:
        return self.effects.loglik

    @property
    def n_params(self) -> int:
        if self.effects.described.models_items:
            return self._class_params
        return self.effects.layout["membership.coefs"].size

    def test(self, term: str | None = None) -> WaldTest:
        if term is None:
            return self.effects.coefficients.test(self.effects.class_differences())
        return super().test(term)

    def probabilities(self, new: object) -> pd.DataFrame:
        """Of each class, from the covariates alone."""
        return self.effects.averaged(lambda odds: self._probabilities(odds, new))

    def _probabilities(self, odds: Odds, new: object) -> pd.DataFrame:
        dataset, covariates = odds.prepared.dataset, odds.prepared.covariates
        if new is None:
            dataset.require_rows()
            rows, matrix = dataset.rows, dataset.sample.membership
        else:
            frame = as_frame(new)
            everyone, names = Rows.all_of(frame), covariates.terms.variables(frame.columns)
            variables, _ = read_variables(frame, everyone, names, dataset.missing)
            rows, complete = complete_rows(everyone, variables, dataset.missing)
            matrix = covariates.model_matrix(rows_where(variables, complete))
        return rows.on_index(odds.probabilities(matrix), self.measurement.class_index)
