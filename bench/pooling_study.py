"""Coverage of pooled intervals when a covariate is missing by the outcome.

    python bench/pooling_study.py OUT.jsonl --samples 1000

Each sample is seeded by its number and appended to OUT, so a run can be resumed. A fit that fails
counts as a miss.
"""

import argparse
import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

import jointlca as jl

ITEMS = list("abcdef")
#: The formula, and the slope of x in the second class. In the first it is 1.
CASES = {
    "linear": ("y ~ latent_class + x + z", 1.0),
    "interaction": ("y ~ latent_class * x + z", 0.3),
}


def sample(number: int, people: int, slope: float) -> pd.DataFrame:
    """Two classes with an entropy near 0.75. About a third lack x, mostly those with a high y."""
    random = np.random.default_rng([number, people])
    x, z = random.normal(size=people), 1 * (random.random(people) < 0.5)
    second = random.random(people) < expit(0.7 * x - 0.6)
    y = second + np.where(second, slope, 1) * x + 0.5 * z + random.normal(size=people)
    items = {name: 1 * (random.random(people) < np.where(second, 0.8, 0.2)) for name in ITEMS}
    lacks = random.random(people) < expit(1.5 * (y - y.mean()) / y.std() - 1)
    return pd.DataFrame(items).assign(x=np.where(lacks, np.nan, x), z=z, y=y)


def run(number: int, case: str, people: int, imputations: int) -> list[dict[str, object]]:
    formula, slope = CASES[case]
    truth = {"latent_class[2]": 1.0, "x": 1.0, "z": 0.5}
    if slope != 1:
        truth["latent_class[2]:x"] = slope - 1
    model = jl.fit(sample(number, people, slope), ITEMS, 2, starts=3, seed=number, threads=1)
    agreement = model.item_probs.xs(1, level="level").mean()
    if agreement[1] > agreement[2]:
        model = model.rename({1: 2, 2: 1})
    ways = {"drop": {}, "impute": {"imputations": imputations}}
    rows: list[dict[str, object]] = []
    for way, options in ways.items():
        try:
            table = model.regress(formula, reference=1, missing_covariates=way, **options).tidy()
        except jl.FitError:
            table = pd.DataFrame(np.nan, list(truth), ["estimate", "lower", "upper"])
        for term, value in truth.items():
            estimate, lower, upper = table.loc[term, ["estimate", "lower", "upper"]]
            rows.append(
                {"case": case, "sample": number, "way": way, "term": term}
                | {"bias": estimate - value, "width": upper - lower}
                | {"coverage": 100 * bool(lower <= value <= upper)}
            )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--imputations", type=int, default=5)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    given = parser.parse_args()
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    given.out.touch()
    rows = [row for line in given.out.read_text().splitlines() for row in json.loads(line)]
    done = {(row["case"], row["sample"]) for row in rows}
    with given.out.open("a") as file:
        for case in given.cases:
            for number in range(given.samples):
                if (case, number) not in done:
                    found = run(number, case, given.people, given.imputations)
                    print(json.dumps(found), file=file, flush=True)
                    rows += found
    groups = pd.DataFrame(rows).groupby(["case", "term", "way"])
    table = groups[["bias", "width", "coverage"]].mean().round(3)
    print(table.assign(samples=groups.size(), failed=groups.size() - groups["width"].count()))


if __name__ == "__main__":
    main()
