import matplotlib
import matplotlib.pyplot as plt
import pytest

import jointlca as jl
from simulated import ITEMS, LIFESTYLE_ITEMS, draw

matplotlib.use("agg")


@pytest.fixture(autouse=True)
def _no_figure_stays_open():
    yield
    plt.close("all")


@pytest.fixture
def data():
    return draw()


@pytest.fixture(scope="session")
def model():
    return jl.fit(draw(), ITEMS, 3)


@pytest.fixture(scope="session")
def lifestyle_model():
    return jl.fit(jl.datasets.lifestyle(), LIFESTYLE_ITEMS, 3)
