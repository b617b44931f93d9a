"""Fitting classes: the search, the statistics, prediction, and what must not matter."""

import dataclasses

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, LIFESTYLE_ITEMS, draw, plain_loglik


def assert_same_fit(ours, theirs):
    assert ours.loglik == pytest.approx(theirs.loglik, abs=1e-7)
    assert ours.bic == pytest.approx(theirs.bic, abs=1e-6)
    np.testing.assert_allclose(ours.shares, theirs.shares, atol=1e-6)
    np.testing.assert_allclose(ours.shares_se, theirs.shares_se, rtol=1e-4)


def test_statistics_follow_their_definitions(data, model):
    n, k, posterior = 800, 2 + 3 * 12, model.posterior.to_numpy()
    assert (model.n_obs, model.n_params, model.df) == (n, k, 3**6 - 1 - k)
    assert model.loglik == pytest.approx(plain_loglik(data, model))
    assert model.sabic == pytest.approx(-2 * model.loglik + k * np.log((n + 2) / 24))
    assert model.caic == pytest.approx(-2 * model.loglik + k * (np.log(n) + 1))
    assert model.entropy == pytest.approx(1 + (posterior * np.log(posterior)).sum() / n / np.log(3))
    assert (model.predict() == data.true_class).mean() > 0.85


@pytest.mark.parametrize("seed", range(4))
def test_order_coding_and_seed_do_not_matter(seed):
    data = draw(seed=seed)
    random = np.random.default_rng(seed)
    other = data.sample(frac=1, random_state=seed)
    for item in ITEMS:
        other[item] = other[item].map(dict(enumerate(random.permutation(list("abc")), 1)))
    shuffled = jl.fit(other, list(random.permutation(ITEMS)), 3, seed=seed + 1)
    plain = jl.fit(data, ITEMS, 3)
    assert_same_fit(shuffled, plain)
    np.testing.assert_allclose(shuffled.posterior.loc[data.index], plain.posterior, atol=1e-5)


@pytest.mark.parametrize("membership", [None, "bs(decade, df=4)"])
def test_counts_equal_repeated_rows(data, membership):
    data["decade"] = data.age // 10
    table = data.value_counts([*ITEMS, "decade"]).reset_index(name="n")
    table.loc[len(table)] = [4, 1, 1, 1, 1, 1, 2, 0]
    counted = jl.fit(table, ITEMS, 3, freq="n", membership=membership)
    repeated = jl.fit(data, ITEMS, 3, membership=membership)
    assert_same_fit(counted, repeated)
    assert (counted.g2, counted.entropy) == pytest.approx((repeated.g2, repeated.entropy))
    pd.testing.assert_frame_equal(counted.membership, repeated.membership, atol=1e-4)


def test_threads_change_nothing(data):
    one, three = (jl.fit(data, ITEMS, 4, threads=threads) for threads in (1, 3))
    pd.testing.assert_frame_equal(one.item_probs, three.item_probs, check_exact=True)
    pd.testing.assert_frame_equal(one.starts, three.starts, check_exact=True)


def test_starts_are_added_until_the_best_is_replicated(model):
    assert len(model.starts) == 20
    hard = jl.fit(jl.datasets.lifestyle().head(400), LIFESTYLE_ITEMS, 5)
    assert len(hard.starts) > 20
    assert hard.starts.converged.all()
    assert hard.starts.reached_best.sum() >= 3


def test_an_unreplicated_best_is_flagged():
    with pytest.warns(jl.JointLCAWarning, match="not settled.* 1 of 3 starts") as caught:
        fitted = jl.fit(jl.datasets.lifestyle().head(400), LIFESTYLE_ITEMS, 7, starts=3)
    assert caught[0].filename == __file__
    assert "not settled" in str(fitted)


def test_an_unconverged_fit_is_flagged_and_not_built_on(data):
    with pytest.warns(jl.JointLCAWarning, match="max_iter"):
        fitted = jl.fit(data, ITEMS, 3, max_iter=3)
    assert not fitted.converged
    assert "NOT CONVERGED" in str(fitted)
    with pytest.raises(jl.FitError, match="not converged"):
        fitted.regress("y ~ latent_class")


