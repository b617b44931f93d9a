"""The table of who is in each class."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass

import pandas as pd

from jointlca.display.document import Table, class_name, number, p_value
from jointlca.results.tables import Estimates


@dataclass(frozen=True)
class Beside:
    """What a paper prints beside the estimates."""

    class_shares: pd.Series
    #: Everyone's mean, by (variable, level).
    overall: Mapping[tuple[Hashable, Hashable], float]
    #: The variables whose means are shares.
    shares: Collection[Hashable]
    is_design_based: bool


class Characteristics(Estimates):
    """As `describe` returns it. `p_value` tests that a row's value is the same in every class."""

    _metadata = [*Estimates._metadata, "_beside"]  # noqa: RUF012
    _beside: Beside

    def _table(self, title: str, note: str) -> Table:
        rows, has_many = [], False
        for variable, part in self.groupby(level=0, sort=False):
            own = [self._row(variable, *each) for each in part.groupby(level=1, sort=False)]
            if len(own) > 2:
                has_many = True
                together = min(len(own) * part["p_value"].min(), 1)
                own.insert(0, [""] * (len(own[0]) - 1) + [p_value(together)])
            rows += [[str(variable) * (at == 0), *row] for at, row in enumerate(own)]
        classes = [f"{class_name(k)} ({x:.0%})" for k, x in self._beside.class_shares.items()]
        key = [
            "Corrected for classification error"
            + (" and the survey design." if self._beside.is_design_based else "."),
            "Standard errors in brackets. p tests that all classes are alike"
            + ("; over several categories, by Bonferroni's rule." if has_many else "."),
            note,
        ]
        return Table(title, ["variable", "", "all", *classes, "p"], rows, 2, " ".join(key).strip())

    def _row(self, variable: Hashable, level: Hashable, by_class: pd.DataFrame) -> list[str]:
        is_share, error = variable in self._beside.shares, by_class["se"].min()

        def shown(value: float) -> str:
            if is_share and not pd.isna(value):
                return f"{100 * value:.1f}"
            return number(value, error, 1)

        return [
            "mean" if not is_share else "%" if level == "" else f"{level}, %",
            shown(self._beside.overall[variable, level]),
            *(f"{shown(x)} ({shown(se)})" for x, se in by_class[["estimate", "se"]].to_numpy()),
            p_value(by_class["p_value"].iloc[0]),
        ]
