"""The Vuong-Lo-Mendell-Rubin tests against Mplus's."""

import pytest

import jointlca as jl
import reference_data as reference


@pytest.mark.filterwarnings("ignore::jointlca.JointLCAWarning")
def test_every_p_value_is_that_of_mplus():
    data, models = reference.data("bully"), reference.values("bully")["models"]
    table = jl.compare_classes(data, list(data), range(1, 7)).table
    for classes in range(2, 7):
        expected = models[f"classes_{classes}"]["vlmr"]
        assert table.vlmr_p[classes] == pytest.approx(expected["p"], abs=2e-4)
        assert table.lmr_p[classes] == pytest.approx(expected["adjusted_p"], abs=2e-4)
