"""Codes, labels and identifiers keep their meaning on the way into a fit."""

import numpy as np
import pandas as pd
import polars as pl
import pyreadstat
import pytest

import jointlca as jl
from simulated import ITEMS

THREE = {1: "Selten", 2: "Manchmal", 3: "Oft"}


def fit(data, **options):
    return jl.fit(data, ITEMS, 2, **{"starts": 3, "threads": 1} | options)


def effects(model, formula, **options):
    return model.regress(formula, method="two_step", **options)


@pytest.fixture
def through_spss(tmp_path):
    def read(frame, **labels):
        pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels=labels)
        return jl.read(tmp_path / "a.sav")

    return read


@pytest.mark.parametrize(
    "change",
    [
        lambda f: f.merge(pd.DataFrame({"key": f.key, "other": 1}), on="key"),
        lambda f: f.join(pd.DataFrame({"other": f.key})),
        lambda f: pd.concat([f[:300], f[300:].copy()]),
        lambda f: pd.concat([f.q1.rename("first"), f.drop(columns="q1")], axis=1).rename(
            columns={"first": "q1"}
        ),
    ],
    ids=["merge", "join", "concat", "rename"],
)
@pytest.mark.parametrize("missing", [[9], {"q1": [9]}])
def test_a_code_behind_a_label_outlives_the_frame(data, through_spss, change, missing):
    coded = data.assign(q1=data.q1.mask(data.index < 40, 9), key=data.index)
    read = change(through_spss(coded, q1=THREE | {9: "Weiss nicht"}))
    blank = data.assign(q1=data.q1.mask(data.index < 40))
    assert fit(read, missing=missing).loglik == pytest.approx(fit(blank).loglik)


def test_a_code_that_matches_nothing_is_not_silent(data):
    text = data.assign(q1=data.q1.map(THREE))
    for missing in ([9], {"q1": [9]}):
        with pytest.raises(jl.InputError, match="9 for 'q1', which holds text"):
            fit(text, missing=missing)
    assert "gives -9, which no column" in fit(data, missing=[-9]).notes[0]
    assert "gives 'Nie', which no column" in fit(text, missing={"q1": ["Nie"]}).notes[0]
    some = data.q2.mask(data.index < 9, -9)
    assert "text of 'q1'" in fit(text.assign(q2=some), missing=[-9]).notes[0]
    shared = fit(data.assign(q2=some), missing=[-9])
    assert shared.notes == ()
    assert shared.predict_proba(data.tail(3)).notna().all(axis=None)


@pytest.mark.parametrize(
    "codes", [[-99, -77, -66], [-66], [55, 66, 99], [995, 996, 999], [-100, -99], [-55, 95, 98]]
)
def test_codes_do_not_hide_each_other(data, codes):
    data["score"] = 1.0 + data.index % 5
    data.loc[:29, "score"] = np.resize(codes, 30)
    with pytest.raises(jl.InputError, match=f"holds {', '.join(map(str, codes))}, far"):
        effects(fit(data), "score ~ latent_class")


@pytest.mark.parametrize("values", [range(-30, 31), range(18, 100), [0, 1, 2, 3, 5, 8, 13, 22]])
def test_real_values_that_resemble_codes_are_kept(data, values):
    data["score"] = np.resize(values, len(data))
    assert effects(fit(data), "score ~ latent_class").n_obs == len(data)


@pytest.mark.parametrize(
    ("role", "codes"),
    [
        ("weights", [99999]),
        ("weights", [99]),
        ("weights", [9996, 9999]),
        ("freq", [999]),
        ("cluster", [-9]),
        ("strata", [999]),
    ],
)
def test_a_code_is_no_weight_count_or_cluster(data, role, codes):
    data["k"] = 1 + data.index % 4
    data.loc[:5, "k"] = np.resize(codes, 6)
    with pytest.raises(jl.InputError, match=f"'k' holds {codes[0]}.*far from"):
        fit(data, **{role: "k"})
    with pytest.raises(jl.InputError, match=r"column 'k'.*missing"):
        fit(data, missing={"k": codes}, **{role: "k"})
    assert fit(data, missing={"k": []}, **{role: "k"}).converged


@pytest.mark.parametrize(
    ("labels", "event", "is_noted"),
    [
        ({0: "Event-free", 1: "Relapse"}, "Relapse", False),
        ({0: "Positive mood", 1: "Depressed"}, "Depressed", False),
        ({1: "Case closed", 2: "Active"}, "Active", True),
        ({0: "Dead", 1: "Alive"}, "Alive", True),
        ({1: "No", 2: "Yes"}, "Yes", False),
        ({1: "Yes", 2: "No"}, "Yes", True),
    ],
)
def test_codes_decide_the_event(data, through_spss, labels, event, is_noted):
    read = through_spss(data.assign(event=data.event + min(labels)), event=labels)
    result = effects(fit(read), "event ~ latent_class")
    assert result.event == event
    assert ("event was taken" in " ".join(result.notes)) == is_noted


def test_words_against_the_order_are_refused(data, through_spss):
    data["years"] = 1.0 + data.index % 30
    read = through_spss(data, event={0: "Dead", 1: "Alive"})
    with pytest.raises(jl.InputError, match="makes 'Alive' the event"):
        effects(fit(read), "years ~ latent_class", event="event")
    data["state"] = pd.Categorical.from_codes(data.event, ["Cured", "Not cured"], ordered=True)
    with pytest.raises(jl.InputError, match="makes 'Not cured' the event"):
        effects(fit(data), "state ~ latent_class")
    data["state"] = pd.Categorical.from_codes(data.event, ["Well", "Ill"])
    assert effects(fit(data), "state ~ latent_class").event == "Ill"


