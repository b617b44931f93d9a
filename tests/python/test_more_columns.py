"""`data=`: more columns for the people of a fit."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from pandas.testing import assert_frame_equal

import jointlca as jl

ITEMS = list("abcde")
FORMULA = "y ~ latent_class + x + group"
DESIGN = {"weights": "w", "cluster": "psu", "membership": "age"}


def people(n=300, seed=1):
    rng = np.random.default_rng(seed)
    high = rng.random(n) < 0.4
    frame = pd.DataFrame(
        {name: 1 * (rng.random(n) < np.where(high, 0.85, 0.15)) for name in ITEMS},
        index=rng.permutation(n) * 2,
    )
    return frame.assign(
        age=rng.normal(50, 9, n),
        w=rng.uniform(1, 2, n),
        psu=rng.integers(30, size=n),
        x=rng.normal(size=n),
        group=rng.choice(["u", "v"], n),
        y=high + rng.normal(size=n),
    )


WHOLE = people()
NARROW = WHOLE.drop(columns=["x", "group", "y"])


@pytest.fixture(scope="module")
def model():
    return jl.fit(NARROW, ITEMS, 2, **DESIGN)


@pytest.fixture(scope="module")
def refitted():
    return jl.fit(WHOLE, ITEMS, 2, **DESIGN)


@pytest.mark.parametrize(
    "data",
    [
        WHOLE,
        WHOLE.sample(frac=1, random_state=0),
        WHOLE[["y", "x", "group"]].sort_index(),
        pd.concat([people(seed=2).set_axis([-1] * 300), WHOLE]),
        WHOLE.astype({"a": str, "b": bool, "c": "category", "d": "Int64", "age": "float32"}),
        pl.DataFrame(WHOLE.to_dict("list")),
    ],
)
def test_new_columns_give_what_a_refit_would(model, refitted, data):
    assert_frame_equal(model.regress(FORMULA, data=data).tidy(), refitted.regress(FORMULA).tidy())


def test_describe_and_compare_methods_take_them(model, refitted):
    data = WHOLE.sort_index()
    assert_frame_equal(model.describe(["x"], data=data), refitted.describe(["x"]))
    methods = ["bch", "joint"]
    assert_frame_equal(
        model.compare_methods(FORMULA, methods, data=data).table,
        refitted.compare_methods(FORMULA, methods).table,
    )


def test_a_changed_column_replaces_the_old_one_for_that_call_alone(refitted):
    data = WHOLE.assign(y=2 * WHOLE["y"])
    doubled = refitted.regress(FORMULA, data=data)
    predicted = doubled.predict()
    data.loc[:, "x"] = 0.0
    assert doubled.predict().equals(predicted)
    np.testing.assert_allclose(
        doubled.contrasts["estimate"], 2 * refitted.regress(FORMULA).contrasts["estimate"]
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (WHOLE.iloc[5:], "lacks 5 of the 300 rows"),
        (WHOLE.reset_index(drop=True), "lacks 150 of the 300 rows"),
        (WHOLE.set_axis(WHOLE.index[::-1]), "'a' is not as it was"),
        (pd.concat([WHOLE, WHOLE.iloc[:2]]), "index of data= repeats"),
        (WHOLE.assign(w=WHOLE["w"] + 0.01), "'w' is not as it was"),
        (WHOLE.assign(psu=0), "'psu' is not as it was"),
        (WHOLE.assign(age=WHOLE["age"].round()), "'age' is not as it was"),
        (WHOLE.assign(e=WHOLE["e"].mask(WHOLE["x"] > 2)), "'e' is not as it was"),
        (WHOLE.set_index("psu", append=True), "2 levels"),
        (pl.DataFrame(WHOLE.iloc[1:].to_dict("list")), "matched by position"),
        (WHOLE["y"], "data frame"),
    ],
)
def test_rows_that_do_not_match_are_refused(model, data, cause):
    with pytest.raises(jl.InputError, match=cause):
        model.regress(FORMULA, data=data)


def test_a_shuffle_shows_in_other_columns_if_there_are_no_items(refitted):
    with pytest.raises(jl.InputError, match="in other rows"):
        refitted.regress(FORMULA, data=WHOLE[["x", "y"]].set_axis(WHOLE.index[::-1]))


def test_a_repeated_index_must_be_identical():
    data = WHOLE.set_axis(np.arange(300) // 2)
    model = jl.fit(data[ITEMS], ITEMS, 2)
    assert model.regress(FORMULA, data=data).n_obs == 300
    with pytest.raises(jl.InputError, match="index of the fit repeats"):
        model.regress(FORMULA, data=data.iloc[::-1])


def test_rows_left_out_may_be_absent_and_missing_codes_may_be_blanked():
    coded = WHOLE.assign(a=WHOLE["a"].mask(WHOLE["x"] > 1, -9), w=1 * (WHOLE["psu"] > 3))
    options = {"missing": [-9], "weights": "w"}
    data = coded[coded["w"] > 0].replace({"a": {-9: np.nan}})
    found = jl.fit(coded.drop(columns="y"), ITEMS, 2, **options).regress(FORMULA, data=data)
    assert_frame_equal(found.tidy(), jl.fit(coded, ITEMS, 2, **options).regress(FORMULA).tidy())


def test_a_saved_model_still_checks_its_design(model, tmp_path):
    model.save(tmp_path / "model.json", data=True)
    loaded = jl.load(tmp_path / "model.json")
    assert_frame_equal(
        loaded.regress(FORMULA, data=WHOLE).tidy(), model.regress(FORMULA, data=WHOLE).tidy()
    )
    with pytest.raises(jl.InputError, match="'psu' is not as it was"):
        loaded.regress(FORMULA, data=WHOLE.assign(psu=0))


def test_a_transition_model_takes_new_columns():
    long = pd.concat(
        [WHOLE.assign(id=range(300), wave=1), people(seed=3).assign(id=range(300), wave=2)],
        ignore_index=True,
    )
    narrow, whole = (
        jl.fit_transitions(frame, ITEMS, 2, id="id", time="wave")
        for frame in (long.drop(columns="y"), long)
    )
    options = {"wave": 1, "outcome_wave": 1}
    assert_frame_equal(
        narrow.regress(FORMULA, data=long.iloc[::-1], **options).tidy(),
        whole.regress(FORMULA, **options).tidy(),
    )
    for name in ("id", "wave"):
        with pytest.raises(jl.InputError, match=f"'{name}' is not as it was"):
            narrow.regress(FORMULA, data=long.assign(**{name: 1}), **options)
