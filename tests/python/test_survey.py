"""Weights, strata and clusters."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import jointlca as jl
from simulated import (
    CONTRASTS,
    ITEMS,
    METHODS,
    NEAR_TRUTH,
    draw_dependent,
    draw_survey,
    fit_revealed,
)

DESIGN = {"weights": "w", "strata": "stratum", "cluster": "psu"}
FORMULA = "y ~ latent_class + age + sex"


def linearised(frame, used):
    """Weighted least squares and its design-based covariance, written out."""
    x = np.c_[np.ones(len(frame)), frame.true_class == 2, frame.true_class == 3, frame.age]
    weights = (frame.w * used).to_numpy()
    bread = np.linalg.inv(x.T * weights @ x)
    coefs = bread @ (x.T * weights @ frame.y)
    scores = pd.DataFrame(x * (weights * (frame.y.to_numpy() - x @ coefs))[:, None])
    totals = scores.groupby([frame.stratum, frame.psu]).sum()
    meat = sum(len(part) * part.cov().to_numpy() for _, part in totals.groupby(level=0))
    return coefs, np.sqrt(np.diag(bread @ meat @ bread))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "given", [DESIGN, {"weights": "w", "strata": "stratum"}, {"cluster": "id"}]
)
def test_with_known_classes_every_method_is_the_survey_regression(method, given):
    frame = draw_survey().assign(id=lambda f: f.index // 3)
    result = fit_revealed(frame, **given).regress("y ~ latent_class + age", method=method)
    if "cluster" not in given:
        frame = frame.assign(psu=frame.index)
    if "weights" not in given:
        frame = frame.assign(psu=frame.id, stratum=0, w=1)
    coefs, errors = linearised(frame, True)
    df = len(frame.groupby(["stratum", "psu"])) - frame.stratum.nunique()
    table = result.tidy()
    np.testing.assert_allclose(table.estimate, coefs, atol=1e-6)
    np.testing.assert_allclose(table.se, errors, rtol=1e-4)
    rtol = 0.01 if method == "imputation" else 1e-4
    np.testing.assert_allclose(table.upper - coefs, errors * stats.t.ppf(0.975, df), rtol=rtol)


def test_a_subgroup_keeps_the_clusters_that_it_misses():
    frame = draw_survey()
    used = (frame.stratum > 4) | (frame.psu == 0)
    result = fit_revealed(frame.assign(w=frame.w * used), **DESIGN).regress(
        "y ~ latent_class + age"
    )
    np.testing.assert_allclose(result.tidy().se, linearised(frame, used)[1], rtol=1e-4)
    assert result.n_obs == used.sum()


@pytest.mark.parametrize("options", [{"method": m} for m in METHODS] + [{"se": "bootstrap"}])
def test_the_scale_of_the_weights_changes_nothing(options):
    frame = draw_survey()
    one, hundred = (
        jl.fit(frame.assign(w=scale * frame.w), ITEMS, 3, **DESIGN).regress(FORMULA, **options)
        for scale in (1, 100)
    )
    pd.testing.assert_frame_equal(one.tidy(), hundred.tidy(), rtol=1e-5)
    assert one.measurement.bic == pytest.approx(hundred.measurement.bic)
    assert one.n_obs == len(frame)


def test_whole_weights_give_the_estimates_of_repeated_rows(data):
    data["w"] = 1 + data.index % 3
    weighted = jl.fit(data, ITEMS, 3, weights="w")
    repeated = jl.fit(data, ITEMS, 3, freq="w")
    pd.testing.assert_frame_equal(weighted.item_probs, repeated.item_probs, atol=1e-6)
    assert weighted.entropy == pytest.approx(repeated.entropy)
    tables = (each.classification(cv=False).error_matrix for each in (weighted, repeated))
    pd.testing.assert_frame_equal(*tables, atol=1e-6)


@pytest.mark.parametrize("method", ["joint", "bch", "two_step", "three_step"])
def test_the_bootstrap_of_clusters_agrees_with_linearisation(method):
    ratios = []
    for seed in range(6):
        model = jl.fit(draw_survey(seed), ITEMS, 3, **DESIGN)
        resampled = model.regress(FORMULA, method=method, se="bootstrap", replicates=200)
        ratios += list(resampled.contrasts.se / model.regress(FORMULA, method=method).contrasts.se)
    assert np.mean(ratios) == pytest.approx(1, abs=0.08)


def test_intervals_cover_under_clustering_and_informative_weights():
    covered = []
    for seed in range(150):
        table = (
            jl.fit(draw_survey(seed), ITEMS, 3, start=NEAR_TRUTH, **DESIGN)
            .regress(FORMULA)
            .contrasts
        )
        covered += list((table.lower < CONTRASTS) & (table.upper > CONTRASTS))
    assert 0.91 < np.mean(covered) < 0.985


def test_pairs_are_tested_by_the_design():
    frame = draw_dependent(500, copying=0)
    items = list(frame.filter(like="q"))
    copies = frame.loc[frame.index.repeat(10)].reset_index(names="person")
    naive = jl.fit(copies, items, 2).local_dependence()
    ours = jl.fit(copies, items, 2, cluster="person").local_dependence()
    assert naive.p_adjusted.min() < 0.001 < 0.05 < ours.p_adjusted.min()
    # Without a design equal rows are merged, and the tests' variance is simulated from other draws.
    alone = jl.fit(copies.assign(row=range(5000)), items, 2, cluster="row").local_dependence()
    small = ours.score < 0.4  # the design centres the scores, which adds about score / n
    np.testing.assert_allclose(ours.score[small] * 10 * 500 / 499, alone.score[small], rtol=1e-3)
    dependent = jl.fit(draw_dependent().assign(w=1), items, 2, weights="w").local_dependence()
    assert dependent.suggestion == [("q1", "q2")]


def test_drift_is_corrected_for_the_design(data, model):
    copies = data.loc[data.index.repeat(5)].reset_index(names="person")
    drift = jl.fit(copies, ITEMS, 3, cluster="person").regress(FORMULA).drift
    assert drift.statistic == pytest.approx(model.regress(FORMULA).drift.statistic, rel=0.01)


def test_a_saved_design_needs_no_rows(tmp_path):
    result = jl.fit(draw_survey(), ITEMS, 3, **DESIGN).regress(FORMULA)
    result.save(tmp_path / "result.json")
    loaded = jl.load(tmp_path / "result.json")
    assert (str(loaded), str(loaded.measurement)) == (str(result), str(result.measurement))
    assert "40 sampling units in 20 strata, 20 df" in str(loaded)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda f: f.assign(psu=f.psu.mask(f.stratum == 7, 0)), "stratum 7 has only one cluster"),
        (lambda f: f.assign(w=f.w.mask(f.index == 3, -1)), "'w' holds -1"),
        (lambda f: f.assign(w=f.w.mask(f.index == 3)), "'w' holds nan"),
        (lambda f: f.assign(w=f.w.mask(f.index == 3, np.inf)), "'w' holds inf"),
        (lambda f: f.assign(w=0), "with a weight of 0"),
        (lambda f: f.assign(psu=f.psu.mask(f.index == 3)), "'psu' is missing in 1 rows"),
        (lambda f: f.assign(w=f.w * f.psu), "no degrees of freedom"),
    ],
)
def test_a_bad_design_is_named(spoil, message):
    with pytest.raises(jl.InputError, match=message):
        jl.fit(spoil(draw_survey()), ITEMS, 3, **DESIGN)


def test_what_is_not_valid_under_a_design_is_refused():
    frame = draw_survey()
    model = jl.fit(frame, ITEMS, 3, dependent=[("q1", "q2")], **DESIGN)
    for call in (
        lambda: model.regress(FORMULA, method="bayes"),
        lambda: model.regress(FORMULA, se="hessian"),
        lambda: model.classification(cv=True),
        lambda: model.local_dependence(bootstrap=True),
        lambda: jl.compare_classes(frame, ITEMS, [1, 2], blrt=True, **DESIGN),
        lambda: jl.fit(frame, ITEMS, 3, freq="true_class", **DESIGN),
    ):
        with pytest.raises(jl.InputError, match="survey"):
            call()
    assert "bayes" not in model.compare_methods(FORMULA, imputations=5).methods


def test_an_adjusted_mean_allows_for_the_sampled_covariates():
    frame = draw_survey().assign(age=lambda f: f.age + 30 * f.psu)
    frame["y"] = frame.age + 0.01 * frame.y
    table = fit_revealed(frame, **DESIGN).regress("y ~ latent_class + age").adjusted_means()
    deviations = frame.w * (frame.age - np.average(frame.age, weights=frame.w)) / frame.w.sum()
    totals = deviations.groupby([frame.stratum, frame.psu]).sum()
    np.testing.assert_allclose(
        table.se["mean"], np.sqrt(2 * totals.groupby(level=0).var().sum()), rtol=0.01
    )
    assert table.se["difference"].max() < 0.01


def test_a_missing_code_is_no_weight():
    frame = draw_survey().assign(w=lambda f: f.w.mask(f.index == 0, 999))
    with pytest.raises(jl.InputError, match="'w' holds 999"):
        jl.fit(frame, ITEMS, 3, weights="w", missing={"w": [999]})


def test_a_class_search_allows_for_the_design(data):
    copies = data.loc[data.index.repeat(12)].reset_index(names="person")
    search = jl.compare_classes(copies, ITEMS, range(2, 6), cluster="person")
    assert search.best == 3 < search.table.bic.idxmin()
    plain = jl.compare_classes(data, ITEMS, range(2, 6)).table.bic
    np.testing.assert_allclose(search.table.design_bic, plain, rtol=0.002)
