"""What a repaired result says is true, also in the less usual combinations."""

import numpy as np
import pandas as pd
import pytest

import jointlca as jl
from jointlca.api.base import record_of
from jointlca.estimation.refinement.refining import Refiner
from jointlca.reporting.views import method_paragraphs

pytestmark = pytest.mark.filterwarnings("ignore")

ITEMS, FORMULA = list("abcdefg"), "y ~ latent_class + x"


def people(*, pair=False, ties="", direct=0.0, n=1500):
    rng = np.random.default_rng(1)
    x, z = rng.normal(size=n), rng.random(n) < 0.5
    logits = np.where(z, 1.3, -1.3)[:, None] + np.zeros(len(ITEMS))
    logits[:, 3] += direct * x
    data = pd.DataFrame(1 * (rng.random(logits.shape) < 1 / (1 + np.exp(-logits))), columns=ITEMS)
    if pair:
        data["b"] = data["a"].where(rng.random(n) < 0.7, data["b"])
    return data.assign(x=x, y=z + x / 2 + rng.normal(size=n) + 1.2 * data[list(ties)].sum(axis=1))


def fit(data, items=ITEMS, **options):
    return jl.fit(data, items, 2, starts=4, threads=1, **options)


def flat(result):
    return " ".join(str(result.summary()).split())


def reopened(result, folder):
    result.save(folder / "saved.json")
    return jl.load(folder / "saved.json")


def test_a_tie_outlasts_the_refit_for_a_declared_direct_effect():
    data = people(ties="g", direct=1)
    data["y"] -= data["x"] / 2
    declared, both = (
        fit(data, direct={"d": "x"}, **more).regress("y ~ latent_class")
        for more in ({}, {"membership": "x"})
    )
    assert record_of(declared).repair.parts == ["a tie of the outcome to g"]
    np.testing.assert_allclose(declared.contrasts, both.contrasts, atol=1e-4)


def test_a_covariate_may_be_called_the_outcome():
    data = people(pair=True, ties="g", direct=1)
    usual = fit(data).regress(FORMULA)
    odd = fit(data.rename(columns={"x": "the outcome"})).regress("y ~ latent_class + `the outcome`")
    np.testing.assert_allclose(odd.contrasts, usual.contrasts, atol=1e-6)


@pytest.mark.parametrize(("ties", "direct"), [("g", 0), ("fg", 0), ("g", 1)])
def test_the_step_beside_a_tie_is_the_ratio_of_the_models_shown(ties, direct):
    data = people(pair=True, ties=ties, direct=direct)
    result = fit(data).regress(FORMULA)
    assert record_of(result).repair.tied
    refined = result.measurement
    given = fit(data, membership="x" if "direct" in flat(result) else None)
    (step,) = refined.changes.itertuples()
    assert step.statistic == pytest.approx(2 * (refined.loglik - given.loglik), abs=0.05)
    assert step.df == refined.n_params - given.n_params
    assert step.gain == pytest.approx(given.bic - refined.bic, abs=0.05)


def test_a_drift_says_whose_it_is(tmp_path):
    model = fit(people(pair=True, ties="g"))
    result = model.regress(FORMULA)
    assert result.drift == model.regress(FORMULA, refine=False).drift
    assert "Drift of the classes as given" in flat(reopened(result, tmp_path))
    assert "Drift of the classes in the joint" in flat(fit(people(pair=True)).regress(FORMULA))


def test_a_likelihood_that_lacks_some_items_is_not_given():
    result = fit(people(ties="g")).regress(FORMULA, method="two_step", refine=True)
    assert np.isnan([result.loglik, result.bic]).all()


def test_a_failed_check_is_not_called_a_check(monkeypatch):
    def fail(*_):
        raise jl.FitError("No maximum.")

    monkeypatch.setattr(Refiner, "with_outcomes", fail)
    result = fit(people()).regress(FORMULA)
    assert "Misfit: the check failed." in flat(result)
    assert "were searched" not in " ".join(method_paragraphs(record_of(result)))


def test_misfit_that_no_refit_could_free_is_still_named(monkeypatch, tmp_path):
    monkeypatch.setattr("jointlca.estimation.refinement.search._is_proper", lambda _: False)
    result = fit(people(pair=True)).regress(FORMULA, method="joint", refine=True)
    assert "score tests find dependence of a with b" in flat(reopened(result, tmp_path))


def test_a_saturated_model_is_not_called_sound():
    model = fit(people(), list("cde"))
    for each in (model, model.regress(FORMULA)):
        assert "dependence cannot be checked" in flat(each)


def test_an_imputed_fit_beside_says_if_its_classes_are_others(monkeypatch):
    data = people(pair=True)
    data["x"] = data["x"].mask((data["y"] > 1) & (data.index % 2 == 0))
    model, search = fit(data), Refiner.with_outcomes
    assert "finds, with" not in flat(model.regress(FORMULA))

    def only_if_whole(self, outcomes):
        if self.dataset.sample.people < len(data):
            raise jl.FitError("No maximum.")
        return search(self, outcomes)

    monkeypatch.setattr(Refiner, "with_outcomes", only_if_whole)
    assert "with classes that allow for dependence of a with b." in flat(model.regress(FORMULA))
