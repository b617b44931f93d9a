"""No argument to the extension crashes the interpreter. This file is also the child process."""

import contextlib
import subprocess
import sys

import numpy as np

CASES = 3000
FAMILIES = ["gaussian", "logistic", "multinomial", "poisson", "negative_binomial", "weibull", "cox"]


def spoiled(value, random):
    if isinstance(value, np.ndarray):
        floats = value.astype(float)
        options = [
            value[:-1],
            value[:0],
            value[:1],
            value.T,
            value[..., :-1],
            value[..., :0],
            value[..., :1],
            np.concatenate([value, value]),
            value * 0,
        ]
        options += [
            floats * np.nan,
            floats - 5,
            floats + 0.5,
            floats * 1e300,
            floats * 1e-300,
            None,
        ]
    elif isinstance(value, list):
        inner = [[spoiled(each, random) if random.random() < 0.5 else each for each in value]]
        options = [[], value[:-1], value[::-1], value + value, [None], None, *inner * 3]
    elif isinstance(value, int | float):
        options = [0, -1, 1, value + 1, 300, -(2**62), float("nan")]
    else:
        options = [None, "other"]
    return options[random.integers(len(options))]


def call_everything(core, seed):
    """Make each call with valid arguments, but for one or two."""
    random = np.random.default_rng(seed)
    rate = 0.012 if seed else 0

    def call(function, *arguments):
        return function(
            *(spoiled(each, random) if random.random() < rate else each for each in arguments)
        )

    codes = random.integers(0, 2, (40, 7), np.uint8)
    codes[::5, 1] = 255
    design = np.c_[np.ones(40), random.normal(size=40)]
    pieces = [
        call(core.Loglinear, [0, 1, 2, 3], 2, np.eye(4)[:, :2], np.eye(4)[:, 2:3], False),
        call(core.SecondLatent, [4, 5, 6, 7], 2, [2, 2], 2),
        call(core.Tied, [8, 9], 2, [0, 0], np.full((2, 1), np.nan)),
        call(core.Ordered, [10, 11], 2),
    ]
    structures = call(core.Structures, pieces if seed % 2 else [], [0, 1] if seed % 2 else [])
    clusters = (
        call(core.Design, [row % 6 for row in range(40)], [0, 0, 1, 1, 1, 1])
        if seed % 3 == 1
        else None
    )
    readings = random.normal(size=(40, 2)) if seed % 5 == 1 else None
    tables = [[0, 1], [2, 3], [4], [5], [6]]
    sample = call(core.Sample, codes, [2] * 7, tables, np.ones(40), design, clusters, readings)
    run, em, none = call(core.Execution, 1, None), call(core.EmOptions, 1e-3, 20), np.empty(0)

    def parameters():
        return call(
            core.Parameters,
            np.zeros((2, 2)),
            random.random((14, 2)),
            none,
            none,
            none,
            structures,
            none,
            *[np.empty((0, 0)) if readings is None else np.eye(2)] * 2,
            none,
        )

    family = FAMILIES[seed % 7]
    predictors, varying = 1 + (family == "multinomial"), seed // 7 % 2
    y, offset = (1.0 * random.integers(0, top, 40) for top in (predictors + 1, 3))
    outcome = call(
        core.OutcomeData, family, False, y, np.ones(40), design[:, 1:], varying, offset, predictors
    )
    study = call(
        core.Study,
        sample,
        parameters(),
        np.ones(40),
        design,
        outcome,
        em,
        0,
        2,
        np.eye(28) if seed % 11 == 10 else np.empty((0, 0)),
    )
    size = predictors * (3 + varying) + (family in ("negative_binomial", "weibull"))
    normals = (call(core.NormalPrior, np.zeros(size), np.eye(size)) for size in (2, size))
    prior = call(core.Prior, 1.0, np.ones(14), *normals, 1.0, 1.0)
    method = ["joint", "bch", "three_step", "two_step", "imputation", "entropy"][seed % 6]
    search = call(core.SearchOptions, 2, 1, 1, 0, em, parameters(), structures, True)
    waves = call(
        core.Sample, np.tile(codes, (7, 1))[:256], [2] * 7, [], np.ones(256), np.ones((256, 1))
    )
    panel = call(core.Panel, waves, np.ones((128, 1)))
    chain = call(
        core.ChainParameters, np.zeros((1, 2)), [np.zeros((1, 2))] * 2, [random.random((14, 2))]
    )
    on_model = {
        "null_likelihood_ratios": (search, 1),
        "refit_shares": (em,),
        "design_effect": (),
        "covariance": (),
        "pattern_fit": (),
        "posterior": (),
        "pair_fits": (),
        "simulate": (5, 0),
    }
    on_model |= {"classification_tables": (2, 0, em), "bootstrap_pairs": (1, 0, em)} | (
        {} if seed % 20 else {"pair_scores": (0,)}
    )
    calls = [
        *(
            (getattr(core, name), sample, parameters(), run, *rest)
            for name, rest in on_model.items()
        ),
        (core.search_classes, sample, search, run),
        (core.search_chains, panel, chain, False, search, run),
        (core.smoothed, panel, chain, run),
        *[(core.chain_estimates, panel, chain, run)] * (seed % 10 == 0),
        (core.cumulative_hazard, study, parameters()),
        (sample.variance_of_totals, design),
        (core.estimate, study, method, False, run),
        (core.bootstrap, study, [method], 1, parameters(), run),
        (core.drift_of, study, parameters(), run),
        (core.joint_posterior, study, parameters(), run),
        (core.sample_posterior, study, prior, call(core.ChainOptions, [[0, 1]], 1, 2, 1), run),
        (parameters().reported_items,),
    ]
    for each in calls:
        # Unspoiled, every call must be well formed, or this test would pass by doing nothing.
        refusals = (TypeError, ValueError, MemoryError, RuntimeError) if seed else ()
        with contextlib.suppress(core.FitError, *refusals):
            call(*each)


def test_no_argument_crashes_the_interpreter():
    child = subprocess.run(
        [sys.executable, "-X", "faulthandler", __file__],
        capture_output=True,
        text=True,
        check=False,
        timeout=600,
    )
    assert child.returncode == 0, child.stdout[-20:] + child.stderr
    assert int(child.stdout.split()[-1]) > CASES / 4


if __name__ == "__main__":
    from jointlca._engine import core

    call_everything(core, 0)
    finished = 0
    for case in range(CASES):
        print(case, flush=True)
        with contextlib.suppress(TypeError, ValueError, MemoryError, RuntimeError):
            call_everything(core, case)
            finished += 1
    print(finished)
