"""The table of who is in each class."""

from collections.abc import Hashable

import pandas as pd

from jointlca.reporting.document import Table, number, p_value
from jointlca.results.names import class_name
from jointlca.results.tables import CharacteristicsTable


def characteristics_text(model: CharacteristicsTable, title: str, note: str) -> Table:
    rows, has_many = [], False
    for variable, part in model.table.groupby(level=0, sort=False):
        own = [_row(model, variable, *each) for each in part.groupby(level=1, sort=False)]
        if len(own) > 2:
            has_many = True
            together = min(len(own) * part["p_value"].min(), 1)
            own.insert(0, [""] * (len(own[0]) - 1) + [p_value(together)])
        rows += [[str(variable) if at == 0 else "", *row] for at, row in enumerate(own)]
    classes = [f"{class_name(k)} ({x:.0%})" for k, x in model.class_shares.items()]
    key = [
        "Corrected for classification error"
        + (" and the survey design." if model.is_design_based else "."),
        "Standard errors in brackets. p tests that all classes are alike"
        + ("; over several categories, by Bonferroni's rule." if has_many else "."),
        note,
    ]
    return Table(title, ["variable", "", "all", *classes, "p"], rows, 2, " ".join(key).strip())


def _row(
    model: CharacteristicsTable, variable: Hashable, level: Hashable, by_class: pd.DataFrame
) -> list[str]:
    is_share, error = variable in model.shares, by_class["se"].min()

    def shown(value: float) -> str:
        if is_share and not pd.isna(value):
            return f"{100 * value:.1f}"
        return number(value, error, 1)

    return [
        "mean" if not is_share else "%" if level == "" else f"{level}, %",
        shown(model.overall[variable, level]),
        *(f"{shown(x)} ({shown(se)})" for x, se in by_class[["estimate", "se"]].to_numpy()),
        p_value(by_class["p_value"].iloc[0]),
    ]
