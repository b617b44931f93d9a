"""Intervals from the nonparametric bootstrap."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from jointlca.data.arrays import Floats, Mask, Replicates
from jointlca.errors import FitError
from jointlca.estimation.outcomes.estimators import Solver
from jointlca.estimation.outcomes.redefinition import Evidence
from jointlca.results.coefficients import Bootstrapped, moves_along_flat, replicated
from jointlca.results.solution import BootstrapCounts, S, Solution
from jointlca.spec.notes import Kind, noted
from jointlca.spec.options import or_fallback

# A smaller share than this cannot move a 95% interval much.
_WORTH_A_NOTE = 0.01


def bootstrap(fits: Solver[S], effects: S, fixed_fit: Callable[[], S], *, guarded: bool) -> S:
    """With `guarded`, a joint replicate that drifts gives way to the fixed-class one."""
    count = or_fallback(fits.options, "replicates")
    drifted = np.zeros(count, bool)
    if effects.method == "joint":
        fixed = fixed_fit()
        (found, fallback), statistics = fits.estimation.bootstrap(
            ["joint", fixed.method], count, effects.parameters
        )
        weights = effects.class_differences()
        errors = fixed.coefficients.combine(weights)[1][:, None]
        evidence = Evidence(
            fits.model,
            statistics,
            replicated(found, weights),
            lambda: (replicated(fallback, weights), errors),
        )
        drifted = ~_failed(found) & evidence.redefined()
        if guarded:
            found = _merged(found, fallback, drifted | _failed(found))
    else:
        (found,), _ = fits.estimation.bootstrap([effects.method], count, None)

    counts = BootstrapCounts(
        count, int(_failed(found).sum()), _unbounded(found, effects), int(drifted.sum())
    )
    if counts.failed > count / 2:
        raise FitError(
            f"The bootstrap failed in {counts.failed:,} of {count:,} replicates. Use fewer classes."
        )
    plain, design = effects.coefficients, effects.prepared.design
    return replace(
        effects,
        coefficients=Bootstrapped(
            plain.values, plain.covariance, leaning=plain.leaning, replicates=found
        ).under(design),
        errors="bootstrap of both stages, "
        + ("by clusters within strata" if design else "with percentile intervals")
        + ("; a corrected sandwich for terms that lean on few people" if plain.leaning else ""),
        notes=(*effects.notes, *noted(Kind.REPLICATES, _notes(counts, guarded=guarded))),
        bootstrap=counts,
        has_empirical_errors=True,
    )


def _failed(replicates: Replicates) -> Mask:
    return np.asarray(np.isnan(replicates.values[0]))


def _unbounded(replicates: Replicates, effects: Solution) -> int:
    return int(moves_along_flat(replicates, effects.every_weight()).any(axis=0).sum())


def _merged(usual: Replicates, other: Replicates, use_other: Mask) -> Replicates:
    def mixed(ours: dict[int, Floats], theirs: dict[int, Floats]) -> dict[int, Floats]:
        kept = {at: each for at, each in ours.items() if not use_other[at]}
        return kept | {at: each for at, each in theirs.items() if use_other[at]}

    values = np.where(use_other, other.values, usual.values)
    return Replicates(values, mixed(usual.flat, other.flat), mixed(usual.escapes, other.escapes))


def _notes(counts: BootstrapCounts, *, guarded: bool) -> list[str]:
    fates = [
        (counts.failed, "the fit failed. They are left out, so the intervals may be too narrow"),
        (
            counts.unbounded,
            "an effect had no bound. They count as infinite in its interval, unless it had no "
            "data at all, and are left out of its standard error",
        ),
        (
            0 if guarded else counts.drifted,
            "the joint fit may have redefined the classes. They are kept",
        ),
    ]
    return [
        f"In {count:,} of {counts.replicates:,} bootstrap replicates {fate}."
        for count, fate in fates
        if count > _WORTH_A_NOTE * counts.replicates
    ]
