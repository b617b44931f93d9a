"""Latent transition models against depmixS4 and direct maximisation."""

import numpy as np
import pytest

import jointlca as jl
import reference_data as reference


@pytest.mark.parametrize("name", ["states_2", "states_2_by_wave", "states_3", "states_3_by_wave"])
def test_symptoms(name):
    values = reference.values("symptoms_panel")
    expected, stationary = values["models"][name], not name.endswith("by_wave")
    model = jl.fit_transitions(
        reference.data("symptoms_panel"), list(values["categories"]), expected["n_states"],
        id="id", time="wave", stationary=stationary,
    )  # fmt: skip
    assert (model.n_params, model.n_obs) == (expected["n_params"], expected["n_subjects"])
    assert model.loglik == pytest.approx(expected["loglik"], abs=1e-4)
    assert model.bic == pytest.approx(expected["bic_subjects"], abs=1e-3)
    np.testing.assert_allclose(model.initial, expected["initial"], atol=1e-3, rtol=0)
    moves = expected["transition"] if stationary else np.concatenate(expected["transitions"])
    np.testing.assert_allclose(model.transition, moves, atol=1e-3, rtol=0)
    probs = reference.by_level(expected["item_probs"], values["categories"])
    np.testing.assert_allclose(model.item_probs, probs, atol=1e-3, rtol=0)
