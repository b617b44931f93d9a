"""Continuous indicators."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import logsumexp
from scipy.stats import norm
from statsmodels.tools.numdiff import approx_hess
from stepmix import StepMix

import jointlca as jl
from simulated import CONTRASTS, ITEMS, METHODS, draw, item_log_densities

NAMES, FEW = ["height", "score"], ITEMS[:3]


def draw_mixed(n=800, seed=0, gaps=0.1):
    frame, random = draw(n, seed), np.random.default_rng([seed, 2])
    k = frame.true_class.to_numpy() - 1
    frame["height"] = 1700 + 90 * (np.array([0, 1.5, -1.5])[k] + random.normal(size=n))
    frame["score"] = 0.01 * (
        np.array([0, 0, 2])[k] + np.array([1, 0.5, 1.5])[k] * random.normal(size=n)
    )
    frame[NAMES] = frame[NAMES].mask(random.random((n, 2)) < gaps)
    return frame


def loglik(frame, shares, means, sds, of_items=0):
    logs = norm.logpdf(frame[NAMES].to_numpy()[:, :, None], means, sds)
    return logsumexp(np.log(shares) + np.nansum(logs, axis=1) + of_items, axis=1).sum()


@pytest.mark.parametrize(("variance", "size"), [("class", 32), ("common", 28)])
@pytest.mark.parametrize("gaps", [0, 0.1])
def test_the_likelihood_is_the_textbook_one(variance, size, gaps):
    frame = draw_mixed(gaps=gaps)
    model = jl.fit(frame, FEW, 3, continuous=NAMES, variance=variance)
    of_items = item_log_densities(frame, model.item_probs)
    assert model.loglik == pytest.approx(
        loglik(frame, model.shares.to_numpy(), model.means, model.sds, of_items)
    )
    assert model.starts.loglik.max() == pytest.approx(model.loglik)
    assert model.n_params == size
    pd.testing.assert_frame_equal(model.predict_proba(frame.iloc[:, ::-1]), model.posterior)


@pytest.mark.filterwarnings("ignore")
def test_it_reaches_stepmix():
    frame = draw_mixed().assign(score=lambda f: 100 * f.score, height=lambda f: f.height / 90)
    values = np.c_[frame[FEW] - 1, frame[NAMES]]
    parts = {
        "a": {"model": "categorical", "n_columns": 3},
        "b": {"model": "continuous_nan", "n_columns": 2},
    }
    theirs = StepMix(
        3, measurement=parts, n_init=3, abs_tol=1e-10, random_state=0, progress_bar=0
    ).fit(values)
    ours = jl.fit(frame, FEW, 3, continuous=NAMES)
    assert ours.loglik == pytest.approx(theirs.score(values) * len(values), abs=1e-3)


def test_errors_without_any_item_match_a_numerical_hessian():
    frame = draw_mixed(3000)
    model = jl.fit(frame, [], 2, continuous=NAMES)
    found = np.r_[model.shares[1], np.ravel(model.means), np.ravel(model.sds)]
    ours = np.r_[model.shares_se[1], np.ravel(model.means_se), np.ravel(model.sds_se)]

    def at(steps):
        values = found + steps * ours
        return loglik(frame, [values[0], 1 - values[0]], *values[1:].reshape(2, 2, 2))

    np.testing.assert_allclose(
        np.diag(np.linalg.inv(-approx_hess(np.zeros(9), at, 0.01))), 1, rtol=0.01
    )
    assert model.left_out == {"with no item answered": frame[NAMES].isna().all(axis=1).sum()}
    assert "height  mean" in str(model)
    assert model.plot().has_data()


@pytest.mark.parametrize(
    "options",
    [{"method": m} for m in [*METHODS, "bayes"]] + [{"se": "bootstrap", "replicates": 100}],
)
def test_every_method_uses_them(options):
    model = jl.fit(draw_mixed(2000), FEW, 3, continuous=NAMES)
    result = model.regress("y ~ latent_class + age + sex", membership="1", **options)
    bias = 0.3 if result.method in ("modal", "entropy", "imputation") else 0
    assert (abs(result.contrasts.estimate - CONTRASTS) < bias + 3 * result.contrasts.se).all()
    assert (abs(result.measurement.means - model.means) <= 2 * model.means_se).all(axis=None)
    assert result.measurement.loglik == pytest.approx(model.loglik, abs=10)


def test_search_simulation_checks_and_saving(tmp_path):
    frame = draw_mixed()
    search = jl.compare_classes(frame, FEW, range(1, 5), 19, continuous=NAMES, starts=5)
    assert search.best == 3
    assert search.table.blrt_p[3] == 0.05
    model = search[3]
    drawn = model.simulate(50_000).groupby("true_class")[NAMES]
    np.testing.assert_allclose(drawn.std().T, model.sds, rtol=0.03)
    assert model.local_dependence().p_adjusted.min() > 0.01
    again = jl.fit(frame, FEW, 3, continuous=NAMES, start=model)
    pd.testing.assert_frame_equal(again.tidy(), model.tidy(), rtol=1e-4)
    model.save(tmp_path / "model.json")
    loaded = jl.load(tmp_path / "model.json")
    assert str(loaded) == str(model)
    assert loaded.predict(frame).equals(model.predict())
    jl.report(tmp_path / "report.html", search, loaded)


def test_a_variance_that_collapses_is_never_reported():
    frame = draw_mixed(gaps=0)
    frame["score"] = frame.score.where(frame.true_class != 1, 0)
    with pytest.raises(jl.FitError, match="collapsed"):
        jl.fit(frame, FEW, 3, continuous=NAMES)
    assert jl.fit(frame, FEW, 3, continuous=NAMES, variance="common").sds.loc["score"].min() > 0.005


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"continuous": ["sex"]}, "not numbers"),
        ({"continuous": ["event"]}, "only the values"),
        ({"continuous": ["q1"]}, "both an item and"),
        ({"continuous": "age"}, "list of column names"),
        ({"variance": "class"}, "for continuous indicators"),
    ],
)
def test_bad_indicators_are_named(data, options, message):
    with pytest.raises(jl.InputError, match=message):
        jl.fit(data, ITEMS, 3, **options)


def test_the_prior_leaves_a_narrow_class_narrow(data):
    data["size"] = np.array([1, 20, 200])[data.true_class - 1] * np.random.default_rng(5).normal(
        1, 0.3, len(data)
    )
    model = jl.fit(data, FEW, 3, continuous=["size"])
    np.testing.assert_allclose(
        model.regress("y ~ latent_class", method="bayes").measurement.sds, model.sds, rtol=0.03
    )