@pytest.mark.parametrize(
    "name",
    [
        lambda k: f"{k // 20 + 1}.{k % 20 + 1}",
        lambda k: str(10**18 + k),
        lambda k: 10**18 + k,
        lambda k: f"{'aA'[k % 2]}{k // 2}",
        lambda k: "0" * (k % 2) + str(k // 2),
    ],
    ids=["dots", "long text", "long numbers", "case", "leading zeros"],
)
@pytest.mark.parametrize("kind", [object, "category"])
def test_clusters_with_like_names_stay_apart(data, name, kind):
    plain = data.index // 20
    named = pd.Series([name(k) for k in plain], dtype=kind)
    found, right = (fit(data.assign(psu=each), cluster="psu").shares_se for each in (named, plain))
    np.testing.assert_allclose(found, right)


@pytest.mark.parametrize("kind", ["Int64", "Float64", str, "category"])
def test_a_code_among_clusters_is_found_in_any_type(data, kind):
    psu = pd.Series(data.index // 20)
    found, right = (fit(data, cluster=each).shares_se for each in (psu.astype(kind), psu))
    np.testing.assert_allclose(found, right)
    with pytest.raises(jl.InputError, match="holds -9, far"):
        fit(data, cluster=psu.mask(psu == 3, -9).astype(kind))


def test_a_repeated_code_stands_out_among_large_weights(data):
    weights = pd.Series(np.linspace(50, 300, len(data)))
    assert fit(data, weights=weights.mask(data.index < 1, 999)).converged
    with pytest.raises(jl.InputError, match="holds 999, far"):
        fit(data, weights=weights.mask(data.index < 5, 999))


def test_identifiers_that_lost_digits_are_refused(data):
    with pytest.raises(jl.InputError, match="lose their last digits"):
        fit(data.assign(psu=1e18 + 50 * np.arange(len(data))), cluster="psu")


@pytest.mark.parametrize("copies", [1, 70])
def test_a_fit_keeps_its_own_copy(data, copies):
    names = [*ITEMS, "y"]
    array = np.tile(data[names].to_numpy(float), (copies, 1))
    array[0, 0] = np.nan
    model = fit(pd.DataFrame(array, columns=names, copy=False))
    before = model.regress("y ~ latent_class", method="modal").predict()
    np.random.default_rng(0).shuffle(array)
    assert model.regress("y ~ latent_class", method="modal").predict().equals(before)


@pytest.mark.parametrize("role", ["freq", "weights", "strata", "cluster"])
def test_a_column_may_be_given_by_its_values(data, role):
    data = data.assign(k=1 + data.index % 7).set_axis(data.index[::-1] + 5)
    right, values = fit(data, **{role: "k"}).shares_se, data.k
    other = data.assign(k=1)
    for frame, given in (
        (data, values),
        (other, values),
        (other, values.sort_values()),
        (other, values.to_numpy()),
        (other, pl.Series(values.to_numpy())),
    ):
        np.testing.assert_allclose(fit(frame, **{role: given}).shares_se, right)
    assert (other.k == 1).all()
    for wrong in (values[1:], values.reset_index(drop=True), data[["k"]], ["k"]):
        with pytest.raises(jl.InputError, match=role):
            fit(data, **{role: wrong})


def test_an_event_may_be_given_by_its_values(data):
    model = fit(data.assign(years=1.0 + data.index % 30))
    by_name, by_values = (
        effects(model, "years ~ latent_class", event=each) for each in ("event", data.event > 0)
    )
    np.testing.assert_allclose(by_values.tidy(), by_name.tidy())


def test_counts_may_be_whole_floats(data):
    model = jl.fit(data, ITEMS, 2.0, starts=np.float64(3), seed=1.0, threads=1.0, max_iter=1e4)
    assert model.loglik == fit(data, seed=1).loglik
    for options in (
        {"method": "imputation", "imputations": 3},
        {"method": "bayes", "draws": 40, "burn_in": 10, "chains": 2, "thin": 1},
    ):
        floats = {name: 1.0 * n if name != "method" else n for name, n in options.items()}
        one, other = (model.regress("y ~ latent_class", **each) for each in (options, floats))
        assert one.tidy().equals(other.tidy())
    for wrong in (2.5, np.nan, np.inf, True):
        with pytest.raises(jl.InputError, match="starts must be a whole number"):
            fit(data, starts=wrong)


@pytest.mark.parametrize("drop_first", [False, True])
@pytest.mark.parametrize("recode", [lambda x: x, lambda x: 2 - x, lambda x: x[::-1].iloc[:, ::-1]])
@pytest.mark.parametrize("copies", [1, 5])
def test_dummies_of_one_question_are_named(data, drop_first, recode, copies):
    dummies = recode(pd.get_dummies(data.q1, prefix="q1", drop_first=drop_first, dtype=int))
    frame = pd.concat([dummies.join(data[ITEMS[1:]])] * copies)
    (note,) = jl.fit(frame, frame.columns, 1).notes
    assert "dummies of one question" in note
    assert all(name in note for name in dummies)


def test_dummies_are_found_in_a_table_of_counts(data):
    table = pd.get_dummies(data.q1).join(data.q2).value_counts().rename("n").reset_index()
    assert "dummies" in jl.fit(table, [1, 2, 3, "q2"], 1, freq="n").notes[0]


@pytest.mark.parametrize("share", [0.01, 0.03, 0.1, 0.5])
@pytest.mark.parametrize("rows", [60, 600, 3000])
def test_items_that_never_meet_by_chance_are_no_dummies(share, rows):
    frame = pd.DataFrame(np.random.default_rng(rows).random((rows, 200)) < share)
    assert "dummies" not in " ".join(jl.fit(frame, frame.columns, 1).notes)
