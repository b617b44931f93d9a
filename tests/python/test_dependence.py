"""Dependence models and constraints, against maximisations written out here."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import expit, softmax
from statsmodels.tools.numdiff import approx_fprime, approx_hess

import jointlca as jl
from simulated import ITEMS, METHODS, draw, draw_dependent

CELLS = np.array(list(product([0, 1], repeat=3)))
PAIRS = np.column_stack([CELLS[:, a] * CELLS[:, b] for a, b in ((0, 1), (1, 2), (0, 2))])
TRIANGLE = [("q1", "q2"), ("q2", "q3"), ("q1", "q3")]


def bernoulli(positive):
    """The 8 cells of three independent items, for each row of chances."""
    return np.where(CELLS, positive[:, None, :], 1 - positive[:, None, :]).prod(axis=2)


def second_latent(x):
    chance = expit(x[:2])
    return np.column_stack([1 - chance, chance]) @ bernoulli(expit(x[2:].reshape(2, 3)))


#: The argument, the number of parameters for q1 to q3, and their classes-by-cells table.
MODELS = {
    "joint": (
        {"dependent": [("q1", "q2", "q3")]},
        14,
        lambda x: softmax(np.c_[[0, 0], x.reshape(2, 7)], axis=1),
    ),
    "by class": (
        {"dependent": [jl.Loglinear(TRIANGLE)]},
        12,
        lambda x: softmax(x.reshape(2, 6) @ np.c_[CELLS, PAIRS].T, axis=1),
    ),
    "common": (
        {"dependent": [jl.Loglinear(TRIANGLE, by_class=False)]},
        9,
        lambda x: softmax(x[:6].reshape(2, 3) @ CELLS.T + PAIRS @ x[6:], axis=1),
    ),
    "second latent": ({"dependent": [jl.SecondLatent(["q1", "q2", "q3"])]}, 8, second_latent),
    "constrained": (
        {"constraints": [jl.Equal(["q1", "q2"], across="items"), jl.Fixed("q3", 1, 1, 0.25)]},
        3,
        lambda x: bernoulli(np.array([[expit(x[0]), expit(x[0]), 0.25], expit(x[[1, 1, 2]])])),
    ),
}


@pytest.fixture(scope="module")
def gappy():
    data = draw_dependent(n=3000, copying=0.4)
    return data.mask(
        (np.random.default_rng(1).random(data.shape) < 0.12) & data.columns.isin(ITEMS[:4])
    )


@pytest.mark.parametrize("name", MODELS)
def test_maximum_and_errors_agree_with_direct_maximisation(gappy, name):
    options, size, table_of = MODELS[name]
    rows = gappy[ITEMS].value_counts(dropna=False).reset_index()
    answers = rows[ITEMS].to_numpy()
    agrees = [
        ((part[:, None] == CELLS) | np.isnan(part[:, None])).all(axis=2)
        for part in (answers[:, :3], answers[:, 3:])
    ]

    def minus_loglik(x):
        rest = bernoulli(expit(x[1:7].reshape(2, 3)))
        return -rows["count"] @ np.log(
            (agrees[0] @ table_of(x[7:]).T) * (agrees[1] @ rest.T) @ expit([-x[0], x[0]])
        )

    random = np.random.default_rng(0)
    starts = (np.r_[-0.4, -1, -1, -1, 1, 1, 1, random.normal(size=size)] for _ in range(3))
    direct = min(
        (minimize(minus_loglik, start, method="BFGS", jac="3-point") for start in starts),
        key=lambda r: r.fun,
    )
    model = jl.fit(gappy, ITEMS, 2, **options)

    assert (model.n_params, model.n_obs) == (7 + size, 3000)
    assert model.loglik == pytest.approx(-direct.fun, abs=1e-4)
    margins = table_of(direct.x[7:]) @ CELLS
    ours = model.item_probs.xs(1, level="level").iloc[:3].T
    order = np.argsort(ours.q1.to_numpy())
    np.testing.assert_allclose(ours.iloc[order], margins, atol=1e-4)
    slopes = approx_fprime(direct.x, lambda x: (table_of(x[7:]) @ CELLS).ravel(), centered=True)
    errors = np.sqrt(
        np.diag(slopes @ np.linalg.inv(approx_hess(direct.x, minus_loglik)) @ slopes.T)
    )
    our_errors = model.item_probs_se.xs(1, level="level").iloc[:3].T.iloc[order].fillna(0)
    np.testing.assert_allclose(our_errors.to_numpy().ravel(), errors, rtol=0.01, atol=1e-9)
    if name == "common":
        np.testing.assert_allclose(model.dependence.estimate, direct.x[-3:][[0, 2, 1]], atol=1e-3)


@pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # older SciPy, in SLSQP
def test_ordered_items_agree_with_constrained_maximisation():
    data = draw(n=1500, accuracy=0.7)
    data["q6"] = np.random.default_rng(0).integers(1, 4, len(data))
    data["q5"] = data.q5.map({1: 1, 2: 3, 3: 2})
    model = jl.fit(data, ITEMS, 3, constraints=[jl.Ordered(["q1", "q2", "q5", "q6"])])
    rows = data[ITEMS].value_counts().reset_index()

    def minus_loglik(x):
        cumulative = np.pad(
            x[2:].reshape(6, 2, 3),
            ((0, 0), (1, 1), (0, 0)),
            constant_values=((0, 0), (0, 1), (0, 0)),
        )
        probs = np.diff(cumulative, axis=1)
        joint = np.prod([probs[at, rows[item] - 1] for at, item in enumerate(ITEMS)], axis=0)
        return -rows["count"] @ np.log(np.maximum(joint @ softmax([0, *x[:2]]), 1e-300)) / len(data)

    def slack(x):
        cumulative = x[2:].reshape(6, 2, 3)
        return np.r_[
            -np.diff(cumulative[[0, 1, 4, 5]], axis=2).ravel(), np.diff(cumulative, axis=1).ravel()
        ]

    start = np.r_[0, 0, np.tile([0.6, 0.3, 0.2, 0.8, 0.7, 0.4], 6)]
    direct = minimize(
        minus_loglik,
        start,
        method="SLSQP",
        bounds=[(-5, 5)] * 2 + [(0.01, 0.99)] * 36,
        constraints={"type": "ineq", "fun": slack},
        options={"ftol": 1e-13, "maxiter": 500},
    )
    assert model.loglik == pytest.approx(-direct.fun * len(data), abs=1e-4)
    ties = (slack(direct.x)[:16] < 1e-7).sum()
    assert ties > 0
    assert model.n_params == 38 - ties
    assert model.item_probs_se.notna().all(axis=None)


def test_constraints_fix_labels_and_free_classes_fall_by_share(data, model):
    fitted = jl.fit(data, ITEMS, 3, constraints=[jl.Fixed(item, 3, 1, 0.7) for item in ITEMS[:3]])
    assert fitted.item_probs.loc["q1", 3][1] == 0.7
    assert fitted.item_probs_se.loc["q1", 3].isna().tolist() == [True, False, False]
    assert fitted.shares[2] > fitted.shares[3]
    assert (fitted.lr_test().df, fitted.lr_test().statistic) == (
        3,
        pytest.approx(2 * (model.loglik - fitted.loglik)),
    )


RESTRICTED = {
    **{name: options for name, (options, _, _) in MODELS.items() if name in ("joint", "common")},
    "second latent": {"dependent": [jl.SecondLatent(["q1", "q2"])]},
    "tied and ordered": {
        "dependent": [("q1", "q2")],
        "constraints": [jl.Equal(["q3", "q4"], across="items"), jl.Ordered("q5")],
    },
}


@pytest.mark.parametrize("name", RESTRICTED)
def test_every_method_rests_on_the_restricted_model(gappy, name):
    model = jl.fit(gappy, ITEMS, 2, **RESTRICTED[name])
    formula = "y ~ latent_class + age"
    comparison = model.compare_methods(formula, imputations=20)
    table = comparison.table.droplevel("class")
    corrected = table.loc[["bch", "three_step", "two_step", "joint", "bayes"]]
    assert set(table.index) == {*METHODS, "bayes"}
    assert ((corrected.estimate - 1).abs() < 2.5 * corrected.se).all()
    assert comparison["bayes"].converged
    resampled = model.regress(formula, method="joint", se="bootstrap", replicates=300)
    assert resampled.bootstrap.failed == 0
    np.testing.assert_allclose(
        [resampled.contrasts.se[2], table.se["bayes"]], table.se["joint"], rtol=0.13
    )
    joint, bayes = comparison["joint"].measurement, comparison["bayes"].measurement
    assert ((bayes.item_probs - joint.item_probs).abs() < 0.6 * joint.item_probs_se).all(axis=None)
    np.testing.assert_allclose(bayes.item_probs_se, joint.item_probs_se, rtol=0.2)
    assert bayes.dependence.index.equals(joint.dependence.index)


def test_modelling_dependence_removes_the_bias_in_a_contrast():
    found = []
    for seed in range(30):
        data = draw_dependent(seed=seed, copying=0.8)
        models = (jl.fit(data, ITEMS, 2, dependent=each) for each in (None, [("q1", "q2")]))
        results = (each.regress("y ~ latent_class", refine=False) for each in models)
        found.append([abs(each.contrasts.estimate[2]) for each in results])
    ignored, modelled = np.mean(found, axis=0)
    assert ignored < 0.75
    assert modelled == pytest.approx(1, abs=0.04)


@pytest.mark.parametrize("name", RESTRICTED)
def test_prediction_and_simulation_follow_the_model(gappy, name):
    model = jl.fit(gappy, ITEMS, 2, membership="age", **RESTRICTED[name])
    pd.testing.assert_frame_equal(model.predict_proba(gappy[::7]), model.posterior[::7])
    drawn = model.simulate(100_000)
    np.testing.assert_allclose(
        drawn.groupby("true_class")[ITEMS].mean().T,
        model.item_probs.xs(1, level="level"),
        atol=0.01,
    )
    assert drawn.q1.corr(drawn.q2) == pytest.approx(gappy.q1.corr(gappy.q2), abs=0.015)
    assert drawn.age.isin(gappy.age).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dependent": [("q1", "q2"), ("q2", "q3")]}, "overlap in 'q2'"),
        ({"dependent": ["q1", "q2"]}, "two items or more"),
        ({"dependent": [("q1", "Q2")]}, "Did you mean 'q2'"),
        ({"dependent": [(*ITEMS, "true_class")]}, "'q1', .* have 2,187 combinations"),
        ({"dependent": [("q1", "q2")], "constraints": [jl.Ordered("q2")]}, "'q2' cannot be both"),
        (
            {"constraints": [jl.Fixed("q1", 1, 1, 0.7), jl.Fixed("q1", 2, 1, 0.4)]},
            "'q1' in class 1 contradict",
        ),
        (
            {"constraints": [jl.Fixed("q1", 1, 1, 0.7), jl.Fixed("q1", 1, 2, 0.4), jl.Equal("q1")]},
            "'q1' in class 1, 2, 3 contradict",
        ),
        (
            {"constraints": [jl.Fixed("q1", 1, 1, 0), jl.Equal("q1")]},
            "'q1' make the answers .* impossible",
        ),
        ({"constraints": [jl.Fixed("q1", 9, 1, 0.5)]}, "level 9 of 'q1'"),
        ({"constraints": [jl.Fixed("q1", 1, 4, 0.5)]}, "from 1 to 3"),
        ({"constraints": [jl.Equal(["q1", "sex"], across="items")]}, "levels differ"),
        ({"constraints": ["q1"]}, "constraints must list"),
    ],
)
def test_refusals(data, options, message):
    with pytest.raises(jl.InputError, match=message):
        jl.fit(data, [*ITEMS, "sex", "true_class"], 3, **options)


def test_unidentified_models_are_refused(data):
    with pytest.raises(
        jl.FitError, match="not identified: other values for 'q1', 'q2', 'q3', 'q4'"
    ):
        jl.fit(data, ITEMS[:4], 2, dependent=[("q1", "q2"), ("q3", "q4")])
    with pytest.raises(jl.FitError, match="behind 'q1', 'q2' is not identified"):
        jl.fit(data, ITEMS, 2, dependent=[jl.SecondLatent(["q1", "q2"], levels=4)])
    with pytest.raises(jl.FitError, match="not identified"):
        jl.fit(data, ITEMS[:4], 2, constraints=[jl.Equal(ITEMS[:2])])


@pytest.mark.parametrize("constraint", [jl.Ordered("B"), jl.Fixed("A", 2, 2, 1.0)])
def test_a_start_cannot_put_names_on_the_wrong_classes(constraint):
    options = {"data": jl.datasets.hiv(), "items": list("ABCD"), "classes": 2, "freq": "freq"}
    named = jl.fit(**options).rename({1: "positive", 2: "negative"})
    with pytest.raises(jl.InputError, match="in the order 2, 1"):
        jl.fit(**options, constraints=[constraint], start=named)


def test_many_ordered_classes_reach_the_free_maximum():
    random = np.random.default_rng(0)
    true_class = random.integers(0, 7, 4000)
    data = pd.DataFrame(random.random((4000, 14)) < random.choice([0.1, 0.9], (7, 14))[true_class])
    data["rising"] = random.random(4000) < 0.1 + 0.13 * true_class
    ordered = jl.fit(data, data.columns, 7, constraints=[jl.Ordered("rising")], starts=4)
    assert (ordered.loglik, ordered.notes) == (
        pytest.approx(jl.fit(data, data.columns, 7).loglik),
        (),
    )


def test_lr_test_refuses_models_that_are_not_nested(data):
    with pytest.raises(jl.InputError, match="not nested"):
        jl.fit(data, ITEMS, 3, membership="age").lr_test(
            jl.fit(data, ITEMS, 3, membership="sex", dependent=[("q1", "q2")])
        )
