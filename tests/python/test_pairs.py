"""The checks of each pair of items."""

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.multitest import multipletests

import jointlca as jl
from simulated import ITEMS, LIFESTYLE_ITEMS, draw, draw_dependent

mpl.use("agg")


def with_gaps(data, seed):
    return data.mask(
        (np.random.default_rng(seed).random(data.shape) < 0.1) & data.columns.isin(ITEMS)
    )


def test_columns_follow_their_definitions(data):
    data = with_gaps(data, 0)
    model = jl.fit(data, ITEMS, 3)
    table = model.local_dependence()
    observed = pd.crosstab(data.q2, data.q5).to_numpy()
    probs = model.item_probs
    expected = observed.sum() * (probs.loc["q2"] * model.shares @ probs.loc["q5"].T).to_numpy()
    row = table.loc["q2", "q5"]
    assert row.g2 == pytest.approx(2 * (observed * np.log(observed / expected)).sum())
    assert row.bvr == pytest.approx(((observed - expected) ** 2 / expected).sum() / 4)
    assert (row.n, row.df, np.isnan(row.z)) == (observed.sum(), 4, True)
    np.testing.assert_allclose(table.p_adjusted, multipletests(table.p_value, method="holm")[1])


def test_counts_and_threads_change_nothing(data):
    table = data.value_counts(ITEMS).reset_index(name="n")
    counted = jl.fit(table, ITEMS, 3, freq="n", threads=3).local_dependence()
    one = jl.fit(table, ITEMS, 3, freq="n", threads=1).local_dependence()
    pd.testing.assert_frame_equal(counted, one, check_exact=True)
    repeated = jl.fit(data, ITEMS, 3).local_dependence()
    np.testing.assert_allclose(counted.g2, repeated.g2, atol=1e-5)
    np.testing.assert_allclose(counted.score, repeated.score, rtol=0.1)


def test_the_score_estimates_the_gain_from_freeing_a_pair():
    data = with_gaps(draw_dependent(n=4000, copying=0.16), 0)
    model = jl.fit(data, ITEMS, 2)
    table = model.local_dependence()
    gains = [
        jl.fit(data, ITEMS, 2, dependent=[jl.Loglinear([pair], by_class=False)])
        .lr_test(model)
        .statistic
        for pair in table.index
    ]
    assert max(gains) > 8
    np.testing.assert_allclose(table.score, gains, rtol=0.1, atol=0.1)


@pytest.mark.parametrize(
    ("classes", "make"),
    [
        (2, lambda seed: draw_dependent(500, seed, copying=0)),
        (3, lambda seed: with_gaps(draw(600, seed), seed)),
    ],
)
def test_the_score_test_holds_its_size(classes, make):
    p_values = [
        jl.fit(make(seed), ITEMS, classes, starts=4).local_dependence().p_value
        for seed in range(150)
    ]
    assert 0.03 < (np.array(p_values) < 0.05).mean() < 0.07


def test_a_planted_pair_comes_first_and_is_suggested():
    for seed in range(20):
        data = draw_dependent(seed=seed, copying=0.3)
        table = jl.fit(data, ITEMS, 2).local_dependence()
        assert table.score.idxmax() == table.suggestion[0] == ("q1", "q2")
    after = jl.fit(data, ITEMS, 2, dependent=table.suggestion).local_dependence()
    assert np.isnan(after.score["q1", "q2"])
    assert after.suggestion == table.suggestion

    ax = table.plot()
    ax.figure.canvas.draw()
    assert (0, 0) in [text.get_position() for text in ax.texts if text.get_text() == "*"]


def test_overlapping_and_separate_pairs_are_all_suggested():
    data = draw_dependent(n=4000, items=9)
    data["q3"] = data.q3.mask(data.index % 3 == 0, data.q2)
    data["q8"] = data.q8.mask(data.index % 4 == 0, data.q7)
    chain, pair = jl.fit(data, data.columns[:9], 2).local_dependence().suggestion
    assert (sorted(chain.terms), pair) == ([("q1", "q2"), ("q2", "q3")], ("q7", "q8"))


def test_the_bootstrap_is_calibrated_and_finds_a_pair():
    def p_values(seed, copying):
        data = with_gaps(draw_dependent(600, seed, copying), seed)
        return jl.fit(data, ITEMS, 2, starts=4).local_dependence(bootstrap=99).p_bootstrap

    under_independence = np.array([p_values(seed, 0) for seed in range(80)])
    assert 0.03 < (under_independence <= 0.05).mean() < 0.07
    assert p_values(0, 0.4)["q1", "q2"] == 0.01


@pytest.mark.parametrize("seed", range(5))
def test_of_two_pairs_that_fit_alike_the_one_that_shows_it_is_suggested(seed):
    model = jl.fit(jl.datasets.hiv(), list("ABCD"), 2, freq="freq", seed=seed)
    assert model.local_dependence().suggestion == [("B", "C")]


def test_a_suggestion_lowers_bic():
    young = jl.datasets.lifestyle().query("age < 40")
    model = jl.fit(young, LIFESTYLE_ITEMS, 3)
    suggestion = model.local_dependence().suggestion
    assert jl.fit(young, LIFESTYLE_ITEMS, 3, dependent=suggestion).bic < model.bic


def test_a_suggestion_extends_the_models_own_groups():
    data = draw_dependent(n=4000, items=8)
    data["q3"] = data.q3.mask(data.index % 3 == 0, data.q2)
    (chain,) = (
        jl.fit(data, data.columns[:8], 2, dependent=[("q1", "q2")]).local_dependence().suggestion
    )
    assert chain.terms == [("q1", "q2"), ("q2", "q3")]


def test_score_tests_find_a_dependent_pair_in_a_model_of_many_parameters():
    random = np.random.default_rng(0)
    classes = random.integers(0, 4, 4000)
    answers = 1 * (random.random((4000, 380)) < random.uniform(0.2, 0.8, (4, 380))[classes])
    answers[:, 1] = np.where(random.random(4000) < 0.5, answers[:, 0], answers[:, 1])
    model = jl.fit(pd.DataFrame(answers), range(380), 4)
    table = model.local_dependence()
    assert model.n_params > 1500
    assert table["score"].idxmax() == (0, 1)
    assert (table["p_value"] < 0.05).mean() == pytest.approx(0.05, abs=0.01)
