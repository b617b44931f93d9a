"""A formula means on new rows what it meant in the fit."""

import warnings

import numpy as np
import pytest

import jointlca as jl
from simulated import ITEMS


def fit(data, membership=None, **options):
    return jl.fit(data, ITEMS, 2, membership=membership, starts=3, threads=1, **options)


@pytest.mark.parametrize(
    "term",
    [
        "I(age - age.mean())",
        "I(age / np.max(age))",
        "I(age.rank())",
        "I(age > np.median(age))",
        "I(np.minimum(age, age.quantile(0.99)))",
        "C(np.digitize(age, np.quantile(age, [0.3, 0.6])))",
        "I(center(age) * center(age))",
    ],
)
def test_a_term_that_depends_on_other_rows_serves_only_its_own(data, term):
    model = fit(data, term)
    np.testing.assert_allclose(model.predict_proba(data), model.posterior, atol=1e-12)
    with pytest.raises(jl.InputError, match="depends on other rows"):
        model.predict_proba(data.head(50))
    result = fit(data).regress(f"y ~ latent_class * {term} + sex", method="two_step")
    assert result.pairwise(at={"sex": "f"}).estimate.notna().all()
    with pytest.raises(jl.InputError, match="depends on other rows"):
        result.pairwise(at={"age": 50})


@pytest.mark.parametrize(
    "term",
    [
        "np.sin(age)",
        "I(np.where(age > 50, age, 0))",
        "I(age.clip(40, 60))",
        "I(log(age) * log(age))",
        "I(np.tanh(scale(age)))",
        "C(np.digitize(age, [45, 55]))",
    ],
)
def test_a_term_of_the_row_alone_serves_any_rows(data, term):
    model = fit(data, term)
    np.testing.assert_allclose(model.predict_proba(data[5:8]), model.posterior[5:8])


def test_a_saved_term_stays_tied_to_its_rows(data, tmp_path):
    fit(data, "I(center(age) * center(age))").save(tmp_path / "m.json")
    with pytest.raises(jl.InputError, match="depends on other rows"):
        jl.load(tmp_path / "m.json").predict(data.head(9))


def test_a_mean_in_a_term_is_over_people(data):
    data["n"] = 1 + 3 * (data.age > 50)
    table, people = fit(data, freq="n"), fit(data.loc[data.index.repeat(data.n)])
    formula = "y ~ latent_class * I(age - age.mean())"
    found = (each.regress(formula, method="two_step").tidy() for each in (table, people))
    np.testing.assert_allclose(*found, atol=1e-4)


def test_an_offset_cannot_depend_on_other_rows(data):
    with pytest.raises(jl.InputError, match=r"offset .* depends on other rows"):
        fit(data).regress("event ~ latent_class", offset="log(age / age.mean())")


@pytest.mark.parametrize("term", ["bs(age, df=4)", "bs(age, df=2, degree=0)", "log(age)"])
def test_one_row_out_of_range_spoils_no_other(data, term):
    new = data.head(3).copy()
    new.loc[1, "age"] = -500
    model, result = fit(data, term), fit(data).regress(f"y ~ latent_class + {term}")
    for predict in (model.predict_proba, result.predict):
        with pytest.warns(jl.JointLCAWarning, match="undefined in 1 rows"):
            found = predict(new).to_numpy()
        assert np.isnan(found[1]).all()
        np.testing.assert_allclose(found[[0, 2]], predict(data).to_numpy()[[0, 2]])
    with pytest.raises(jl.InputError, match="undefined"):
        result.pairwise(at={"age": -500})


@pytest.mark.parametrize(
    "term", ["C(age // 500 + (age > 50))", "I(sex.astype('object').mask(age > 500, 'c'))"]
)
def test_a_computed_level_that_is_new_is_refused(data, term):
    with pytest.raises(jl.InputError, match="not among its levels"):
        fit(data, term).predict(data.head(2).assign(age=[40, 1200]))


def test_a_level_left_out_of_a_terms_list_is_refused(data):
    with pytest.raises(jl.InputError, match="holds 2, not among its levels"):
        fit(data.assign(site=data.index % 3), "C(site, levels=[1, 0])")


def test_a_formula_leaves_the_warning_filters_alone(data, monkeypatch):
    """Changing them, even for a moment, would reach every other thread."""
    from formulaic import ModelSpec

    fit(data, "C(sex) + bs(age, df=3)")
    build, filters, seen = ModelSpec.get_model_matrix, warnings.filters, []

    def watched(*args, **options):
        seen.append(warnings.filters is filters)
        return build(*args, **options)

    monkeypatch.setattr(ModelSpec, "get_model_matrix", watched)
    fit(data, "C(sex) + bs(age, df=3)").predict(data.head(3))
    assert set(seen) == {True}
