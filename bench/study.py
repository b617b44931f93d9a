"""The simulation study of Elliott et al. (2020) and some harder cases, for docs/study.md."""

import argparse
import itertools
import os
import warnings
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from timing import ONE_THREAD

os.environ.update(ONE_THREAD)  # the samples are what runs in parallel

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

import jointlca as jl
from study_tables import TRUTH, print_tables, rewrite_default

ITEMS = [f"z{number}" for number in range(1, 11)]
FORMULA = "y ~ latent_class + x1 + x2"
#: Imputation is single, as in the paper.
QUICK = ["modal", "imputation", "bch", "joint"]
SLOW = {
    "joint, bootstrap": {"method": "joint", "se": "bootstrap", "replicates": 400},
    # As in the paper. few_people.py has Bayes with its default settings.
    "bayes": {"method": "bayes", "prior": jl.Prior(coef_sd=10**0.5), "variance": "common"},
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


def one_sample(
    scenario: Scenario, seed: int, with_slow: bool, *, default_only: bool
) -> list[dict[str, object]]:
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    data = jl.simulate.paper_design(seed=seed, **asdict(scenario))
    model = matched_to_truth(
        jl.fit(data, ITEMS, 3, threads=1, seed=seed, progress=False), data["true_class"]
    )
    regress, runs = partial(model.regress, FORMULA, reference=1), {}
    if not default_only:
        quick = model.compare_methods(FORMULA, QUICK, reference=1, imputations=1)
        runs["true classes"] = partial(known_classes(data).regress, FORMULA, method="modal")
        runs |= {method: partial(quick.__getitem__, method) for method in QUICK}
    runs["auto"] = regress
    if scenario.confounding == "strong" and not default_only:
        runs["joint, paper's model"] = partial(regress, method="joint", membership="1")
    if with_slow:
        runs |= {name: partial(regress, **options) for name, options in SLOW.items()}

    records = []
    for name, run in runs.items():
        record = asdict(scenario) | {"seed": seed, "method": name}
        try:
            result = run()
        except jl.FitError:
            records += [record | {"term": term} for term in TRUTH]
            continue
        record |= {"fitted": result.method, "converged": result.converged}
        table = result.tidy()
        records += [
            record | {"term": term, **dict(zip(table.columns, row, strict=True))}
            for term, row in zip(table.index, table.to_numpy(), strict=True)
        ]
    if not with_slow:
        return records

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


def run_study(
    executor: Executor, samples: int, slow_samples: int, *, default_only: bool
) -> pd.DataFrame:
    tasks = [
        (scenario, 100_000 * at + sample, sample < slow_samples and not default_only)
        for at, scenario in enumerate(PAPER + HARDER)
        for sample in range(samples)
    ]
    found = executor.map(partial(one_sample, default_only=default_only), *zip(*tasks, strict=True))
    return pd.DataFrame(itertools.chain.from_iterable(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--slow-samples", type=int, default=200, help="for the slower methods")
    parser.add_argument("--processes", type=int)
    parser.add_argument("--scheduler", help="the address of a Dask scheduler to run on")
    parser.add_argument("--save", type=Path, help="write every estimate to this CSV file")
    parser.add_argument("--default-only", action="store_true", help="run no other method")
    parser.add_argument("--rewrite", type=Path, help="replace the default's rows in this page")
    options = parser.parse_args()

    if options.scheduler:
        from distributed import Client

        executor = Client(options.scheduler).get_executor()
    else:
        executor = ProcessPoolExecutor(options.processes)
    with executor:
        records = run_study(
            executor, options.samples, options.slow_samples, default_only=options.default_only
        )
    if options.save:
        records.to_csv(options.save, index=False)
    print_tables(records)
    if options.rewrite:
        rewrite_default(options.rewrite, records)


if __name__ == "__main__":
    main()
