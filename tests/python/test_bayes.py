"""The Bayesian joint model: labels, convergence, priors and output."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax

import jointlca as jl
from jointlca.data.arrays import Schedule
from jointlca.estimation.outcomes.bayes import sample
from jointlca.estimation.outcomes.regression import prepare_fits
from jointlca.results.effects import Effects
from jointlca.spec.declaring import checked
from jointlca.spec.options import OutcomeOptions
from simulated import ITEMS, LIFESTYLE_ITEMS, draw

FORMULA = "y ~ latent_class + age + sex"
SHORT = {"method": "bayes", "draws": 200, "burn_in": 50}


@pytest.mark.parametrize("outcome", ["y", "event"])
def test_with_much_data_it_agrees_with_maximum_likelihood(outcome):
    data = draw(n=2500)
    data.loc[::7, "q1"] = data.loc[::11, outcome] = np.nan
    model, formula = jl.fit(data, ITEMS, 3), f"{outcome} ~ latent_class + age + sex"
    bayes, joint = (model.regress(formula, method=method) for method in ("bayes", "joint"))
    assert (bayes.converged, bayes.notes, bayes.n_obs) == (True, (), 2500)
    for ours, theirs in (
        (bayes.tidy(), joint.tidy()),
        (bayes.measurement.membership, joint.measurement.membership),
    ):
        assert ((ours.estimate - theirs.estimate).abs() < 0.25 * theirs.se).all()
        np.testing.assert_allclose(ours.se, theirs.se, rtol=0.1)


@pytest.mark.parametrize("outcome", ["y", "event"])
def test_chains_begun_with_permuted_labels_agree(model, outcome):
    formula = f"{outcome} ~ latent_class + age"
    fits = prepare_fits(model._record, formula, ["bayes"], checked(OutcomeOptions, {}))
    schedule = Schedule(
        ((2, 0, 1), (1, 2, 0), (1, 0, 2), (2, 1, 0)), burn_in=200, draws=1500, thin=1
    )
    effects = sample(Effects, fits.estimation, fits.prepared, model.labels, jl.Prior(), schedule)
    assert effects.diagnostics(0).r_hat.max() < 1.01
    joint = model.regress(formula, method="joint").contrasts
    np.testing.assert_allclose(effects.contrasts(0, 0.95).estimate, joint.estimate, atol=0.05)


def test_switches_within_a_chain_are_undone():
    data = draw(n=16, accuracy=0.6)
    model = jl.fit(data, ITEMS, 2)
    result = model.regress("y ~ latent_class", method="bayes", draws=3000)
    assert result._record.effects.chains.switched > 1000
    # Each draw's labels are now those that agree best with the mean posterior (Stephens 2000).
    probs = (
        result.to_arviz().posterior["item_probs"].to_numpy().reshape(-1, 2, len(model.item_probs))
    )
    chosen = np.array(
        [[data[item][row] == level for item, level in model.item_probs.index] for row in data.index]
    )
    logs = (
        np.log(probs) @ chosen.T + np.log(result.draws.filter(like="share").to_numpy())[..., None]
    )
    posteriors = softmax(logs, axis=1)
    agreement = np.log(posteriors.mean(axis=0))
    assert ((posteriors - posteriors[:, ::-1]) * agreement).sum(axis=(1, 2)).min() >= 0
    assert np.corrcoef(posteriors.mean(axis=0)[0], model.posterior[1])[0, 1] > 0.5


def test_an_unconverged_run_goes_on_or_says_so():
    model = jl.fit(jl.simulate.paper_design(100, seed=3), [f"z{j}" for j in range(1, 11)], 3)
    # Two chains under this sparse prior mix too slowly for the first run to be enough.
    longer = model.regress(
        "y ~ latent_class + x1 + x2", method="bayes", prior=jl.Prior(items=0.2), chains=2
    )
    assert longer.converged
    assert "thinned by 1 " not in str(longer)
    with pytest.warns(jl.JointLCAWarning, match="NOT CONVERGED|redefined|act on"):
        short = model.regress("y ~ latent_class + x1 + x2", **SHORT)
    assert not short.converged
    assert "NOT CONVERGED" in str(short).split("Method:")[0]


def test_threads_and_units_change_nothing(data, model):
    expected = model.regress(FORMULA, **SHORT).tidy().iloc[1:, :4]
    other = jl.fit(data.assign(y=data.y * 1e6 + 5, age=2020 + data.age / 1000), ITEMS, 3, threads=3)
    ours = other.regress(FORMULA, **SHORT).tidy().iloc[1:, :4] / 1e6
    ours.loc["age"] /= 1000
    pd.testing.assert_frame_equal(ours, expected, rtol=1e-6)


def test_counts_give_the_posterior_of_repeated_rows(data, model):
    table = data.value_counts([*ITEMS, "event"]).reset_index(name="n")
    counted = jl.fit(table, ITEMS, 3, freq="n").regress("event ~ latent_class", method="bayes")
    repeated = model.regress("event ~ latent_class", method="bayes")
    pd.testing.assert_frame_equal(
        counted.tidy().iloc[:, :2], repeated.tidy().iloc[:, :2], atol=0.02
    )


def test_a_tight_prior_shrinks_and_separation_stays_finite(data, model):
    assert (
        model.regress(FORMULA, prior=jl.Prior(coef_sd=1e-3), **SHORT).contrasts.estimate.abs().max()
        < 0.01
    )
    data.loc[model.posterior[3] > 0.01, "event"] = 0
    result = jl.fit(data, ITEMS, 3).regress("event ~ latent_class", method="bayes")
    assert result.converged
    assert "comes from the prior" in result.notes[0]
    assert -12 < result.contrasts.lower[3] < result.contrasts.upper[3] < -2


def test_drift_is_checked():
    model = jl.fit(jl.datasets.lifestyle().query("age >= 60"), LIFESTYLE_ITEMS, 3)
    result = model.regress("phq9 ~ latent_class", **SHORT)
    assert "outcome redefined the classes" in result.notes[0]


def test_draws_diagnostics_and_export(model):
    result = model.rename({1: "Low"}).regress(
        "y ~ latent_class", variance="class", chains=2, **SHORT
    )
    assert result.draws.index.levshape == (2, 200)
    assert result.diagnostics.columns.tolist() == ["r_hat", "ess_bulk", "ess_tail"]
    assert result.sigma["Low"] == pytest.approx(result.draws["sigma[Low]"].mean())
    exported = result.to_arviz().posterior
    np.testing.assert_array_equal(
        exported["latent_class[2]"][1], result.draws.loc[2, "latent_class[2]"]
    )
    mean = exported["item_probs"].sel({"class": "Low", "level": "q2 = 3"}).mean()
    assert float(mean) == pytest.approx(result.measurement.item_probs.loc[("q2", 3), "Low"])
    assert model.regress("y ~ latent_class", chains=1, **SHORT).diagnostics.notna().all(axis=None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: m.regress(FORMULA).draws, "Only method='bayes'"),
        (lambda m: m.regress(FORMULA, chains=2), "chains is for method='bayes'"),
        (lambda m: m.regress(FORMULA, method="bayes", se="bootstrap"), "Leave out se"),
        (lambda m: m.regress(FORMULA, method="bayes", draws=10**7), "over 2 GB"),
        (lambda m: m.regress(FORMULA, method="bayes", prior="paper"), "must be a jointlca.Prior"),
        (lambda m: jl.Prior(coef_sd=0), "coef_sd must be"),
    ],
)
def test_refusals(model, call, message):
    with pytest.raises(jl.InputError, match=message):
        call(model)


def test_the_prior_does_not_speak_unannounced(data, model):
    options = {"method": "bayes", "variance": "class"}
    shifted = jl.fit(data.assign(y=data.y + 3 * data.age), ITEMS, 3)
    np.testing.assert_allclose(
        shifted.regress(FORMULA, **options).sigma,
        model.regress(FORMULA, **options).sigma,
        rtol=0.01,
    )
    assert (
        "far outside the prior"
        in model.regress("I(12 * y) ~ latent_class", prior=jl.Prior.paper(), **SHORT).notes[0]
    )
    certain = jl.fit(draw(accuracy=1.0), ITEMS, 3).regress(FORMULA, **SHORT)
    assert certain.drift.statistic < 1


def test_diagnostics_follow_the_reference_class_and_its_label(model):
    from arviz_stats.base import array_stats

    renamed = model.rename({1: "a", 2: "b", 3: "c"})
    for reference in ("a", "c"):
        result = renamed.regress("y ~ latent_class", method="bayes", reference=reference, draws=200)
        edited = result.diagnostics
        edited.iloc[:] = 0
        values = result.draws.to_numpy().T.reshape(-1, 4, 200)
        assert result.diagnostics.index.equals(result.draws.columns)
        np.testing.assert_allclose(result.diagnostics.r_hat, array_stats.rhat(values))


@pytest.mark.parametrize("seed", range(4))
def test_chains_do_not_stick_where_a_class_has_few_events(seed):
    random = np.random.default_rng(seed)
    classes = random.choice(3, 400, p=[0.5, 0.35, 0.15])
    chances = np.repeat([[0.9, 0.9], [0.1, 0.1], [0.9, 0.1]], 4, axis=1)[classes]
    data = pd.DataFrame(random.random(chances.shape) < chances).add_prefix("q")
    items = list(data)
    data["visits"] = random.poisson(np.array([1, 2, 0.1])[classes])
    result = jl.fit(data, items, 3).regress(
        "visits ~ latent_class", method="bayes", family="poisson", draws=1500
    )
    moves = np.flatnonzero(np.diff(result.draws["Intercept"]))
    assert np.diff(moves).max() < 15
