"""The HIV example of Uebersax's guide to conditional dependence."""

import numpy as np
import pytest

import jointlca as jl
import reference_data as reference

ITEMS = list("ABCD")
NEGATIVE_FIRST = {item: [[0.8, 0.2], [0.2, 0.8]] for item in ITEMS}
COLUMNS = {
    "G2": "g2",
    "expected_log_or": "expected_log_or",
    "se": "se",
    "observed_log_or": "observed_log_or",
    "z": "z",
}


def fit(classes=2, **options):
    return jl.fit(jl.datasets.hiv(), ITEMS, classes, freq="freq", **options)


@pytest.mark.parametrize(
    ("name", "dependent"), [("table4", None), ("table4_after_joint_BC", [("B", "C")])]
)
def test_table_4(name, dependent):
    values, ours = reference.values("hiv"), fit(dependent=dependent).local_dependence()
    for pair, row in values[name].items():
        for theirs, column in COLUMNS.items():
            assert ours.loc[tuple(pair), column] == pytest.approx(row[theirs], abs=1e-4)
            if dependent is None:
                printed = values["published"]["table4"][pair][theirs]
                assert round(ours.loc[tuple(pair), column], 3 if column == "se" else 2) == printed
    assert ours.suggestion == [("B", "C")]


@pytest.mark.parametrize("start", [None, NEGATIVE_FIRST])
@pytest.mark.parametrize(
    "route", [("B", "C"), jl.Loglinear([("B", "C")]), jl.SecondLatent(["B", "C"])]
)
def test_model_2_by_each_route(route, start):
    values = reference.values("hiv")
    expected, model = values["models"]["joint_BC"], fit(dependent=[route], start=start)
    order = [1, 2] if start else [2, 1]
    assert model.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert (round(model.g2, 2), round(model.x2, 2), model.df) == (3.06, 4.49, 4)
    np.testing.assert_allclose(model.shares[order], expected["shares"], atol=1e-5)
    np.testing.assert_allclose(model.shares_se[order], expected["se"]["shares"], rtol=0.01)
    positive = model.item_probs.xs(2, level="level")[order]
    np.testing.assert_allclose(positive, list(expected["positive_probs"].values()), atol=1e-5)

    # In the positive class both margins are binomial, on the people certain to be in it.
    errors = model.item_probs_se.xs(2, level="level")[order]
    assert errors.loc["B"].iloc[0] == pytest.approx(
        expected["se"]["item_probs"]["BC"][0][2], rel=0.01
    )
    assert errors.loc["B"].iloc[1] == pytest.approx(np.sqrt(0.5699 * 0.4301 / 231.6), rel=0.01)
    test = model.lr_test()
    assert (test.statistic, test.df) == (
        pytest.approx(values["models"]["independence"]["G2"] - expected["G2"], abs=1e-4),
        2,
    )


def test_the_joint_items_cells():
    expected = reference.values("hiv")["models"]["joint_BC"]
    cells = fit(dependent=[("B", "C")], start=NEGATIVE_FIRST).dependence
    np.testing.assert_allclose(
        cells.estimate, np.ravel(expected["item_probs"]["BC"], "F"), atol=1e-5
    )
    np.testing.assert_allclose(
        cells.se, np.array(expected["se"]["item_probs"]["BC"], float).ravel("F"), rtol=0.01
    )


def test_the_second_latent_variable():
    table = fit(dependent=[jl.SecondLatent(["B", "C"])], start=NEGATIVE_FIRST).dependence.loc["B:C"]
    found = table.loc[
        [("P(state 2)", 2), ("P(B = 2 | state 2)", "all"), ("P(B = 2 | state 1)", "all")]
    ]
    assert found[["estimate", "se"]].round(4).to_numpy().tolist() == [
        [0.9357, 0.0195],
        [0.6066, 0.0336],
        [0.0357, 0.0133],
    ]


def test_the_panmark_route():
    """Four classes stand for the pairs of class and second latent state."""
    model = fit(
        4,
        constraints=[
            jl.Equal(["A", "D"], [1, 2]),
            jl.Equal(["A", "D"], [3, 4]),
            jl.Equal(["B", "C"], [1, 3]),
            jl.Equal(["B", "C"], [2, 4]),
        ],
    )
    assert (round(model.g2, 2), round(model.x2, 2), model.df) == (3.06, 4.49, 4)
    at = model.item_probs.loc["B", 2].idxmax()
    assert round(model.item_probs.loc["B", 2][at], 4) == 0.6066
    assert round(model.item_probs_se.loc["B", 2][at], 4) == 0.0336
