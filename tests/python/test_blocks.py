"""Items in several factors read as one table of cells by classes."""

import numpy as np
import pytest

import jointlca as jl
from jointlca import _engine
from jointlca.data.arrays import Piece
from jointlca.data.factors import Factor, Spec, _answers, class_spec
from jointlca.data.measurement import Measurement
from jointlca.results.items import ItemEstimates


class Split(Measurement):
    @property
    def factor_tables(self):
        return {"items": self.tables[1::2], "others": self.tables[::2]}


def test_items_split_between_factors_give_the_same_probabilities_and_errors():
    data = jl.simulate.paper_design(1500, "high")
    model = jl.fit(data, [f"z{item}" for item in range(1, 8)], 2, dependent=[("z4", "z2")])
    fit = model._record
    whole, sample, values = fit.dataset.measurement, fit.dataset.sample, fit.search.parameters
    split = Split(whole.codebook, 2, whole.tables)
    others = Piece("ItemsData", (*_answers(split, sample, "others"), [], []))
    factors = *class_spec(split, sample).factors, Factor("others", "indicator", others)
    values = values | split.blocks_from("probs", values["items.probs"])
    engine = _engine.Model(Spec(2, sample.counts, None, factors), values, fit.settings)
    report = engine.report()
    items = ItemEstimates(split, report, len(data))
    assert engine.loglik() == pytest.approx(model.loglik)
    np.testing.assert_allclose(items.probs, model.item_probs, atol=1e-12)
    np.testing.assert_allclose(items.errors(report.covariance), model.item_probs_se, rtol=1e-6)
