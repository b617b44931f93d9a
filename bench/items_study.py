"""The size of the screen for direct effects, and coverage once the true ones are declared.

    python bench/items_study.py size|coverage SAMPLES RESULTS.csv

A run goes on from the samples that the file has. A failure counts as a rejection, or as a miss.
"""

import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, softmax

import jointlca as jl

DESIGN = {"weights": "weight", "strata": "stratum", "cluster": "psu"}
QUICK = {"threads": 1, "progress": False}
ITEMS = [f"z{at}" for at in range(9)]
LOGITS = 1.4 * np.array([[1] * 9, [1] * 4 + [-1] * 4 + [0], [-1] * 9])
START = {
    item: np.c_[1 - own, own].tolist() for item, own in zip(ITEMS, expit(LOGITS.T), strict=True)
}
#: Of x and g, on the log odds of classes 2 and 3.
SLOPES = np.array([[0.4, 0.3], [-0.4, -0.3]])
AFFECTED = {"x": 1.0, "g": 1.5}
METHODS = ("two_step", "three_step", "bch", "joint")


def sample(seed: int, people: int, *, direct: str = "", shared: float = 0) -> pd.DataFrame:
    """Clusters can share random numbers, which leaves each person's model exactly true."""
    random = np.random.default_rng([2, seed])
    psu = np.arange(people) * 60 // people

    def uniform(columns: int) -> np.ndarray:
        is_shared = random.random((people, 1)) < shared
        own = random.random((people, columns))
        return np.where(is_shared, random.random((60, columns))[psu], own)

    x, g = random.normal(size=people), 1.0 * (uniform(1)[:, 0] < 0.5)
    logits = np.c_[np.zeros(people), [-0.2, -0.5] + np.c_[x, g] @ SLOPES.T]
    odds = LOGITS[(uniform(1) > softmax(logits, axis=1).cumsum(axis=1)[:, :-1]).sum(axis=1)]
    if direct:
        odds[:, 4:7] += AFFECTED[direct] * (x if direct == "x" else g - 0.5)[:, None]
    answers = pd.DataFrame(1 * (uniform(9) < expit(odds)), columns=ITEMS)
    weight = random.lognormal(0, 0.4, people)
    return answers.assign(x=x, g=g, psu=psu, stratum=psu % 6, weight=weight)


def size(seed: int) -> Iterator[dict[str, Any]]:
    for case, options in {"simple": {}, "design": DESIGN}.items():
        data = sample(seed, 1500, shared=0.3 if options else 0)
        for by_class in (False, True):
            row = {"case": case, "what": "by class" if by_class else "common"}
            try:
                model = jl.fit(data, ITEMS, 3, start=START, **options, **QUICK)
                table = model.dif("x + g", by_class)
            except (jl.FitError, jl.InputError):
                yield row | {"failed": 1, "x": 1, "g": 1, "any_adjusted": 1}
                continue
            rejected = (~(table["p_value"] >= 0.05)).groupby("term").mean().to_dict()
            yield row | {"failed": 0, **rejected, "any_adjusted": table["p_adjusted"].min() < 0.05}


def coverage(seed: int) -> Iterator[dict[str, Any]]:
    names = [f"{term}{label}" for label in (2, 3) for term in "xg"]
    for name in AFFECTED:
        data, direct = sample(seed, 3000, direct=name), dict.fromkeys(ITEMS[4:7], name)
        model = jl.fit(data, ITEMS, 3, start=START, direct=direct, membership=name, **QUICK)
        for method in METHODS:
            row = {"case": f"direct {name}", "what": method}
            try:
                table = model.regress("latent_class ~ x + g", method=method).tidy()
            except (jl.FitError, jl.InputError):
                yield row | {"failed": 1} | dict.fromkeys(names, 0)
                continue
            own = table.loc[[(label, term) for label in (2, 3) for term in "xg"]]
            covered = (own["lower"] <= SLOPES.ravel()) & (SLOPES.ravel() <= own["upper"])
            width = (own["upper"] - own["lower"]).mean()
            yield row | {"failed": 0, **dict(zip(names, covered, strict=True)), "width": width}


def main() -> None:
    study, path = {"size": size, "coverage": coverage}[sys.argv[1]], Path(sys.argv[3])
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    rows = pd.read_csv(path).to_dict("records") if path.exists() else []
    try:
        for seed in range(rows[-1]["seed"] + 1 if rows else 0, int(sys.argv[2])):
            rows += [{"seed": seed, **row} for row in study(seed)]
    finally:
        pd.DataFrame(rows).to_csv(path, index=False)
    table = pd.DataFrame(rows).set_index(["case", "what"]).astype(float)
    print(f"{table['seed'].nunique():,} samples, in percent but for the width")
    means = table.drop(columns="seed").groupby(["case", "what"]).mean()
    print(means.apply(lambda each: each if each.name == "width" else 100 * each).round(2))


if __name__ == "__main__":
    main()
