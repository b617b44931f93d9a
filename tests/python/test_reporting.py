"""What results say about themselves: shares, exclusions, starts and notes on classes."""

import itertools

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import jointlca as jl
from jointlca.api.base import record_of
from jointlca.reporting.views import method_paragraphs
from simulated import ITEMS, METHODS, NEAR_TRUTH, draw, draw_dependent, draw_panel, fit_revealed


def paragraph(result):
    return " ".join(method_paragraphs(record_of(result)))


@pytest.mark.parametrize("design", [{}, {"weights": "w", "cluster": "psu"}])
@pytest.mark.parametrize("skipping", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_shares_sum_to_one_and_intervals_have_width(seed, skipping, design):
    frame, random = draw(700, seed), np.random.default_rng(seed + 100)
    is_rare = (frame.true_class == 1) & (random.random(700) < 0.06)
    frame = frame.assign(
        kind=np.where(is_rare, "rare", random.choice(list("abc"), 700)),
        third=1 * (frame.true_class == 3),
        w=1 + frame.index % 3,
        psu=frame.index // 10,
    )
    if skipping:
        frame.loc[frame.kind == "a", ITEMS[:3]] = np.nan
    table = jl.fit(frame, ITEMS, 3, start=NEAR_TRUTH, **design).describe(["kind", "third"])
    assert ("two-step" in paragraph(table)) == skipping
    np.testing.assert_allclose(table.estimate["kind"].groupby("class").sum(), 1)
    assert (table.upper - table.lower > 0.005).all()
    assert table.estimate.between(table.lower, table.upper).all()
    assert table.lower.min() >= 0
    assert table.upper.max() <= 1
    assert "nan" not in str(table.summary())


def test_two_step_shares_of_known_classes_are_the_plain_ones(data):
    data["kind"] = pd.cut(data.y, [-np.inf, 9.8, 10.6, np.inf], labels=list("abc"))
    frame = data.assign(**dict.fromkeys(ITEMS, data.true_class))
    frame.loc[frame.kind == "b", ITEMS[:3]] = np.nan
    table = jl.fit(frame, ITEMS, 3, start=dict.fromkeys(ITEMS, np.eye(3))).describe(["kind"])
    assert "two-step" in table.notes[0]
    counts = pd.crosstab(frame.kind, frame.true_class)
    shares = counts / counts.sum()
    np.testing.assert_allclose(table.estimate, np.ravel(shares), atol=1e-5)
    errors = np.sqrt(shares * (1 - shares) / counts.sum())
    np.testing.assert_allclose(table.se, np.ravel(errors), rtol=0.01)


def test_a_level_that_nobody_in_a_class_has_gets_wilsons_interval(data):
    frame = data.assign(flag=1 * ((data.true_class > 1) & (data.sex == "m")))
    row = fit_revealed(frame).describe(["flag"]).iloc[0]
    wilson = binomtest(0, (frame.true_class == 1).sum()).proportion_ci(method="wilson")
    assert (row.lower, row.upper) == pytest.approx(tuple(wilson), abs=1e-6)


@pytest.fixture(scope="module")
def gappy():
    frame = draw()
    frame.loc[:6, ITEMS] = np.nan
    frame.loc[10:40, "age"] = np.nan
    frame.loc[50:68, "y"] = np.nan
    return jl.fit(frame, ITEMS, 3)


@pytest.mark.parametrize("method", METHODS)
def test_the_methods_paragraph_has_the_tables_people(gappy, method):
    result = gappy.regress("y ~ latent_class + age", method=method)
    people = 762 if method in ("joint", "two_step") else 743
    text = method_paragraphs(record_of(result))[-1]
    assert f"fitted to {people} people" in text
    assert f"{people} people." in str(result)
    assert "7 with no item answered; 31 missing age" in text
    assert ("the other 19" if people == 762 else "19 missing y") in text


def test_other_paragraphs_give_their_exclusions(gappy):
    text = paragraph(gappy.compare_methods("y ~ latent_class + age", ["bch", "joint"]))
    assert "743 people" in text
    assert "31 missing age; 19 missing y" in text
    assert "19 people who lacked only the outcome still informed the classes under joint" in text
    text = paragraph(gappy.describe(["age", "sex"]))
    assert "among 793 people" in text
    assert "For age, 31 of those people had no value, which left 762." in text
    search = jl.compare_classes(
        record_of(gappy).dataset.frame, ITEMS, [2, 3], outcome="y ~ latent_class + age"
    )
    assert "762 people" in paragraph(search)
    assert "31 missing age" in paragraph(search)


def test_one_wave_has_the_panels_exclusions_and_its_own_likelihood():
    panel = draw_panel().assign(x=lambda f: f.x.mask(f.id < 12))
    model = jl.fit_transitions(panel, ITEMS[:5], 2, id="id", time="wave", transitions="x")
    result = model.regress("y ~ latent_class", wave=2)
    for each in (model, result):
        assert "12 missing x in every wave" in paragraph(each)
    assert result.n_obs + sum(result.left_out.values()) == 500
    assert result.measurement.starts.loglik.tolist() == [result.measurement.loglik]


def test_a_joint_fits_classes_have_their_own_likelihood(gappy):
    classes = gappy.regress("y ~ latent_class + age", method="joint").measurement
    assert classes.starts.loglik.tolist() == [classes.loglik] != [gappy.loglik]


def test_the_outcome_is_not_blamed_for_the_covariates_shift():
    frame, random = draw_dependent(3000, copying=0), np.random.default_rng(5)
    for item in ITEMS[:3]:
        frame[item] = frame[item].mask(frame.age + random.normal(size=3000) > 1, 1)
    frame["noise"] = random.normal(size=3000)
    model = jl.fit(frame, ITEMS, 2)
    result = model.regress("noise ~ latent_class + age", method="joint")
    alone = jl.fit(frame, ITEMS, 2, membership="age", start=model)
    assert (alone.shares - model.shares).abs().max() > 0.03
    np.testing.assert_allclose(result.drift.shares, alone.shares, atol=1e-4)
    assert result.drift.cause == "covariates"


@pytest.mark.parametrize("as_rows", [False, True])
def test_a_class_that_nobody_is_assigned_to_is_named(as_rows):
    cells = np.array(list(itertools.product((0, 1), repeat=6)))
    probs = np.array([[0.2] * 6, [0.8] * 6, [0.4, 0.6] * 3])
    by_class = np.where(cells[:, None], probs, 1 - probs).prod(axis=2)
    table = pd.DataFrame(cells, columns=ITEMS).assign(
        n=(2e5 * by_class @ [0.6, 0.38, 0.02]).round()
    )
    rows = table.loc[table.index.repeat(table.n)] if as_rows else table
    model = jl.fit(rows, ITEMS, 3, freq=None if as_rows else "n")
    assert set(model.predict()) == {1, 2}
    assert sum("probable class is class 3" in note for note in model.notes) == 1
    assert any("probable class is mixed" in note for note in model.rename({3: "mixed"}).notes)


def test_a_class_of_a_few_people_is_not_taken_for_empty():
    frame = draw(3000, accuracy=0.95)
    frame.loc[1:4, ITEMS] = 4
    start = dict.fromkeys(ITEMS, 0.02 + 0.92 * np.eye(4))
    assert jl.fit(frame, ITEMS, 4, start=start).notes == ()


def test_an_order_that_noise_decides_is_flagged():
    flagged = 0
    for seed in range(8):
        frame = draw_dependent(800, seed, copying=0).assign(coin=lambda f: 1 * (f.age > 0))
        by_coin, by_item = (
            jl.fit(frame, [*ITEMS, "coin"], 2, constraints=[jl.Ordered([item])])
            for item in ("coin", "q1")
        )
        flagged += any("separate class 1 from class 2" in note for note in by_coin.notes)
        assert by_item.notes == ()
    assert flagged >= 7


def test_only_the_neighbours_that_the_order_cannot_tell_apart_are_named(data):
    data["top"] = 1 * (
        np.random.default_rng(9).random(800) < np.where(data.true_class == 3, 0.8, 0.2)
    )
    search = jl.compare_classes(data, [*ITEMS, "top"], [3], constraints=[jl.Ordered(["top"])])
    (note,) = search[3].notes
    assert "class 1 from class 2" in note
    assert search.best == 3


def test_the_plot_of_many_items_has_a_bounded_number_of_parts():
    answers = pd.DataFrame(np.random.default_rng(0).integers(0, 5, (150, 200)))
    ax = jl.fit(answers, list(answers), 2, starts=1).local_dependence().plot()
    assert len(ax.texts) + len(ax.get_xticks()) <= 80
    assert ax.images[0].get_array().count() == 200 * 199 // 2