@pytest.mark.parametrize("starts", [None, 10])
def test_a_start_fixes_which_class_is_which(data, model, starts):
    fitted = jl.fit(data, ITEMS, 3, start=model.item_probs[[3, 1, 2]], starts=starts)
    np.testing.assert_allclose(fitted.shares, model.shares[[3, 1, 2]], atol=1e-6)


def test_the_hiv_example_from_start_values():
    start = dict.fromkeys("ABCD", [[0.8, 0.2], [0.2, 0.8]])  # noqa: RUF024
    fitted = jl.fit(jl.datasets.hiv(), list("ABCD"), 2, freq="freq", start=start)
    assert (round(fitted.g2, 1), round(fitted.x2, 1), fitted.df) == (16.2, 17.1, 6)
    assert fitted.shares.round(3).tolist() == [0.460, 0.540]
    boundary = fitted.tidy().loc["A", 2, 2]
    assert boundary.estimate == pytest.approx(1)
    assert boundary[["se", "lower", "upper"]].isna().all()


def test_too_many_classes_for_the_table(data):
    with pytest.raises(jl.FitError, match=r"9 parameters.*only 9 answer patterns"):
        jl.fit(data, ITEMS[:2], 2)


def test_an_unidentified_model_says_so():
    # Goodman (1974): three classes from four binary items have 1 df, and are not identified.
    data = draw(n=5000, accuracy=0.6)
    binary = pd.DataFrame({item: data[item] == 1 + at % 3 for at, item in enumerate(ITEMS[:4])})
    fitted = jl.fit(binary, ITEMS[:4], 3)
    assert not fitted.identified
    assert fitted.shares_se.isna().any()
    assert "NOT IDENTIFIED" in str(fitted)


def test_thousands_of_items():
    random = np.random.default_rng(0)
    true_class = np.arange(90) < 30
    data = pd.DataFrame(1 * (random.random((90, 2000)) < 0.4 + 0.2 * true_class[:, None]))
    fitted = jl.fit(data, range(2000), 2, starts=4)
    assert fitted.loglik == pytest.approx(plain_loglik(data, fitted))
    assert ((fitted.predict() == 2) == true_class).all()
    assert "2000 items" in str(fitted)


def test_new_rows_get_the_posteriors_that_they_had_in_the_data(data):
    fitted = jl.fit(data, ITEMS, 3, membership="center(age) + sex")
    some = data[(data.q1 != 1) & (data.sex == "m")].iloc[:, ::-1]
    pd.testing.assert_frame_equal(fitted.predict_proba(some), fitted.posterior.loc[some.index])
    assert fitted.predict(some.assign(age=np.nan)).isna().all()
    assert fitted.predict_proba(some.head(0)).shape == (0, 3)
    for column, value in (("q2", 4), ("sex", "x"), ("age", "old")):
        with pytest.raises(jl.InputError, match=column):
            fitted.predict(some.assign(**{column: value}))


def test_an_unseen_level_in_c_is_refused(data):
    fitted = jl.fit(data.assign(site=data.index % 3), ITEMS, 3, membership="C(site)")
    with pytest.raises(jl.InputError, match="site"):
        fitted.predict(data.assign(site=4))


def test_results_are_immutable_and_keep_their_data(data):
    fitted = jl.fit(data, ITEMS, 3)
    before = fitted.regress("y ~ latent_class").contrasts
    data.loc[:, "y"] = 0.0
    for table in (fitted.item_probs, fitted.shares, fitted.posterior):
        table.iloc[0] = 5
    with pytest.raises(dataclasses.FrozenInstanceError):
        fitted.labels = ()
    assert (
        max(fitted.item_probs.max().max(), fitted.shares.max(), fitted.posterior.max().max()) <= 1
    )
    pd.testing.assert_frame_equal(fitted.regress("y ~ latent_class").contrasts, before)


def test_names_carry_through_and_stay_text(model):
    named = model.rename({1: "<script>", 3: "High"})
    result = named.regress("y ~ latent_class", reference="High")
    assert result.contrasts.index.tolist() == ["<script>", 2]
    assert set(named.predict()) == {"<script>", 2, "High"}
    for html in (named._repr_html_(), result._repr_html_()):
        assert "&lt;script&gt;" in html
        assert "<script>" not in html
    with pytest.raises(jl.InputError, match="own name"):
        model.rename({1: 2})
