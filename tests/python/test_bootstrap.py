"""The bootstrap."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from simulated import ITEMS, LIFESTYLE_ITEMS, draw

FORMULA = "y ~ latent_class + age + sex"


@cache
def resampled_by_hand():
    data = draw(n=600, accuracy=0.62)
    model = jl.fit(data, ITEMS, 3)
    resamples = (data.sample(frac=1, replace=True, random_state=seed) for seed in range(600))
    return model, [jl.fit(resample, ITEMS, 3, start=model) for resample in resamples]


@pytest.mark.parametrize("method", ["modal", "bch", "imputation", "joint"])
def test_it_equals_resampling_by_hand(method):
    model, refits = resampled_by_hand()
    options = {"method": method} | ({"imputations": 20} if method == "imputation" else {})
    by_hand = [refit.regress("y ~ latent_class", **options).contrasts.estimate for refit in refits]
    result = model.regress("y ~ latent_class", se="bootstrap", **options)
    assert (result.bootstrap.replicates, result.bootstrap.failed) == (1000, 0)
    assert result.contrasts.estimate.equals(
        model.regress("y ~ latent_class", **options).contrasts.estimate
    )
    np.testing.assert_allclose(result.contrasts.se, np.std(by_hand, axis=0), rtol=0.12)
    quartiles = result.tidy(level=0.5).iloc[1:][["lower", "upper"]]
    np.testing.assert_allclose(quartiles.T, np.quantile(by_hand, [0.25, 0.75], axis=0), atol=0.05)


@pytest.mark.parametrize("method", ["joint", "bch", "two_step", "three_step"])
@pytest.mark.parametrize("own_covariates", [None, "age"])
def test_errors_that_carry_the_first_step_agree_with_it(method, own_covariates):
    data = draw(n=6000, accuracy=0.55)
    data.loc[::9, "y"] = np.nan
    model = jl.fit(data, ITEMS, 3, membership=own_covariates)
    formula = "y ~ latent_class + age" if own_covariates else "y ~ latent_class"
    resampled = model.regress(formula, method=method, se="bootstrap", replicates=600)
    np.testing.assert_allclose(
        model.regress(formula, method=method).tidy().se, resampled.tidy().se, rtol=0.1
    )


def test_threads_change_nothing_and_counts_resample_people(data):
    table = data.value_counts([*ITEMS[:4], "event"]).reset_index(name="n")
    one, three = (
        jl.fit(table, ITEMS[:4], 3, freq="n", threads=threads)
        .regress("event ~ latent_class", se="bootstrap")
        .tidy()
        for threads in (1, 3)
    )
    pd.testing.assert_frame_equal(one, three, check_exact=True)
    rows = jl.fit(data, ITEMS[:4], 3).regress("event ~ latent_class", se="bootstrap")
    np.testing.assert_allclose(one.se, rows.tidy().se, rtol=0.12)


def test_unbounded_replicates_give_an_unbounded_interval():
    data = draw(n=200, accuracy=1.0)
    in_third = data.index[data.true_class == 3]
    data.loc[in_third, "event"] = 1 * (in_third == in_third[0])
    result = jl.fit(data, ITEMS, 3).regress("event ~ latent_class", method="modal", se="bootstrap")
    third = result.contrasts.loc[result.measurement.predict()[in_third[0]]]
    assert third.lower == -np.inf
    assert np.isfinite(third[["estimate", "se", "upper"]]).all()
    assert result.bootstrap.unbounded > 300
    assert "had no bound" in str(result)


def test_failed_replicates_are_counted():
    data = draw(n=300, accuracy=1.0)
    # A replicate that draws none of the first three has no variance in that class.
    data.loc[data.index[data.true_class == 3][3:], "y"] = 11.0
    result = jl.fit(data, ITEMS, 3).regress(
        "y ~ latent_class", method="modal", variance="class", se="bootstrap"
    )
    assert result.bootstrap.failed / 1000 == pytest.approx(np.exp(-3), abs=0.02)
    assert f"{result.bootstrap.failed} failed" in str(result)


def test_the_default_keeps_taken_over_replicates_out_of_its_intervals():
    data = jl.datasets.lifestyle().query("age < 40")
    model = jl.fit(data, LIFESTYLE_ITEMS, 3)
    options = {"se": "bootstrap", "replicates": 300, "level": 0.99, "refine": False}
    joint = model.regress("phq9 ~ latent_class + age + sex", method="joint", **options)
    auto = model.regress("phq9 ~ latent_class + age + sex", **options)
    assert auto.method == "joint"
    assert joint.bootstrap.drifted > 3
    assert joint.contrasts.upper.max() > 5
    assert auto.contrasts[["lower", "upper"]].abs().max(axis=None) < 4


def test_a_small_category_can_be_unbounded_too(data):
    data["site"] = np.where(data.index < 10, "rare", "common")
    data.loc[:9, "event"] = [1, *[0] * 9]
    result = jl.fit(data, ITEMS, 3).regress(
        "event ~ latent_class + site", method="modal", se="bootstrap", replicates=200
    )
    assert result.tidy().lower["site[T.rare]"] == -np.inf
    with pytest.raises(jl.InputError, match="too few"):
        result.tidy(level=0.999)
