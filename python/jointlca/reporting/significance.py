"""A single test, as a table of one row."""

from dataclasses import asdict
from math import isfinite

import pandas as pd

from jointlca.reporting.document import Document, Table, number, p_value
from jointlca.results.coefficients import WaldTest
from jointlca.results.ratio_test import LikelihoodRatioTest, ScaledRatioTest


def summarise_significance(test: LikelihoodRatioTest | WaldTest) -> Document:
    return Document(_title(test), [_table(test, "")])


def significance_table(test: LikelihoodRatioTest | WaldTest) -> tuple[Table, pd.DataFrame]:
    title = _title(test)
    return _table(test, title), pd.DataFrame(asdict(test), pd.Index([title], name="test"))


def tell_significance(test: LikelihoodRatioTest | WaldTest) -> list[str]:
    if isinstance(test, WaldTest):
        return ["Effects were tested together by a Wald test."]
    scaled = ", scaled for the survey design (Rao and Scott 1984)"
    return [
        "Nested models were compared by a likelihood-ratio test"
        f"{scaled if isinstance(test, ScaledRatioTest) else ''}."
    ]


def scaling_note(test: LikelihoodRatioTest | WaldTest) -> str:
    if not isinstance(test, ScaledRatioTest):
        return ""
    return (
        f"The statistic is divided by a design effect of {test.scale:.2f}, and p is from F on "
        f"{test.numerator_df:,.1f} and {test.denominator_df:,.1f} df."
    )


def _title(test: LikelihoodRatioTest | WaldTest) -> str:
    if isinstance(test, WaldTest):
        return "Wald test"
    return f"{'Scaled l' if isinstance(test, ScaledRatioTest) else 'L'}ikelihood-ratio test"


def _table(test: LikelihoodRatioTest | WaldTest, title: str) -> Table:
    note = scaling_note(test)
    if isinstance(test, WaldTest) and isfinite(test.denominator_df):
        note = f"p is from F on {test.df} and {test.denominator_df:,.1f} df."
    row = [number(test.statistic, least=2), str(test.df), p_value(test.p_value)]
    return Table(title, ["statistic", "df", "p"], [row], labels=0, note=note)
