"""Stepwise predictors of class, against direct maximisation and Mplus's R3STEP."""

import numpy as np
import pytest

import jointlca as jl
import reference_data as reference


@pytest.fixture(scope="module")
def model():
    frame = reference.data("cheating")
    return jl.fit(frame, ["LIEEXAM", "LIEPAPER", "FRAUD", "COPYEXAM"], 2)


@pytest.mark.parametrize(
    ("options", "method", "errors"),
    [
        ({}, "two_step", "se_corrected"),
        ({"method": "three_step"}, "three_step", "se_corrected"),
        ({"method": "three_step", "se": "sandwich"}, "three_step", "se_uncorrected_sandwich"),
    ],
)
def test_grades_predict_cheating(model, options, method, errors):
    expected = reference.values("cheating")["stepwise_models"][method]
    result = model.regress("latent_class ~ GPA", **options)
    assert (result.method, result.n_obs) == (method, expected["n"])
    assert result.left_out == {"missing GPA": 4}
    assert result.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    coefs, se = (
        np.ravel([expected[part][term] for term in ("intercept", "GPA")])
        for part in ("membership", errors)
    )
    reference.assert_coefficients(result.tidy(), coefs, se)
    np.testing.assert_allclose(result.shares()["estimate"], expected["shares"], atol=1e-3)
