"""The search for the maximum, and tables of counts in random draws."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

import jointlca as jl

pytestmark = pytest.mark.filterwarnings("ignore::jointlca.JointLCAWarning")
ITEMS = list("abcde")


def people(rows, seed):
    random = np.random.default_rng(seed)
    second = random.random(rows) < 0.4
    chances = np.where(second, 0.72, 0.28)[:, None]
    frame = pd.DataFrame(1 * (random.random((rows, 5)) < chances), columns=ITEMS)
    return frame.assign(y=random.poisson(np.exp(0.3 * second)))


def counted(frame):
    return frame.groupby(list(frame), dropna=False).size().rename("n").reset_index()


def test_built_starts_depend_on_neither_threads_nor_executors():
    data = people(500, 1)
    alone = jl.fit(data, ITEMS, 4, threads=1)
    assert len(alone.starts) > 40
    with ThreadPoolExecutor(2) as pool:
        for options in ({"threads": 3}, {"executor": pool}):
            other = jl.fit(data, ITEMS, 4, **options)
            pd.testing.assert_frame_equal(other.starts, alone.starts, check_exact=True)


def test_a_given_number_of_starts_is_exact():
    assert len(jl.fit(people(500, 1), ITEMS, 4, starts=7).starts) == 7


def test_the_class_search_names_unsettled_fits_and_can_still_choose_them():
    data = jl.datasets.lifestyle().head(400).loc[:, "diet":"moderate_sport"]
    search = jl.compare_classes(data, list(data), [6], starts=60)
    assert search[6].starts.reached_best.sum() > 1
    assert any("With 6 classes the search is not settled" in note for note in search.notes)
    assert search.best == 6


@pytest.mark.parametrize("variance", ["common", "class"])
@pytest.mark.parametrize("seed", range(4))
def test_a_collapsing_variance_is_never_chosen(variance, seed):
    random = np.random.default_rng(seed)
    ratings = random.normal(random.normal(3.5, 0.7, (300, 1)), 0.8, (300, 4)).round().clip(1, 5)
    data = pd.DataFrame(ratings).add_prefix("q")
    classes = 6 if variance == "common" else 2
    model = jl.fit(data, [], classes, continuous=list(data), variance=variance, starts=200)

    # At a maximum, a plain EM step gains nothing.
    posterior = model.posterior.to_numpy()
    gaps = ratings[:, :, None] - ratings.T @ posterior / posterior.sum(0)
    squares = (posterior[:, None] * gaps**2).sum(0)
    variances = squares / posterior.sum(0)
    if variance == "common":
        variances = squares.sum(1, keepdims=True) / len(data)
    densities = stats.norm.logpdf(gaps, 0, np.sqrt(variances)).sum(1)
    after = special.logsumexp(densities + np.log(posterior.mean(0)), axis=1).sum()
    assert model.converged
    assert after == pytest.approx(model.loglik, abs=1e-4)


@pytest.mark.parametrize("family", ["poisson", "gaussian", "logistic"])
@pytest.mark.parametrize("method", ["imputation", "modal", "entropy"])
def test_counts_have_the_sandwich_of_repeated_rows(method, family):
    rows = people(4000, 2)
    if family == "logistic":
        rows["y"] = 1 * (rows.y > 0)
    options = {"family": family, "method": method, "se": "sandwich"}
    if method == "imputation":
        options["imputations"] = 200
    plain, table = (
        model.regress("y ~ latent_class", **options).contrasts.se.iloc[0]
        for model in (jl.fit(rows, ITEMS, 2), jl.fit(counted(rows), ITEMS, 2, freq="n"))
    )
    assert table == pytest.approx(plain, rel=0.08 if method == "imputation" else 1e-4)


def test_a_table_of_billions_is_simulated_by_its_rows():
    """Drawn from the table, a pair's X2 is about chi-squared if the model has one class."""
    cells = pd.DataFrame(np.indices((2,) * 3).reshape(3, -1).T, columns=list("abc"))
    chances = np.where(cells, [0.3, 0.5, 0.8], [0.7, 0.5, 0.2]).prod(axis=1)
    table = cells.assign(n=np.random.default_rng(0).multinomial(10**9, chances))
    pairs = jl.fit(table, list("abc"), 1, freq="n").local_dependence(bootstrap=2000)
    np.testing.assert_allclose(pairs.p_bootstrap, stats.chi2.sf(pairs.bvr, 1), atol=0.05)


def test_counts_and_repeated_rows_have_one_bootstrap_distribution():
    rows = people(6000, 3)[ITEMS].astype(float)
    rows.loc[:2999, "a"] = np.nan
    plain, table = (
        model.local_dependence(bootstrap=600).p_bootstrap
        for model in (jl.fit(rows, ITEMS, 2), jl.fit(counted(rows), ITEMS, 2, freq="n"))
    )
    np.testing.assert_allclose(table, plain, atol=0.12)
