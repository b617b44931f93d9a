"""Outcome models against direct maximisation, statsmodels and StepMix."""

from functools import cache

import numpy as np
import pytest
from scipy.special import expit

import jointlca as jl
import reference_data as reference

SUFFIXES = ["", "_membership", "_no_covariates"]
JOINT = [
    *(("sim_gaussian_joint", f"gaussian{suffix}") for suffix in SUFFIXES),
    *(("sim_logistic_joint", f"logistic{suffix}") for suffix in SUFFIXES),
    *(("nhanes_joint", f + suffix) for f in ("gaussian", "logistic") for suffix in SUFFIXES),
    ("nhanes_joint", "gaussian_missing_outcome_kept"),
    *(("lifestyle_joint", f + suffix) for f in ("gaussian", "logistic") for suffix in SUFFIXES[:2]),
]


@cache
def classes_for(file, outcome, matching):
    """The items-only fit on the rows with the outcome, in a reference model's class order."""
    values = reference.values(file)
    data = reference.data(file)
    data = data.dropna(subset=outcome) if outcome else data
    model = jl.fit(data, list(values["categories"]), 3)
    probs = reference.by_level(values["models"][matching]["item_probs"], values["categories"])
    start = model.item_probs.iloc[:, reference.class_order(model, probs)]
    return jl.fit(data, list(values["categories"]), 3, start=start)


def formula_of(expected):
    return " + ".join([f"{expected['outcome']} ~ latent_class", *expected["outcome_covariates"]])


def assert_effects(result, expected):
    errors = expected["se"]
    reference.assert_coefficients(result.contrasts, expected["contrasts"], errors["contrasts"])
    if "intercepts" in expected:
        reference.assert_coefficients(
            result.intercepts, expected["intercepts"], errors["intercepts"]
        )
    for term, slope in expected["slopes"].items():
        reference.assert_coefficients(
            result.tidy().loc[term], slope, errors.get("slopes", {}).get(term)
        )
    if "sigma" in expected:
        assert result.sigma == pytest.approx(expected["sigma"], abs=1e-3)
    if "sigma" in errors:
        assert result.sigma_se == pytest.approx(errors["sigma"], rel=0.01)


@pytest.mark.parametrize(("file", "name"), JOINT)
def test_joint(file, name):
    expected = reference.values(file)["models"][name]
    kept = name.endswith("kept")
    model = classes_for(file, None if kept else expected["outcome"], name)
    membership = None if expected["membership_covariates"] else "1"

    result = model.regress(formula_of(expected), method="joint", membership=membership)

    assert (result.family, result.n_obs) == (expected["family"], expected["n"])
    assert result.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert_effects(result, expected)
    order = reference.assert_classes(
        result.measurement, expected, reference.values(file)["categories"]
    )
    assert list(order) == [0, 1, 2]
    first_rows = expected["posterior_first_rows"]
    np.testing.assert_allclose(result.posterior[: len(first_rows)], first_rows, atol=1e-3, rtol=0)
    for term, coefs in expected.get("membership", {}).items():
        ours = result.measurement.membership.xs(
            term.replace("intercept", "Intercept"), level="term"
        )
        reference.assert_coefficients(ours, coefs, expected["se"]["membership"][term])
    for field, value in expected.get("drift", {}).items():
        assert getattr(result.drift, field) == pytest.approx(value, abs=1e-3)


@pytest.mark.parametrize(
    ("file", "name"), [(f, n) for f, n in JOINT if not n.endswith(("membership", "kept"))]
)
def test_modal(file, name):
    expected = reference.values(file)["two_stage"][name]
    model = classes_for(file, expected["outcome"], expected["first_stage"])
    assert model.predict().value_counts().sort_index().tolist() == expected["modal_counts"]
    result = model.regress(formula_of(expected), method="modal")
    assert result.n_obs == expected["n"]
    assert_effects(result, expected)


@pytest.mark.parametrize(("family", "outcome"), [("gaussian", "phq9"), ("logistic", "depressed")])
def test_bch_with_covariates(family, outcome):
    expected = reference.values("lifestyle_joint")["bch"][family]
    model = classes_for("lifestyle_joint", outcome, expected["first_stage"])
    result = model.regress(
        f"{outcome} ~ latent_class + age10 + female", method="bch", se="sandwich"
    )
    assert_effects(result, expected)


