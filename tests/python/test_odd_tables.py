"""Whatever the table, the end is a finite result or one of our own errors."""

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, METHODS

TABLES, PARTS = 5000, 10
CODINGS = [
    *[
        lambda x: x,
        lambda x: x + 1.0,
        lambda x: x.astype("Int64"),
        lambda x: "level " + x.astype("string"),
    ]
    * 4,
    lambda x: x.astype("category"),
    lambda x: x.astype("float32") / 4,
    lambda x: x > 0,
    lambda x: (x > 0).astype("boolean").mask(x.isna()),
    lambda x: x.map({0: "Yes", 1: "yes ", 2: 2, 3: None, 4: True}),
    lambda x: x.map({0: "", 1: "None", 2: "<b>", 3: "NA"}),
    lambda x: x.replace(2, -9),
    lambda x: x * 1e18,
    lambda x: pd.cut(x.fillna(0), 3),
    lambda x: pd.to_datetime(x, unit="D"),
    lambda x: x.map(lambda value: (value, 1)),
]
ODDITIES = [
    lambda x: x * 1e150,
    lambda x: x * 1e-150,
    lambda x: x + 1e12,
    lambda x: x * 0,
    lambda x: x.round(),
    lambda x: x.mask(x > 2, np.inf),
    lambda x: x.mask(x > 0),
    lambda x: x**9,
    lambda x: x.astype(str),
    lambda x: x.map(lambda value: [value]),
    lambda x: x + 1j,
]
COVARIATES = [
    "",
    "",
    " + x",
    " + x + g",
    " + bs(x, df=4)",
    " + x:g",
    " + C(g) + log(x)",
    " + I(x > 0)",
    " + poly(x, 2)",
]


def odd_case(seed):
    random = np.random.default_rng(seed)

    def pick(*options):
        return options[random.integers(len(options))]

    rows, classes = (
        pick(0, 1, 2, 5, 9, 20, 20, 40, 40, 40, 130, 130, 130),
        pick(1, 2, 2, 2, 2, 3, 3, 5, 9),
    )
    group = random.integers(0, pick(1, 2, 2, 3), rows)
    data = pd.DataFrame(index=pick(range(rows), [7] * rows, [f"r{row}" for row in range(rows)]))
    items = ITEMS[: pick(1, 2, 3, 4, 5, 6, 6, 6)]
    for item in items:
        answers = np.where(
            random.random(rows) < pick(0.3, 0.8, 1),
            group,
            random.integers(0, pick(1, 2, 3, 5), rows),
        )
        data[item] = (
            pick(*CODINGS)(
                pd.Series(answers).mask(random.random(rows) < pick(0, 0, 0, 0.3, 0.9))
            ).array
            if rows
            else []
        )
    noise = pd.Series(random.normal(size=rows))
    for name, values in {
        "x": pd.Series(random.normal(size=rows)),
        "y": group + pick(1, 1, 1, 0) * noise,
    }.items():
        data[name] = (pick(*ODDITIES)(values) if random.random() < 0.15 else values).array
    if random.random() < 0.4:
        data["y"] = pick(group > 0, noise.to_numpy() > pick(0, 1.5), np.where(noise > 0, "a", "b"))
    data["g"], data["n"] = (
        random.choice(list("abc"), rows, p=[0.6, 0.37, 0.03]),
        random.integers(0, pick(3, 10**6), rows),
    )

    restrictions = [
        {"dependent": [tuple(items[:2])]},
        {"dependent": [jl.Loglinear([items[:2], items[1:3]], pick(True, False))]},
        {"dependent": [jl.SecondLatent(items[:3])]},
        {"constraints": [jl.Ordered(items[0]), jl.Equal(items[-1])]},
    ]
    fitting = {"starts": 3, "threads": 1} | pick(
        *[{}] * 14, {"freq": "n"}, {"membership": "x + g"}, *restrictions
    )
    regressing = pick(
        *[{}] * 6,
        *({"method": method} for method in METHODS if method != "imputation"),
        {"method": "imputation", "imputations": 3},
        {"method": "bayes", "draws": 40, "burn_in": 10, "chains": 2},
        {"se": "bootstrap", "replicates": 40},
        {"se": "sandwich"},
        {"variance": "class"},
    )
    return data, items, classes, fitting, "y ~ latent_class" + pick(*COVARIATES), regressing


def stages_reached(seed):
    data, items, classes, fitting, formula, regressing = odd_case(seed)
    reached = 0
    try:
        model = jl.fit(data, items, classes, **fitting)
        assert np.isfinite(
            [
                model.loglik,
                model.bic,
                model.entropy,
                *model.shares,
                *model.item_probs.to_numpy().ravel(),
            ]
        ).all()
        assert model.converged or "NOT CONVERGED" in str(model)
        if seed % 5 == 0:
            assert "nan" not in str(model).replace("(nan, 1)", "").split()
        reached = 1
        result = model.regress(formula, **regressing)
        table = result.tidy()
        estimable = table.estimate.notna()
        assert np.isfinite(table[estimable][["estimate", "se"]]).all(axis=None)
        assert estimable.all() or "Not estimable" in " ".join(result.notes)
        assert "nan" not in str(result).split()
        reached = 2
    except (jl.InputError, jl.FitError):
        pass
    return reached


@pytest.mark.parametrize("part", range(PARTS))
def test_odd_tables(part):
    reached = []
    for seed in range(part, TABLES, PARTS):
        try:
            reached.append(stages_reached(seed))
        except Exception as error:
            error.add_note(f"odd_case({seed})")
            raise
    assert reached.count(2) > len(reached) / 6
