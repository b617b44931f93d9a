"""Direct effects and traits, against direct maximisation, flexmix, depmixS4 and randomLCA."""

import numpy as np
import pytest

import jointlca as jl
import reference_data as reference
from item_profiles import item_probs_at


@pytest.mark.parametrize(
    ("name", "terms"), [("uniform", "GPA"), ("by_class", "latent_class * GPA")]
)
def test_a_direct_effect_of_grades(name, terms):
    expected = reference.values("cheating")["direct_effect_models"][name]
    categories = reference.values("cheating")["categories"]
    data = reference.data("cheating")
    model = jl.fit(data, list(categories), 2, membership="GPA", direct={"COPYEXAM": terms})

    assert model.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert (model.n_obs, model.n_params) == (expected["n"], expected["n_params"])
    np.testing.assert_allclose(model.shares, expected["shares"], atol=1e-3)
    errors = expected["se"]
    reference.assert_coefficients(
        model.direct_effects, expected["direct_effect"], errors["direct_effect"]
    )
    odds, odds_errors = (np.ravel(list(each["membership"].values())) for each in (expected, errors))
    reference.assert_coefficients(model.membership, odds, odds_errors)
    at_zero = reference.by_level(expected["item_probs_at_zero"], categories)
    np.testing.assert_allclose(item_probs_at(model, {"GPA": 0})[0], at_zero, atol=1e-3)


@pytest.mark.parametrize(
    ("source", "models", "name"),
    [
        ("hiv", "trait_models", "common_loading"),
        ("lsay_grade10", "trait_models", "common_loading"),
        ("lsay_grade10", "trait_models", "by_item_loading"),
        ("symptoms_panel", "trait_models_wave1", "common_loading"),
    ],
)
def test_a_trait_within_two_classes(source, models, name):
    expected, data = reference.values(source)[models][name], reference.data(source)
    if source == "symptoms_panel":
        data = data[data.wave == 1]
    items = list(expected["positive_probs"])
    trait = jl.Trait(loadings="common" if name == "common_loading" else "item")
    model = jl.fit(data, items, 2, dependent=[trait], freq="freq" if source == "hiv" else None)

    assert model.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert (model.n_obs, model.n_params) == (expected["n"], expected["n_params"])
    order = np.argsort(expected["shares"])[::-1]
    np.testing.assert_allclose(model.shares, np.take(expected["shares"], order), atol=1e-3)
    positive = np.array(list(expected["positive_probs"].values()))[:, order]
    np.testing.assert_allclose(model.item_probs.iloc[1::2], positive, atol=1e-3)
    reference.assert_coefficients(
        model.dependence, expected["loadings"], expected["se"]["loadings"]
    )
