"""The simulation study of Elliott et al. (2020), and some harder cases. Prints docs/study.md's tables."""

import argparse
import itertools
import os
import warnings
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"  # the samples are what runs in parallel

import numpy as np  # noqa: E402
import pandas as pd  # noqa: E402
from scipy.optimize import linear_sum_assignment  # noqa: E402

import jointlca as jl  # noqa: E402
from study_tables import print_tables  # noqa: E402

ITEMS = [f"z{number}" for number in range(1, 11)]
FORMULA = "y ~ latent_class + x1 + x2"
QUICK = {
    "modal": {"method": "modal"},
    "imputation": {"method": "imputation", "imputations": 1},
    "BCH": {"method": "bch"},
    "joint": {"method": "joint"},
    "auto": {},
}
SLOW = {
    "joint, bootstrap": {"method": "joint", "se": "bootstrap", "replicates": 400},
    "Bayes": {"method": "bayes"},
}


@dataclass(frozen=True)
class Scenario:
    family: str
    separation: str
    n: int
    errors: str = "normal"
    confounding: str = "paper"


PAPER = [
    Scenario(*each)
    for each in itertools.product(("gaussian", "logistic"), ("high", "low"), (500, 200, 100))
]
HARDER = [
    Scenario("gaussian", "low", 500, errors="skewed"),
    Scenario("gaussian", "low", 500, errors="unequal"),
    Scenario("gaussian", "low", 500, confounding="strong"),
]


def matched_to_truth(model: jl.LatentClassModel, true_class: pd.Series) -> jl.LatentClassModel:
    overlap = model.posterior.groupby(true_class).sum().to_numpy()
    _, fitted = linear_sum_assignment(overlap, maximize=True)
    return model.rename({int(at) + 1: truth for truth, at in enumerate(fitted, 1)})


def known_classes(data: pd.DataFrame) -> jl.LatentClassModel:
    """A model whose items are the true class, so that its modal fit is the ordinary regression."""
    copies = data.assign(**dict.fromkeys(ITEMS[:3], data["true_class"]))
    return jl.fit(copies, ITEMS[:3], 3, start=dict.fromkeys(ITEMS[:3], np.eye(3)), threads=1)


def one_sample(scenario: Scenario, seed: int, with_slow: bool) -> list[dict[str, object]]:
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    data = jl.simulate.paper_design(seed=seed, **asdict(scenario))
    model = matched_to_truth(
        jl.fit(data, ITEMS, 3, threads=1, seed=seed, progress=False), data["true_class"]
    )
    runs = {"true classes": (known_classes(data), {"method": "modal"})}
    runs |= {
        name: (model, options) for name, options in (QUICK | (SLOW if with_slow else {})).items()
    }
    if scenario.confounding == "strong":
        runs["joint, paper's model"] = (model, {"method": "joint", "membership": "1"})

    records = []
    for name, (classes, options) in runs.items():
        record = asdict(scenario) | {"seed": seed, "method": name}
        try:
            result = classes.regress(FORMULA, reference=1, **options)
        except jl.FitError:
            records += [record | {"term": f"latent_class[{label}]"} for label in (2, 3)]
            continue
        record |= {"fitted": result.method, "converged": result.converged}
        records += [record | row for row in result.tidy().reset_index().to_dict("records")]

    record = asdict(scenario) | {"seed": seed, "method": "classification"}
    diagonals = {
        "by true class": model.posterior.groupby(data["true_class"]).mean()[[1, 2, 3]],
        "by assigned class": model.classification(cv=False).average_posterior.loc[
            [1, 2, 3], [1, 2, 3]
        ],
        "cross-validated": model.classification(cv=True).average_posterior.loc[
            [1, 2, 3], [1, 2, 3]
        ],
    }
    return records + [
        record | {"term": name, "class": label, "estimate": value}
        for name, table in diagonals.items()
        for label, value in enumerate(np.diag(table), 1)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--slow-samples", type=int, default=200, help="for the bootstrap and Bayes")
    parser.add_argument("--processes", type=int)
    parser.add_argument("--save", type=Path, help="write every estimate to this CSV file")
    options = parser.parse_args()

    tasks = [
        (scenario, 100_000 * at + sample, sample < options.slow_samples)
        for at, scenario in enumerate(PAPER + HARDER)
        for sample in range(options.samples)
    ]
    with ProcessPoolExecutor(options.processes) as pool:
        found = pool.map(one_sample, *zip(*tasks, strict=True), chunksize=10)
        records = pd.DataFrame(itertools.chain.from_iterable(found))
    if options.save:
        records.to_csv(options.save, index=False)
    print_tables(records)


if __name__ == "__main__":
    main()
