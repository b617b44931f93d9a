"""Score tests of what a fitted model leaves out."""

from collections.abc import Sequence

import numpy as np

from jointlca._engine.screens import Screen, screen_of
from jointlca.data.arrays import Floats
from jointlca.estimation.classes.fitted import ClassFit


def screen(
    model: ClassFit,
    *,
    pairs: bool = False,
    terms: Sequence[Floats] = (),
    by_class: bool = False,
    loadings: Floats | None = None,
    most_people: float = 1e5,
) -> Screen:
    """Test pairs, direct effects and traits, allowing for any survey design.

    Each of `terms` has the model's rows, and columns that are centred and have a scale near 1.
    `loadings` are items by traits. The tests simulate up to `most_people`, where that is cheap.
    """
    return screen_of(
        model.engine(),
        pairs=pairs,
        terms=terms,
        by_class=by_class,
        loadings=loadings,
        most_people=most_people,
    )


def p_values(model: ClassFit, statistic: Floats, df: Floats) -> Floats:
    from scipy.special import chdtrc, fdtrc

    design = model.dataset.sample.design
    return np.asarray(
        fdtrc(df, df * design.df, statistic / df) if design else chdtrc(df, statistic)
    )
