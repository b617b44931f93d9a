"""Intervals from the nonparametric bootstrap."""

from dataclasses import replace

import numpy as np

from jointlca.arrays import Mask, Replicates
from jointlca.drift import excess, fixed_class_fit, items_fit_worse
from jointlca.errors import FitError
from jointlca.fits import Fits
from jointlca.results.coefficients import Bootstrapped, replicated
from jointlca.results.effects import BootstrapCounts, Effects

_REPLICATES = 1000
# A smaller share than this cannot move a 95% interval much.
_WORTH_A_NOTE = 0.01


def bootstrap(fits: Fits, effects: Effects, *, guarded: bool) -> Effects:
    """With `guarded`, a joint replicate that drifts gives way to the fixed-class one."""
    count = fits.options.replicates or _REPLICATES
    drifted = np.zeros(count, bool)
    if effects.method == "joint":
        fixed = fixed_class_fit(fits)
        (found, fallback), statistics = fits.estimation.bootstrap(
            ["joint", fixed.method], count, effects.parameters
        )
        weights = effects.contrast_weights(0)
        errors = fixed.coefficients.combine(weights)[1][:, None]
        too_far = excess(replicated(found, weights), replicated(fallback, weights), errors)
        drifted = ~_failed(found) & (
            items_fit_worse(statistics, fits.model.n_params) | (too_far > 0).any(axis=0)
        )
        if guarded:
            found = _merged(found, fallback, drifted | _failed(found))
    else:
        (found,), _ = fits.estimation.bootstrap([effects.method], count, None)

    counts = BootstrapCounts(count, int(_failed(found).sum()), len(found.flat), int(drifted.sum()))
    if counts.failed > count / 2:
        raise FitError(
            f"The bootstrap failed in {counts.failed:,} of {count:,} replicates. Use fewer classes."
        )
    plain = effects.coefficients
    return replace(
        effects,
        coefficients=Bootstrapped(plain.values, plain.covariance, replicates=found),
        errors="bootstrap of both stages, with percentile intervals",
        notes=(*effects.notes, *_notes(counts, guarded=guarded)),
        bootstrap=counts,
    )


def _failed(replicates: Replicates) -> Mask:
    return np.asarray(np.isnan(replicates.values[0]))


def _merged(usual: Replicates, other: Replicates, use_other: Mask) -> Replicates:
    flat = {at: each for at, each in usual.flat.items() if not use_other[at]}
    flat |= {at: each for at, each in other.flat.items() if use_other[at]}
    return Replicates(np.where(use_other, other.values, usual.values), flat)


def _notes(counts: BootstrapCounts, *, guarded: bool) -> list[str]:
    fates = [
        (counts.failed, "the fit failed. They are left out, so the intervals may be too narrow"),
        (
            counts.unbounded,
            "an effect had no bound. They count in the intervals, but not in the standard errors",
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
