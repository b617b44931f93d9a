"""How the defaults do with small samples, rare categories and Bayes, for docs/study.md."""

import argparse
import os
import warnings
from collections.abc import Callable
from functools import partial

from timing import ONE_THREAD, print_header, print_row

os.environ.update(ONE_THREAD)

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

import jointlca as jl
from study_tables import TRUTH, joined, performance

#: From a seed to a table.
Run = Callable[[int], pd.DataFrame]

SHORT_CHAIN = {"method": "bayes", "chains": 1, "draws": 600, "burn_in": 100}


def draw(
    seed: int, n: int, items: int, levels: int, accuracy: float, rare: int = 0
) -> pd.DataFrame:
    """Each class has its own usual answers. The first `rare` people's site has no effect."""
    random = np.random.default_rng(seed)
    classes = random.choice(3, n, p=[0.45, 0.35, 0.2])
    usual = np.array([[0] * items, [1] * items, np.arange(items) % 2]) * (levels - 1)
    is_usual = random.random((n, items)) < accuracy
    answers = np.where(is_usual, usual[classes], random.integers(levels, size=(n, items)))
    x, effect = random.normal(size=n) + 0.3 * classes, np.array([0, *TRUTH.values()])[classes]
    times = random.exponential(np.exp(-effect - 0.3 * x))
    columns = {f"z{at}": column for at, column in enumerate(answers.T)}
    return pd.DataFrame(columns).assign(
        true_class=classes + 1,
        x=x,
        site=1 * (np.arange(n) < rare),
        y=effect + 0.3 * x + random.normal(size=n),
        event=1 * (random.logistic(size=n) < effect + 0.3 * x),
        visits=random.poisson(5 * np.exp(effect) * random.gamma(8, 1 / 8, n)),
        time=times.clip(max=2),
        died=times < 2,
        weight=random.uniform(0.5, 2, n),
        town=np.arange(n) % 50,
    )


def case(make: Run, formula: str, fit: dict | None = None, **options: object) -> Run:
    return partial(one_sample, make, formula, fit or {}, options)


def one_sample(make: Run, formula: str, fit: dict, options: dict, seed: int) -> pd.DataFrame:
    data = make(seed)
    try:
        items = list(data.filter(regex="^z"))
        model = jl.fit(data, items, 3, starts=10, threads=1, seed=seed, progress=False, **fit)
        overlap = model.posterior.groupby(data["true_class"]).sum()
        _, fitted = linear_sum_assignment(overlap, maximize=True)
        model = model.rename({int(at) + 1: truth for truth, at in enumerate(fitted, 1)})
        return model.regress(formula, reference=1, **options).tidy().reset_index()
    except jl.FitError:
        return pd.DataFrame({"term": [*TRUTH, "site"]})


def design(*shape: float, rare: int = 0) -> Run:
    return lambda seed: draw(seed, *shape, rare=rare)


def paper(n: int, **options: str) -> Run:
    return lambda seed: jl.simulate.paper_design(n, seed=seed, **options)


def site(people: int, outcome: str = "y", fit: dict | None = None, **options: object) -> Run:
    formula = f"{outcome} ~ latent_class + x + site"
    return case(design(400, 8, 3, 0.8, rare=people), formula, fit, **options)


LINEAR, PAPER = "y ~ latent_class + x", "y ~ latent_class + x1 + x2"
SURVEY = {"weights": "weight", "cluster": "town"}
#: For each table: the true values of its terms, its usual number of samples, and its cases.
TABLES = {
    "samples": (
        TRUTH,
        1000,
        {
            "linear, n = 100, 8 items of 4 levels": case(design(100, 8, 4, 0.6), LINEAR),
            "linear, n = 150, 16 items of 3 levels": case(design(150, 16, 3, 0.4), LINEAR),
            "linear, n = 300, 6 binary items": case(design(300, 6, 2, 0.7), LINEAR),
            "logistic, n = 150, 10 items of 3 levels": case(
                design(150, 10, 3, 0.55), "event ~ latent_class + x"
            ),
            "Cox, n = 150, 10 items of 3 levels": case(
                design(150, 10, 3, 0.55), "Surv(time, died) ~ latent_class + x"
            ),
        },
    ),
    "categories": (
        {"site": 0.0},
        1000,
        {
            **{f"linear, BCH, {m} in the category": site(m, method="bch") for m in (1, 3, 10)},
            "Poisson, 3": site(3, "visits", family="poisson"),
            "logistic, sandwich, 10": site(10, "event", se="sandwich"),
            "linear, survey design, 3": site(3, fit=SURVEY),
        },
    ),
    "bayes": (
        TRUTH,
        200,
        {
            "logistic, n = 100": case(paper(100, family="logistic"), PAPER, **SHORT_CHAIN),
            "unequal errors, n = 500": case(paper(500, errors="unequal"), PAPER, **SHORT_CHAIN),
            "skewed errors, n = 500": case(paper(500, errors="skewed"), PAPER, **SHORT_CHAIN),
        },
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--samples", type=int, help="by default 1,000, and 200 for Bayes")
    options = parser.parse_args()
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    for table in options.tables:
        truths, samples, cases = TABLES[table]
        print_header("case", "bias", "MSE", "% missed", "width", "% failed")
        for name, run in cases.items():
            seeds = range(options.samples or samples)
            found = performance(pd.concat(map(run, seeds), ignore_index=True), truths)
            styles = {"bias": ".2f", "mse": ".3f", "missed": ".1f", "width": ".2f", "failed": ".1f"}
            print_row(name, *(joined(found[column], style) for column, style in styles.items()))


if __name__ == "__main__":
    main()
