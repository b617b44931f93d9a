"""Outcome models against independent calculations, and the default's choice of method."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp
from scipy.stats import norm

import jointlca as jl
from simulated import (
    CONTRASTS,
    ITEMS,
    LIFESTYLE_ITEMS,
    METHODS,
    NEAR_TRUTH,
    draw,
    item_log_densities,
)

FORMULA = "y ~ latent_class + age + sex"


def fit_lifestyle(ages):
    data = jl.datasets.lifestyle()
    return jl.fit(data[data.age.between(*ages)], LIFESTYLE_ITEMS, 3)


@pytest.mark.parametrize("ages", [(20, 80), (40, 64), (60, 80)])
def test_the_default_keeps_the_classes_when_the_joint_fit_would_not(ages):
    model, formula = fit_lifestyle(ages), "phq9 ~ latent_class + age + sex"
    with pytest.warns(jl.JointLCAWarning, match="redefined the classes|act on some items"):
        result = model.regress(formula, refine=False)
    assert result.method == "bch"
    assert result.measurement is model
    assert str(result).splitlines()[1].startswith("This is the BCH fit")
    assert result.contrasts.estimate.abs().max() < 3
    pd.testing.assert_frame_equal(result.tidy(), model.regress(formula, method="bch").tidy())
    assert "redefined the classes" in model.regress(formula, method="joint").notes[0]


@pytest.mark.parametrize("outcome", ["phq9", "depressed"])
def test_the_default_is_the_joint_fit_where_it_holds(outcome):
    result = fit_lifestyle((20, 39)).regress(f"{outcome} ~ latent_class + age + sex", refine=False)
    assert (result.method, result.notes, result.drift.cause) == ("joint", (), None)


def test_drift_names_its_cause(lifestyle_model):
    by_covariates = lifestyle_model.regress("depressed ~ latent_class + age + sex", refine=False)
    assert (by_covariates.method, by_covariates.drift.cause) == ("two_step", "covariates")
    assert "BCH and two-step give" in str(by_covariates)
    by_outcome = fit_lifestyle((60, 80)).regress("I(phq9 ** 2) ~ latent_class", refine=False)
    assert (by_outcome.method, by_outcome.drift.cause) == ("bch", "outcome")


def test_a_models_own_covariates_are_not_drift():
    model = jl.fit(jl.datasets.lifestyle(), LIFESTYLE_ITEMS, 3, membership="age + sex")
    result = model.regress("depressed ~ latent_class + age + sex", refine=False)
    assert result.drift.statistic < 10


def test_a_collapsing_variance_falls_back(data):
    data["y"] = data.y.where(data.true_class > 1, 9.0)
    model = jl.fit(data, ITEMS, 3)
    with pytest.raises(jl.FitError, match="variance shrank to zero"):
        model.regress("y ~ latent_class", method="joint", variance="class")
    assert model.regress("y ~ latent_class", variance="class").method == "bch"


@pytest.mark.parametrize("se", ["hessian", "sandwich"])
@pytest.mark.parametrize(("outcome", "fitter"), [("y", smf.ols), ("event", smf.logit)])
@pytest.mark.parametrize("method", METHODS)
def test_with_certain_classes_every_method_is_the_ordinary_fit(method, outcome, fitter, se):
    data = draw(accuracy=1.0)
    covariates = "bs(age, df=4) + sex"
    result = jl.fit(data, ITEMS, 3).regress(
        f"{outcome} ~ latent_class + {covariates}", method=method, se=se
    )
    robust = se == "sandwich" or method in ("bch", "three_step", "entropy")
    theirs = fitter(f"{outcome} ~ C(true_class) + {covariates}", data).fit(
        cov_type="HC0" if robust else "nonrobust", disp=False, use_t=outcome == "y"
    )
    order = [0, 1, 2, 4, 5, 6, 7, 3]
    maximum_likelihood = outcome == "y" and not robust and method not in ("modal", "imputation")
    errors = theirs.bse.iloc[order] * (np.sqrt(792 / 800) if maximum_likelihood else 1)
    np.testing.assert_allclose(result.tidy().estimate, theirs.params.iloc[order], atol=1e-5)
    np.testing.assert_allclose(result.tidy().se, errors, rtol=1e-4)
    if method == "modal":
        assert result.loglik == pytest.approx(theirs.llf)
        np.testing.assert_allclose(result.tidy().p_value, theirs.pvalues.iloc[order], atol=1e-5)


def test_two_step_with_class_variances_is_a_direct_maximum(data, model):
    from_items = item_log_densities(data, model.item_probs)
    age = (data.age.to_numpy()[:, None] - 50) / 10

    def minus_loglik(values):
        prior = log_softmax(np.r_[0, values[:2]] + age * np.r_[0, values[2:4]], axis=1)
        outcome = norm.logpdf(data[["y"]], values[4:7] + values[7] * age, np.exp(values[8:]))
        return -logsumexp(prior + from_items + outcome, axis=1).sum()

    direct = minimize(minus_loglik, np.r_[np.zeros(4), 10, 10, 10, np.zeros(4)])
    result = model.regress("y ~ latent_class + age", method="two_step", variance="class")
    assert result.loglik == pytest.approx(-direct.fun, abs=1e-6)
    np.testing.assert_allclose(result.contrasts.estimate, direct.x[5:7] - direct.x[4], atol=1e-4)
    np.testing.assert_allclose(result.sigma, np.exp(direct.x[8:]), atol=1e-4)


@pytest.mark.parametrize("method", ["joint", "bch", "two_step", "three_step"])
def test_estimates_centre_on_the_truth_and_errors_match_their_spread(method):
    """Whether the outcome is missing depends on the answers, and those who lack it answer less."""
    truth = jl.fit(draw(n=20_000, accuracy=0.62), ITEMS, 3)
    tables = []
    for seed in range(200):
        data = draw(n=2000, seed=seed, accuracy=0.62)
        dropout = (data.q5 == 1) & (data.q6 == 1) & (data.index % 5 > 0)
        data.loc[dropout, ["y", *ITEMS[:3]]] = np.nan
        fitted = jl.fit(data, ITEMS, 3, start=truth)
        tables.append(fitted.regress("y ~ latent_class + age", method=method).contrasts)
    estimates, errors = (np.array([table[name] for table in tables]) for name in ("estimate", "se"))
    np.testing.assert_allclose(estimates.mean(axis=0), CONTRASTS, atol=0.03)
    np.testing.assert_allclose(errors.mean(axis=0), estimates.std(axis=0), rtol=0.12)


@pytest.mark.parametrize("factor", [1e-6, 1e6])
@pytest.mark.parametrize("method", METHODS)
def test_units_rescale_estimates_exactly(data, model, method, factor):
    rescaled = data.assign(y=data.y * factor, age=2020 + data.age / 1000)
    ours = jl.fit(rescaled, ITEMS, 3).regress(FORMULA, method=method).tidy().iloc[1:, :4]
    expected = model.regress(FORMULA, method=method).tidy().iloc[1:, :4] * factor
    expected.loc["age"] *= 1000
    pd.testing.assert_frame_equal(ours, expected, rtol=1e-6, atol=0)


@pytest.mark.parametrize("method", [method for method in METHODS if method != "imputation"])
def test_counts_equal_repeated_rows(data, method):
    table = data.assign(n=data.index % 3)
    counted = jl.fit(table, ITEMS, 3, freq="n").regress(FORMULA, method=method)
    repeated = jl.fit(table.loc[table.index.repeat(table.n)], ITEMS, 3).regress(
        FORMULA, method=method
    )
    pd.testing.assert_frame_equal(counted.tidy(), repeated.tidy(), atol=1e-6)
    assert counted.n_obs == repeated.n_obs


def test_reference_level_and_odds_ratios(model):
    first = model.regress("event ~ latent_class + sex")
    third = model.regress("event ~ latent_class + sex", reference=3, level=0.9).contrasts
    assert third.estimate[1] == pytest.approx(-first.contrasts.estimate[3])
    assert third.upper[1] == pytest.approx(third.estimate[1] + 1.644854 * first.contrasts.se[3])
    np.testing.assert_allclose(first.tidy(exponentiate=True).lower, np.exp(first.tidy().lower))


@pytest.mark.parametrize("method", [*METHODS, "auto"])
def test_a_class_with_no_events_is_not_estimable(method):
    data = draw(accuracy=0.9)
    assigned = jl.fit(data, ITEMS, 3).posterior[3]
    data.loc[assigned > 0.01, "event"] = 0
    result = jl.fit(data, ITEMS, 3).regress("event ~ latent_class + age", method=method)
    assert result.contrasts.loc[3].isna().all()
    assert result.contrasts.estimate[2] == pytest.approx(CONTRASTS[0], abs=0.4)
    assert "not estimable" in str(result)


def test_separation_in_the_membership_model_is_noted():
    data = draw(accuracy=0.9)
    data["site"] = np.where(
        (jl.fit(data, ITEMS, 3).posterior[3] < 0.01) & (data.index < 100), "b", "a"
    )
    result = jl.fit(data, ITEMS, 3).regress("y ~ latent_class + site", method="joint")
    assert "separation" in result.notes[0]
    assert result.tidy().notna().all(axis=None)


def test_rows_are_accounted_for(data):
    data.index = ["same"] * len(data)
    for column, rows in (
        ("age", slice(0, 10)),
        ("y", slice(5, 30)),
        *((q, slice(40, 43)) for q in ITEMS),
    ):
        data[column] = data[column].mask(np.isin(np.arange(800), np.arange(800)[rows]))
    model = jl.fit(data, ITEMS, 3)
    joint, bch = (model.regress(FORMULA, method=method) for method in ("joint", "bch"))
    assert (joint.n_obs, joint.left_out) == (787, {"with no item answered": 3, "missing age": 10})
    assert (bch.n_obs, bch.left_out) == (767, {**joint.left_out, "missing y": 20})
    assert np.flatnonzero(joint.posterior[1].isna()).tolist() == [*range(10), 40, 41, 42]
    assert "20 lack the outcome" in str(joint)


def test_bch_does_not_overrule_when_skipped_items_go_with_a_covariate():
    data = draw(n=20_000, accuracy=0.75)
    data.loc[data.sex == "m", ITEMS[:3]] = np.nan
    model = jl.fit(data, ITEMS, 3)
    result = model.regress(FORMULA)
    assert result.method == "joint"
    np.testing.assert_allclose(result.contrasts.estimate, CONTRASTS, atol=0.05)
    assert "biases the BCH method" in model.regress(FORMULA, method="bch").notes[0]


def test_the_models_own_covariates_may_overlap_the_formulas(data, model):
    formula = "y ~ latent_class + bs(age, df=4) + C(sex)"
    result = jl.fit(data, ITEMS, 3, membership="age + sex").regress(formula, method="joint")
    pd.testing.assert_frame_equal(
        result.tidy(), model.regress(formula, method="joint").tidy(), atol=1e-5
    )


def test_one_wild_covariate_value_does_not_stop_the_fit(data):
    data.loc[data.event.idxmax(), "age"] = 1e5 + 1
    result = jl.fit(data, ITEMS, 3).regress("event ~ latent_class + age", method="modal")
    theirs = smf.logit(
        "event ~ C(modal) + age", data.assign(modal=result.measurement.predict())
    ).fit(disp=False)
    np.testing.assert_allclose(result.tidy().estimate, theirs.params, rtol=1e-4)


def test_a_class_that_is_nobodys_most_probable(data):
    weak = [jl.Fixed(item, level, 4, 1 / 3) for item in ITEMS for level in (1, 2)]
    noise = np.random.default_rng(0).integers(1, 4, (30, 6))
    data.loc[:29, ITEMS] = noise
    model = jl.fit(data, ITEMS, 4, constraints=weak)
    assert 4 not in set(model.predict())
    assert np.isfinite(model.regress("y ~ latent_class", method="joint").contrasts.estimate[2])
    assert np.isnan(model.regress("y ~ latent_class", method="modal").contrasts.estimate[4])
    with pytest.raises(jl.FitError, match="nobody's most probable"):
        model.regress("y ~ latent_class", method="bch")


@pytest.mark.parametrize("method", ["joint", "bch", "two_step", "three_step", "modal"])
def test_the_order_of_the_classes_does_not_matter(data, model, method):
    turned = jl.fit(data, ITEMS, 3, start=model.item_probs[[3, 1, 2]]).rename({1: 3, 2: 1, 3: 2})
    ours = turned.regress(FORMULA, method=method, reference=1).contrasts.sort_index()
    pd.testing.assert_frame_equal(ours, model.regress(FORMULA, method=method).contrasts, atol=1e-6)


def test_a_negative_bch_variance_leaves_the_effects_standing():
    sigmas = []
    for seed in range(6):
        data = draw(n=300, seed=seed)
        data["y"] += 100 * data.true_class
        result = jl.fit(data, ITEMS, 3).regress("y ~ latent_class", method="bch", variance="class")
        assert result.tidy().notna().all(axis=None)
        sigmas += result.sigma.tolist()
    assert np.isnan(sigmas).any()


def test_the_default_covers_when_variances_differ_by_class():
    covered, robust = [], []
    for seed in range(150):
        data = draw(seed=seed, accuracy=0.85)
        data["y"] += (
            1.5 * (data.true_class == 3) * np.random.default_rng(seed + 1000).normal(size=len(data))
        )
        model = jl.fit(data, ITEMS, 3, start=dict.fromkeys(ITEMS, 0.1 + 0.7 * np.eye(3)))
        result = model.regress(FORMULA)
        covered.append(result.contrasts.lower[3] < CONTRASTS[1] < result.contrasts.upper[3])
        robust.append(result.se.startswith("sandwich"))
    assert np.mean(robust) > 0.9
    assert np.mean(covered) > 0.91


@pytest.mark.parametrize("method", ["bch", "three_step"])
def test_error_rates_hold_when_one_class_mostly_lacks_the_outcome(method):
    tables = []
    for seed in range(150):
        frame = draw(1500, seed, accuracy=0.6)
        frame["y"] = (frame.y - 0.02 * frame.age).mask(
            (frame.true_class == 1) & (frame.index % 4 > 0)
        )
        model = jl.fit(frame, ITEMS, 3, start=NEAR_TRUTH)
        tables.append(model.regress("y ~ latent_class + sex", method=method).contrasts)
    by_class = pd.concat(tables).groupby("class")
    np.testing.assert_allclose(by_class.estimate.mean(), CONTRASTS, atol=0.04)
    np.testing.assert_allclose(by_class.estimate.std(), by_class.se.mean(), rtol=0.15)


@pytest.mark.parametrize("weights", [None, "w"])
def test_a_class_that_keeps_its_outcomes_does_not_hide_the_others_dropping_out(weights):
    errors = []
    for seed in range(100):
        frame, random = draw(6000, seed, accuracy=0.6), np.random.default_rng([seed, 4])
        dropped = (frame.true_class > 1) & (frame.index % 4 > 0)
        frame = frame.assign(
            y=(frame.y - 0.02 * frame.age).mask(dropped), w=random.lognormal(size=6000)
        )
        model = jl.fit(frame, ITEMS, 3, start=NEAR_TRUTH, weights=weights)
        errors.append(
            model.regress("y ~ latent_class", method="bch").contrasts.estimate - CONTRASTS
        )
    assert (abs(np.mean(errors, axis=0)) < 3 * np.std(errors, axis=0) / 10).all()


@pytest.mark.parametrize(("outcome", "fixed"), [("y", "bch"), ("event", "three_step")])
def test_the_default_allows_for_dropout_by_class(outcome, fixed):
    frame, formula = draw(60_000, accuracy=0.6), f"{outcome} ~ latent_class + age + sex"
    chance = np.random.default_rng(1).random(len(frame))

    def regress(dropped, **options):
        own = frame.assign(**{outcome: frame[outcome].mask(dropped)})
        return jl.fit(own, ITEMS, 3, start=NEAR_TRUTH).regress(formula, **options)

    def errors(result):
        return abs(result.contrasts.estimate - CONTRASTS) / result.contrasts.se

    by_class = chance < np.array([0.1, 0.7, 0.3])[frame.true_class - 1]
    default, joint = regress(by_class), regress(by_class, method="two_step")
    assert default.method == fixed
    assert errors(default).max() < 2.5 < errors(joint).max()
    assert "Who lacks the outcome" in " ".join(joint.notes)
    for rate in (np.where(frame.q1 + frame.q2 > 3, 0.5, 0.1), (frame.age - 20) / 80, 0.3):
        at_random = regress(chance < rate)
        assert at_random.method == "joint"
        assert not at_random.notes


def test_dropout_by_a_total_score_is_not_taken_for_dropout_by_class():
    errors = []
    for seed in range(30):
        frame = draw(3000, seed, accuracy=0.6)
        odds = np.exp(-1.7 + 0.5 * (frame[ITEMS] == 2).sum(axis=1))
        gone = np.random.default_rng([seed, 5]).random(3000) < odds / (1 + odds)
        model = jl.fit(frame.assign(y=frame.y.mask(gone)), ITEMS, 3, start=NEAR_TRUTH)
        result = model.regress("y ~ latent_class + age + sex")
        assert "Who lacks" not in " ".join(result.notes)
        errors.append(result.contrasts.estimate - CONTRASTS)
    assert abs(np.mean(errors, axis=0)).max() < 0.06


def test_the_shares_without_the_outcome_are_those_of_the_same_rows_and_covariates():
    frame = draw(3000, accuracy=0.8)
    frame["age"] = frame.age.mask((frame.true_class == 2) & (frame.index % 2 == 0))
    result = jl.fit(frame, ITEMS, 3, start=NEAR_TRUTH).regress("y ~ latent_class + age")
    same_rows = jl.fit(frame.dropna(), ITEMS, 3, start=NEAR_TRUTH, membership="age")
    np.testing.assert_allclose(result.drift.shares, same_rows.shares, atol=1e-5)
