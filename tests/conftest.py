import pytest

import jointlca as jl
from simulated import ITEMS, LIFESTYLE_ITEMS, draw


@pytest.fixture
def data():
    return draw()


@pytest.fixture(scope="session")
def model():
    return jl.fit(draw(), ITEMS, 3)


@pytest.fixture(scope="session")
def lifestyle_model():
    return jl.fit(jl.datasets.lifestyle(), LIFESTYLE_ITEMS, 3)
