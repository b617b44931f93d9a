"""The Gibbs sampler against JAGS."""

import numpy as np
import pytest
from arviz_stats.base import array_stats

import jointlca as jl
import reference_data as reference


def flattened(summary):
    """Shares, intercepts, contrasts, slopes, any sigma, and item probabilities by class."""
    probs = np.hstack(list(summary["item_probs"].values()))
    parts = [summary[name] for name in ("shares", "intercepts", "contrasts")]
    sigma = [summary["sigma"]] if "sigma" in summary else []
    return np.concatenate([*parts, list(summary["slopes"].values()), sigma, probs.ravel()])


@pytest.mark.parametrize("family", ["gaussian", "logistic"])
def test_posterior_summaries_agree(family):
    jags = reference.values(f"sim_{family}_bayes")
    start = jags["mean"]["item_probs"]
    model = jl.fit(reference.data(f"sim_{family}_bayes"), list(start), 3, start=start, starts=20)
    result = model.regress(
        "y ~ latent_class + x1 + x2",
        method="bayes",
        membership="1",
        prior=jl.Prior.paper(),
        draws=4000,
    )

    draws = result.draws
    contrasts = draws.filter(like="latent_class").to_numpy()
    intercepts = draws[["Intercept"]].to_numpy() + np.pad(contrasts, ((0, 0), (1, 0)))
    probs = result.to_arviz().posterior["item_probs"].to_numpy().reshape(len(draws), -1)
    rest = draws.filter(regex="^(x|sigma)")
    columns = np.hstack([draws.filter(like="share"), intercepts, contrasts, rest, probs]).T
    chains = columns.reshape(len(columns), 4, -1)
    means, spreads = columns.mean(axis=1), columns.std(axis=1)
    # ArviZ's error of a spread takes the effective size of the draws, not of their squares. That is
    # too high where successive draws are negatively correlated.
    spread_errors = array_stats.mcse((chains - means[:, None, None]) ** 2) / (2 * spreads)
    summaries = {
        "mean": (means, "mcse", array_stats.mcse(chains)),
        "sd": (spreads, "mcse_sd", spread_errors),
    }
    for name, prob in (("q025", 0.025), ("q975", 0.975)):
        our_error = array_stats.mcse(chains, method="quantile", prob=prob)
        summaries[name] = (np.quantile(columns, prob, axis=1), f"mcse_{name}", our_error)
    for name, (ours, their_error, our_error) in summaries.items():
        error = np.hypot(flattened(jags[their_error]), our_error)
        np.testing.assert_array_less(
            np.abs(ours - flattened(jags[name])), np.maximum(4.5 * error, 1e-3)
        )

    np.testing.assert_allclose(result.contrasts.estimate, contrasts.mean(axis=0))
    np.testing.assert_allclose(
        result.contrasts.upper, np.quantile(contrasts, 0.975, axis=0), atol=1e-3
    )
    np.testing.assert_allclose(result.measurement.shares, columns[:3].mean(axis=1))
    np.testing.assert_allclose(
        result.measurement.item_probs_se.T.to_numpy().ravel(), probs.std(axis=0), rtol=1e-3
    )
