"""A model's design BIC is its own, and compares with that of any other model of its rows."""

import itertools

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, draw_dependent, draw_survey

DESIGN = {"weights": "w", "strata": "stratum", "cluster": "psu"}


def test_it_does_not_depend_on_the_other_models_or_the_weights_scale(tmp_path):
    frame = draw_survey()
    model = jl.fit(frame.assign(w=1000 * frame.w), ITEMS[::-1], 2, **DESIGN)
    for classes in ([2], [1, 2], [2, 3, 4]):
        search = jl.compare_classes(frame, ITEMS, classes, **DESIGN)
        assert search.table.design_bic[2] == pytest.approx(model.design_bic)
    model.save(tmp_path / "model.json")
    assert jl.load(tmp_path / "model.json").design_bic == model.design_bic


def test_it_is_bic_without_a_design(model):
    assert model.design_bic == model.bic


def test_it_follows_the_design_effect_of_the_covariances():
    frame = draw_dependent(600).assign(psu=lambda f: f.index // 6, w=lambda f: np.exp(f.age / 2))
    model = jl.fit(frame, ITEMS, 2, weights="w", cluster="psu")
    weights = frame.w / frame.w.mean()
    centred = frame[ITEMS] - np.average(frame[ITEMS], axis=0, weights=weights)
    products = pd.concat(
        [centred[a] * centred[b] for a, b in itertools.combinations(ITEMS, 2)], axis=1
    )
    products -= np.average(products, axis=0, weights=weights)
    totals = products.mul(weights, axis=0).groupby(frame.psu).sum()
    effect = 100 * totals.var().sum() / (weights @ products**2).sum()
    assert effect > 1.1
    assert model.design_bic == pytest.approx(-2 * model.loglik / effect + 13 * np.log(600 / effect))


@pytest.mark.parametrize("options", [{"items": ITEMS}, {"items": [], "continuous": ["y"]}])
def test_copies_of_people_add_no_evidence(data, options):
    data.loc[::7, "q1"] = np.nan
    copies = data.loc[data.index.repeat(5)].reset_index(names="person")
    plain = jl.fit(data, classes=1, **options)
    clustered = jl.fit(copies, classes=1, cluster="person", **options)
    assert clustered.design_bic == pytest.approx(plain.bic, rel=0.002)


def test_it_finds_the_classes_and_the_dependence_in_households_that_answer_alike():
    right = plain = 0
    for seed in range(8):
        heads = draw_dependent(700, seed, copying=0.4).assign(home=range(700))
        frame = heads.loc[heads.index.repeat(np.random.default_rng(seed).integers(4, 12, 700))]
        models = [
            jl.fit(frame, ITEMS, classes, dependent=pairs, cluster="home", starts=4)
            for classes, pairs in [
                (2, [("q1", "q2")]),
                (2, None),
                (2, [("q1", "q2"), ("q3", "q4")]),
                (3, [("q1", "q2")]),
            ]
        ]
        right += np.argmin([each.design_bic for each in models]) == 0
        plain += np.argmin([each.bic for each in models]) == 0
    assert right >= 7 > plain
