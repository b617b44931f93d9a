"""Saved and pickled results."""

import base64
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, draw

FORMULA = "y ~ latent_class + bs(age, df=4) + sex"
MEMBERSHIP = (
    "cr(age, df=3, constraints='center') + C(sex, contr.sum) + C(age > 50) + "
    "poly(np.log(age), 2):band"
)


def survey():
    data = draw(n=601).set_axis([f"person {row}" for row in range(601)])
    data.loc[::9, "q1"] = data.loc[::11, "y"] = data.loc[::50, "age"] = np.nan
    return data.assign(q2=pd.cut(data.q2, 3), band=pd.cut(np.arange(601), 2))


def classes(**options):
    return jl.fit(survey(), ITEMS, 3, **options).rename({1: "Läufer"})


RESULTS = {
    "classes": classes,
    "covariates": lambda: classes(membership=MEMBERSHIP),
    "dependence": lambda: classes(
        dependent=[("q1", "q2"), jl.Loglinear([("q3", "q4")], by_class=False)]
    ),
    "constraints": lambda: classes(constraints=[jl.Ordered("q3"), jl.Fixed("q4", 1, 1, 0.7)]),
    "joint": lambda: classes().regress(FORMULA, method="joint", variance="class"),
    "bootstrap": lambda: classes().regress(
        "event ~ latent_class", method="bch", se="bootstrap", replicates=50
    ),
    "bayes": lambda: classes().regress(FORMULA, method="bayes", draws=50),
    "comparison": lambda: classes().compare_methods(
        FORMULA, ["imputation", "two_step"], imputations=5
    ),
    "classification": lambda: classes().classification(),
    "pairs": lambda: classes().local_dependence(),
}


def assert_same(loaded, original):
    assert type(loaded) is type(original)
    assert str(loaded) == str(original)
    if hasattr(original, "tidy"):
        np.testing.assert_array_equal(loaded.tidy(level=0.9), original.tidy(level=0.9))
    model = getattr(original, "measurement", original)
    if isinstance(model, jl.LatentClassModel):
        new = survey().query("sex == 'm' and age > 50")
        ours = getattr(loaded, "measurement", loaded).predict_proba(new)
        pd.testing.assert_frame_equal(ours, model.predict_proba(new), check_exact=True)


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_comes_back_the_same(name, tmp_path):
    original = RESULTS[name]()
    assert_same(pickle.loads(pickle.dumps(original)), original)
    for data in (True, False):
        original.save(tmp_path / "a.json", data=data)
        assert_same(jl.load(tmp_path / "a.json"), original)
    jl.load(tmp_path / "a.json").save(tmp_path / "b.json")
    assert_same(jl.load(tmp_path / "b.json"), original)

    text = (tmp_path / "a.json").read_text()
    assert "person 1" not in text
    arrays = b"".join(base64.b64decode(each) for each in re.findall(r'"base64": "(.*?)"', text))
    assert survey().y.iloc[1].tobytes() not in arrays
    longest = max(int(size) for size in re.findall(r'"shape": \[\s*(\d+)', text))
    assert longest < 500


def test_rows_are_there_only_if_asked_for(tmp_path):
    model = classes(membership="age")
    model.save(tmp_path / "bare.json")
    model.save(tmp_path / "whole.json", data=True)
    bare, whole = jl.load(tmp_path / "bare.json"), jl.load(tmp_path / "whole.json")
    pd.testing.assert_frame_equal(whole.posterior, model.posterior)
    assert str(whole.regress(FORMULA)) == str(model.regress(FORMULA))
    for needs_rows in (
        lambda: bare.posterior,
        lambda: bare.regress(FORMULA),
        bare.local_dependence,
        bare.classification,
        bare.simulate,
    ):
        with pytest.raises(jl.InputError, match="saved without its data"):
            needs_rows()


def test_version_1_files_open():
    """The file holds the joint and Bayes fits of the model below."""
    path = Path(__file__).parent / "data/version_1.json"
    comparison = jl.load(path)
    data = jl.simulate.paper_design(150, "high", seed=1)
    model = jl.fit(
        data, ["z1", "z2", "z3", "z4"], 2, dependent=[jl.Loglinear([("z1", "z2")], by_class=False)]
    )
    fresh = model.regress("y ~ latent_class + bs(x1, df=3)", method="joint")
    pd.testing.assert_frame_equal(comparison["joint"].tidy(), fresh.tidy(), atol=1e-4)
    np.testing.assert_allclose(
        comparison["joint"].measurement.predict_proba(data),
        fresh.measurement.predict_proba(data),
        atol=1e-4,
    )
    assert comparison["bayes"].draws.shape == (40, 8)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: '{"model": 1}', "not a result saved by jointlca"),
        (lambda text: "[]", "not a result saved by jointlca"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "in format 2"),
        (lambda text: text.replace('"labels"', '"lables"'), "damaged"),
        (lambda text: text.replace('"Settings"', '"os.system"'), "unknown type 'os.system'"),
        (lambda text: text.replace('"<f8"', '"O"'), "damaged"),
    ],
)
def test_a_bad_file_is_refused(model, tmp_path, spoil, message):
    path = tmp_path / "a.json"
    model.save(path)
    path.write_text(spoil(path.read_text()))
    with pytest.raises(jl.InputError, match=message):
        jl.load(path)


@pytest.mark.parametrize(
    "code",
    [
        "open({!r}, 'w')",
        "np.savetxt({!r}, age)",
        "age.to_csv({!r})",
        "I([open({!r}, 'w') for _ in age])",
    ],
)
def test_a_saved_formula_runs_no_other_code(data, tmp_path, code):
    path, marker = tmp_path / "a.json", tmp_path / "marker"
    jl.fit(data, ITEMS, 3, membership="log(age)").save(path, data=True)
    path.write_text(path.read_text().replace('"log(age)"', json.dumps(code.format(str(marker)))))
    loaded = jl.load(path)
    for use in (lambda: loaded.predict(data), lambda: loaded.regress("y ~ latent_class")):
        with pytest.raises(jl.InputError):
            use()
    assert not marker.exists()


def test_a_failed_save_keeps_the_old_file(model, tmp_path, monkeypatch):
    path = tmp_path / "a.json"
    path.write_text("old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(jl.InputError, match="No space left"):
        model.save(path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_saving_keeps_a_private_file_private(model, tmp_path):
    path = tmp_path / "a.json"
    path.touch(0o600)
    mode = path.stat().st_mode
    model.save(path, data=True)
    assert path.stat().st_mode == mode
