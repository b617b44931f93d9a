"""Likelihood-ratio tests need nested models of the same data, and G2 the df of its own table."""

import itertools

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, draw_dependent, draw_panel

A, B, C, D = ITEMS[:4]


@pytest.fixture(scope="module")
def frame():
    return draw_dependent(600).assign(n=lambda f: 1 + f.index % 2)


def fit(frame, **options):
    return jl.fit(frame, ITEMS, 2, starts=4, **options)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": lambda f: f.y / 2}, "continuous values"),
        ({"y": lambda f: f.y + 1}, "continuous values"),
        ({"y": lambda f: f.y.to_numpy()[::-1]}, "continuous values"),
        ({"y": lambda f: f.y.mask(f.index == 3)}, "continuous values"),
        ({"n": lambda f: 3 - f.n}, "counts"),
        ({"age": lambda f: f.age**3}, "other values"),
        ({A: lambda f: 1 - f[A]}, "answers"),
        ({"age": lambda f: f.age.mask(f.index == 3)}, "numbers of people"),
    ],
)
def test_other_data_are_refused(frame, change, message):
    options = {"continuous": ["y"], "freq": "n", "membership": "age"}
    smaller = fit(frame, variance="common", **options)
    assert smaller.lr_test(fit(frame.copy(), **options)).df == 1
    with pytest.raises(jl.InputError, match=message):
        smaller.lr_test(fit(frame.assign(**change), **options))


def test_transitions_with_other_covariate_values_are_refused():
    panel = draw_panel(200)

    def chain(rows, **options):
        return jl.fit_transitions(rows, ITEMS[:5], 2, id="id", time="wave", starts=3, **options)

    smaller = chain(panel, transitions="x")
    assert smaller.lr_test(chain(panel, transitions="x", membership="x")).df == 1
    with pytest.raises(jl.InputError, match="other values"):
        smaller.lr_test(chain(panel.assign(x=panel.x**3), transitions="x", membership="x"))


def common(*terms):
    return {"dependent": [jl.Loglinear(list(terms), by_class=False)]}


def held(*constraints):
    return {"constraints": list(constraints)}


@pytest.mark.parametrize(
    ("smaller", "larger"),
    [
        ({"dependent": [(C, D)]}, {"dependent": [(A, B), ("q5", "q6")]}),
        ({"dependent": [(A, B)]}, common((A, B), (B, C), (A, C))),
        (common((A, C)), {"dependent": [jl.Loglinear([(A, B), (B, C)], by_class=True)]}),
        (held(jl.Equal([C, D])), held(jl.Equal(["q5"]))),
        (held(jl.Fixed(C, 1, 1, 0.3), jl.Fixed(D, 1, 1, 0.3)), held(jl.Fixed(C, 1, 1, 0.25))),
        ({}, {"dependent": [(A, B)], **held(jl.Equal([C]))}),
        ({"continuous": ["y"]}, {"continuous": ["y"], "variance": "common", "dependent": [(A, B)]}),
    ],
)
def test_models_that_are_not_nested_are_refused(frame, smaller, larger):
    with pytest.raises(jl.InputError, match="not nested"):
        fit(frame, **smaller).lr_test(fit(frame, **larger))


@pytest.mark.parametrize(
    ("smaller", "larger", "df"),
    [
        (common((A, B)), {"dependent": [(B, A)]}, 1),
        ({"dependent": [(A, B)]}, {"dependent": [(A, B, C)]}, 6),
        (held(jl.Equal([C, D])), held(jl.Equal([D])), 1),
        (held(jl.Equal([C, D, "q5"], across="items")), held(jl.Equal([C, D], across="items")), 2),
        (held(jl.Fixed(C, 1, 1, 0.3), jl.Equal([D])), held(jl.Fixed(C, 1, 2, 0.3)), 1),
    ],
)
def test_nested_models_are_compared(frame, smaller, larger, df):
    assert fit(frame, **smaller).lr_test(fit(frame, **larger)).df == df


def test_g2_with_covariates_is_that_of_the_pooled_table(frame):
    terms = "age + y + n + I(age**2) + I(y**2) + I(age * y) + I(n * y)"
    model = jl.fit(frame, ITEMS[2:], 2, membership=terms)
    assert model.n_params == 16
    assert model.df == 16 - 1 - 9
    observed = frame.groupby(ITEMS[2:]).size()
    probs = model.item_probs
    expected = [
        600 * model.shares @ probs.loc[list(zip(ITEMS[2:], cell, strict=True))].prod()
        for cell in observed.index
    ]
    assert model.g2 == pytest.approx(2 * observed @ np.log(observed / expected))
    assert "on 6 df, for the answers pooled" in str(model)


def test_patterns_that_fixed_zeros_rule_out_are_no_degrees_of_freedom(frame):
    rows = frame[(frame[C] == 0) | (frame[D] == 1)]
    model = fit(rows, **held(jl.Fixed(C, 1, 1, 0), jl.Fixed(D, 0, 2, 0)))
    assert model.df == 48 - 1 - 11


def test_a_saturated_model_has_no_negative_statistic():
    cells = pd.DataFrame(itertools.product((0, 1), repeat=3), columns=[A, B, C])
    for extra in range(8):
        counts = [90 + extra, 20, 22, 15, 18, 17, 16, 70]
        model = jl.fit(cells.assign(n=counts), [A, B, C], 2, freq="n")
        assert model.df == 0
        assert 0 <= min(model.g2, model.x2) < 1e-6
