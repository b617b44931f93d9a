"""Models by group, against glca and a direct calculation."""

import numpy as np
import pytest

import jointlca as jl
import reference_data as reference


@pytest.fixture(scope="module")
def election():
    values = reference.values("election")
    items = list(values["categories"])
    return reference.data("election").dropna(subset=[*items, "GENDER"]), items, values


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pooled", {}),
        ("invariant", {"group": "GENDER"}),
        *(("free", {"group": "GENDER", "invariant": False, "seed": seed}) for seed in range(3)),
    ],
)
def test_election_by_gender(election, name, options):
    data, items, values = election
    model, expected = jl.fit(data, items, 3, **options), values["group_models"][name]
    assert (model.n_obs, model.n_params) == (expected["n"], expected["n_params"])
    assert model.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    direct = expected["direct_check"]
    if name == "pooled":
        np.testing.assert_allclose(model.shares, direct["shares"], atol=1e-3)
        return
    shares = np.array([direct["shares"][group] for group in "12"])
    if name == "free":  # their classes are sorted within each group
        np.testing.assert_allclose(np.sort(model.shares_by_group), np.sort(shares), atol=1e-3)
        return
    probs = reference.by_level(direct["item_probs"], values["categories"])
    order = reference.class_order(model, probs)
    np.testing.assert_allclose(model.shares_by_group.iloc[:, order], shares, atol=1e-3)
    np.testing.assert_allclose(model.item_probs.loc[probs.index].iloc[:, order], probs, atol=1e-3)


@pytest.mark.parametrize("invariant", [True, False])
def test_invariance_in_the_election(election, invariant):
    data, items, values = election
    equal, free = (values["group_models"][name] for name in ("invariant", "free"))
    test = jl.fit(data, items, 3, group="GENDER", invariant=invariant).invariance_test()
    assert test.statistic == pytest.approx(2 * (free["loglik"] - equal["loglik"]), abs=1e-3)
    assert test.df == free["n_params"] - equal["n_params"]
