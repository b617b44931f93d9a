"""Maxima that Mplus reports and that few random starts reach."""

import pytest

import jointlca as jl
import reference_data as reference

pytestmark = pytest.mark.filterwarnings("ignore::jointlca.JointLCAWarning")


@pytest.mark.parametrize(
    ("file", "classes"), [("bully", 4), ("bully", 5), ("bully", 6), ("lsay_grade10", 7)]
)
def test_the_default_search_reaches_the_maximum(file, classes):
    data = reference.data(file)
    expected = reference.values(file)["models"][f"classes_{classes}"]["loglik"]
    for seed in range(3):
        model = jl.fit(data, list(data), classes, seed=seed)
        assert model.loglik == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("seed", range(2))
def test_a_narrow_maximum_is_reached_or_the_search_is_not_settled(seed):
    data = reference.data("pisa")
    expected = reference.values("pisa")["models"]["by_class_diagonal_4"]["loglik"]
    model = jl.fit(data, [], 4, continuous=list(data), seed=seed)
    assert model.loglik > expected - 1e-3 or any("not settled" in note for note in model.notes)
