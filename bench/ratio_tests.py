"""The size of the scaled likelihood-ratio tests, in stratified, clustered and weighted samples.

    python bench/ratio_tests.py SAMPLES RESULTS.csv

A run goes on from the samples that the file has. A test that fails counts as a rejection. `wave`
is the test of a true class difference in an outcome on one wave, so its rate is 1 less coverage.
"""

import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import jointlca as jl

ITEMS = list("abcde")
DESIGN = {"weights": "weight", "strata": "stratum", "cluster": "psu"}
QUICK = {"starts": 2, "threads": 1, "progress": False}
CLUSTERS, SIZE = 30, 25


def sample(seed: int) -> pd.DataFrame:
    """Three waves. Clusters share random numbers, which leaves each person's model exactly true."""
    random = np.random.default_rng([1, seed])
    psu = np.arange(CLUSTERS).repeat(SIZE)
    people = len(psu)

    def uniform(columns: int = 1) -> np.ndarray:
        shared = random.random((CLUSTERS, columns))[psu]
        return np.where(random.random((people, 1)) < 0.3, shared, random.random((people, columns)))

    fixed = {"id": range(people), "psu": psu, "stratum": psu % 5, "x": uniform()[:, 0]}
    fixed |= {"z": random.normal(size=CLUSTERS)[psu], "weight": random.lognormal(0, 0.5, people)}
    ill, waves = uniform()[:, 0] < 0.4, []
    for wave in range(3):
        draws = uniform(8)
        answers = pd.DataFrame(1 * (draws[:, :5] < np.where(ill, 0.8, 0.2)[:, None]), columns=ITEMS)
        y = ill + 3 * draws[:, 5]
        waves.append(answers.assign(**fixed, wave=wave, y=y))
        ill = draws[:, 6] < np.where(ill, 0.7, 0.2)
    return pd.concat(waves, ignore_index=True)


def p_values(seed: int) -> dict[str, float]:
    panel = sample(seed)
    first = panel[panel.wave == 0]

    def classes(**options: Any) -> jl.LatentClassModel:
        return jl.fit(first, ITEMS, 2, **DESIGN, **QUICK, **options)

    def transitions(**options: Any) -> jl.TransitionModel:
        return jl.fit_transitions(
            panel, ITEMS, 2, id="id", time="wave", **DESIGN, **QUICK, **options
        )

    def on_a_wave() -> float:
        row = moving.regress("y ~ latent_class", wave=0, outcome_wave=0).contrasts.iloc[0]
        return float(row.lower < np.sign(row.estimate) < row.upper)

    plain, moving = classes(), transitions()
    tests = {
        "dependence": lambda: classes(dependent=[("a", "b")]).lr_test(plain),
        "constraints": lambda: classes(constraints=[jl.Equal(ITEMS, across="items")]).lr_test(
            plain
        ),
        "membership": lambda: classes(membership="x + z").lr_test(plain),
        "stationary": lambda: transitions(stationary=False).lr_test(moving),
        "invariance": moving.invariance_test,
    }
    found = {}
    for name, run in (tests | {"wave": on_a_wave}).items():
        try:
            test = run()
        except jl.FitError:
            test = 0.0
        found[name] = getattr(test, "p_value", test)
        if name in tests:
            found[f"{name}_scale"] = getattr(test, "scale", np.nan)
    return found


def main(samples: int, path: Path) -> None:
    warnings.simplefilter("ignore")
    for seed in range(len(pd.read_csv(path)) if path.exists() else 0, samples):
        pd.DataFrame([p_values(seed)]).to_csv(path, mode="a", header=seed == 0, index=False)
    found = pd.read_csv(path)
    scales = found.filter(like="_scale")
    rates = (~(found.drop(columns=scales.columns) >= 0.05)).mean()
    table = {
        "rejected": rates,
        "margin": 1.96 * np.sqrt(rates * (1 - rates) / len(found)),
        "scale": scales.mean().rename(lambda name: name.removesuffix("_scale")),
    }
    print(f"{len(found)} samples\n{pd.DataFrame(table).round(3)}")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