@pytest.mark.parametrize(
    ("file", "family"),
    [
        ("sim_gaussian", "gaussian"),
        ("sim_logistic", "logistic"),
        ("nhanes", "gaussian"),
        ("nhanes", "logistic"),
    ],
)
@pytest.mark.parametrize(
    ("method", "name"),
    [
        ("joint", "one_step"),
        ("two_step", "two_step"),
        ("bch", "three_step_bch"),
        ("three_step", "three_step_ml"),
        ("modal", "three_step_naive"),
    ],
)
def test_class_means_agree_with_stepmix(file, family, method, name):
    stepmix = reference.values(f"{file}_stepmix")["models"][family]
    model = classes_for(f"{file}_joint", stepmix["outcome"], stepmix["first_stage"])
    result = model.regress(f"{stepmix['outcome']} ~ latent_class", method=method)
    intercepts, expected = result.intercepts["estimate"], stepmix[name]
    if family == "gaussian":
        np.testing.assert_allclose(intercepts, expected["means"], atol=1e-3, rtol=0)
        # Theirs is always the maximum likelihood value.
        divisor = result.n_obs - 3 if method == "modal" else result.n_obs
        assert result.sigma * np.sqrt(divisor / result.n_obs) == pytest.approx(
            expected["sigma"], abs=1e-3
        )
    else:
        np.testing.assert_allclose(expit(intercepts), expected["probabilities"], atol=1e-3, rtol=0)


@pytest.mark.parametrize("name", ["gaussian_survey", "logistic_survey"])
@pytest.mark.parametrize("scale", [1, 100])
def test_survey_design(name, scale):
    values = reference.values("nhanes_joint")
    expected = values["models"][name]
    data = reference.data("nhanes_joint").dropna(subset=expected["outcome"])
    data = data.assign(weight=scale * data.weight)
    design = {"weights": "weight", "strata": "stratum", "cluster": "psu"}
    model = jl.fit(data, list(values["categories"]), 3, **design)

    result = model.regress(formula_of(expected), method="joint", membership="1")

    assert (result.n_obs, result.n_params) == (expected["n"], expected["n_params"])
    assert result.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert result.entropy == pytest.approx(expected["relative_entropy"], abs=1e-3)
    order = reference.assert_classes(
        result.measurement, expected, values["categories"], "se_design"
    )
    assert list(order) == [0, 1, 2]
    assert_effects(result, expected | {"se": expected["se_design"]})
    assert result.test().denominator_df == 15 - 1


def test_weibull():
    values = reference.values("nhanes_joint")
    expected, data = values["models"]["weibull"], reference.data("nhanes_joint")
    model = jl.fit(
        data.assign(followup_years=data.followup_months / 12), list(values["categories"]), 3
    )
    result = model.regress(
        formula_of(expected), method="joint", membership="1", family="weibull", event="died"
    )
    assert result.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert result.bic == pytest.approx(expected["bic"], abs=1e-3)
    assert_effects(result, expected)
    assert result.shape == pytest.approx(expected["shape"], abs=1e-3)
    assert result.shape_se == pytest.approx(expected["se"]["shape"], rel=0.01)
    reference.assert_classes(result.measurement, expected, values["categories"])


def test_two_stage_cox():
    expected = reference.values("nhanes_joint")["two_stage"]["cox"]
    model = classes_for("nhanes_joint", None, expected["first_stage"])
    formula = "followup_months ~ latent_class + age10 + female"
    assert_effects(model.regress(formula, method="modal", event="died"), expected)


def test_the_default_keeps_a_class_that_the_joint_fit_would_swell():
    data, items = reference.data("nhanes_joint"), reference.values("nhanes_joint")["categories"]
    data = data.assign(obese=(data.bmi >= 30).where(data.bmi.notna()).astype(float))
    model = jl.fit(data, list(items), 3, weights="weight", strata="stratum", cluster="psu")
    joint, default = (
        model.regress("obese ~ latent_class * sex + age", method=m, refine=False)
        for m in ("joint", "auto")
    )
    assert joint.measurement.shares[3] > 1.4 * model.shares[3]
    assert joint.drift.p_value > 0.1
    assert "share of class 3" in joint.notes[0]
    assert default.measurement.shares.equals(model.shares)
