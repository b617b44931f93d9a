"""What a regression says about imputed covariates."""

import numpy as np

from jointlca.estimation.outcomes.fitted import RegressionFit
from jointlca.reporting.document import Table, estimates_table
from jointlca.results.intervals import exponentiated
from jointlca.results.solution import Imputed, Solution


def imputation_lines(result: RegressionFit) -> list[str]:
    if not (imputed := result.effects.imputed):
        return []
    how = "made here by chained equations" if imputed.is_own else "that were supplied"
    what = f"{'Imputed' if imputed.is_own else 'They differ in'}: {_values(imputed)}."
    line = f"Pooled over {len(imputed.parts)} imputations {how}."
    return [f"{line} {what}" if imputed.people else line, *_missing_information(result)]


def tell_imputation(result: RegressionFit) -> list[str]:
    if not (imputed := result.effects.imputed):
        return []
    count, prepared = len(imputed.parts), result.effects.prepared
    if imputed.is_own:
        outcome = getattr(prepared, "outcome", None)
        used = ["the latent class", "the other covariates"]
        if outcome and outcome.event_column:
            used += ["the event and the Nelson-Aalen hazard (White and Royston 2009)"]
        elif outcome:
            used += ["the outcome"]
        made = (
            f"Missing covariates ({_values(imputed)}) were taken to be missing at random, and "
            f"imputed {count} times by chained equations from {', '.join(used[:-1])} and {used[-1]}"
            f"{', with the survey weights' if prepared.design else ''}."
        )
    else:
        where = f", which differed in {_values(imputed)}" if imputed.people else ""
        made = f"The model was fitted to each of {count} imputed data sets{where}."
    return [
        made,
        "Estimates were pooled by Rubin's rules (Rubin 1987) with small-sample degrees of freedom "
        "(Barnard and Rubin 1999), and tests of several terms by D1 (Li et al. 1991; Reiter 2007).",
        *_missing_information(result),
    ]


def imputed_beside(result: RegressionFit, ratio: str = "") -> list[Table]:
    """The table that follows a complete-case fit's own, if it has one."""
    if (table := result.if_imputed) is None:
        return []
    if ratio:
        table = exponentiated(table[table.index.get_level_values("term") != "Intercept"])
    title = "The same with the missing covariates imputed"
    return [estimates_table(title, table, result.level, ratio or "estimate")]


def _values(imputed: Imputed[Solution]) -> str:
    return "; ".join(f"{name}, {people:,} people" for name, people in imputed.people.items())


def _missing_information(result: RegressionFit) -> list[str]:
    found = result.missing_information
    if not np.isfinite(found).any():
        return []
    worst = found.index[int(np.nanargmax(found))]
    term = worst[-1] if isinstance(worst, tuple) else worst
    return [
        f"The fraction of missing information was from {found.min():.0%} to {found.max():.0%}, "
        f"and highest for {term}."
    ]
