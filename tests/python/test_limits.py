"""The stated limits: usable up to them, and refused past them."""

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import plain_loglik


def table(rows, items, levels):
    return pd.DataFrame(np.random.default_rng(0).integers(0, levels, (rows, items)))


@pytest.mark.parametrize(
    ("data", "classes"),
    [
        (table(400, 30, 3), 50),
        (table(3000, 4, 255).astype("category"), 2),
        (table(30, 10_000, 2), 2),
        (table(2000, 15, 5), 3),
    ],
    ids=["50 classes", "255 levels", "10,000 items", "15 five-level items"],
)
def test_large_models_fit_and_print(data, classes):
    model = jl.fit(data, data.columns, classes, starts=2)
    assert model.converged
    assert model.loglik == pytest.approx(plain_loglik(data.astype(int), model))
    assert "Class profiles" in str(model)


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        (lambda: jl.fit(table(9, 9, 2), range(9), 101), "1 to 100"),
        (lambda: jl.fit(table(9000, 3, 256).astype("category"), range(3), 2), "at most 255 levels"),
        (lambda: jl.fit(table(9, 9, 2), range(20_001), 2), "limit is 20,000"),
        (lambda: jl.fit(table(30, 7000, 2), range(7000), 2, starts=1).shares_se, "is 12,000"),
        (
            lambda: jl.fit(table(9, 9, 2).assign(n=1e12), range(9), 2, freq="n"),
            "1,000,000,000,000, the limit",
        ),
    ],
)
def test_past_a_limit_the_refusal_states_it(call, limit):
    with pytest.raises(jl.InputError, match=limit):
        call()
