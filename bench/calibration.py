"""Coverage and test size beyond the paper's study, for docs/study.md. It draws the tests' data."""

import argparse
import sys
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import jointlca as jl
from timing import print_header, print_row

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import simulated as data

FORMULA = "{} ~ latent_class + age"
fit = partial(jl.fit, items=data.ITEMS, classes=3, start=data.NEAR_TRUTH, threads=1)


def effects(outcome: str, seed: int, **options: str) -> pd.DataFrame:
    table = (
        fit(data.draw_outcomes(1000, seed)).regress(FORMULA.format(outcome), **options).contrasts
    )
    return table.assign(truth=np.r_[data.EFFECTS[1:], -data.EFFECTS[1:]][: len(table)])


def interaction(seed: int) -> pd.DataFrame:
    result = fit(data.draw_outcomes(1000, seed)).regress(
        "response ~ latent_class * treated + age + sex"
    )
    return result.effects_by_class().assign(truth=[0.5, 1, -0.5])


def dropout(seed: int, cause: str = "class", **options: str) -> pd.DataFrame:
    frame = data.draw(6000, seed, accuracy=0.6)
    rates = {
        "class": np.array([0.1, 0.6, 0.3])[frame["true_class"] - 1],
        "score": 1 / (1 + np.exp(1.7 - 0.5 * (frame[data.ITEMS] == 2).sum(axis=1))),
    }[cause]
    frame["event"] = frame["event"].mask(np.random.default_rng([seed, 2]).random(6000) < rates)
    result = fit(frame).regress("event ~ latent_class + age + sex", **options)
    return result.contrasts.assign(truth=data.CONTRASTS)


def survey(seed: int) -> pd.DataFrame:
    model = fit(data.draw_survey(seed), weights="w", strata="stratum", cluster="psu")
    return model.regress("y ~ latent_class + age + sex").contrasts.assign(truth=data.CONTRASTS)


def panel(seed: int, **options: str) -> jl.TransitionModel:
    frame = data.draw_panel(500, seed)
    return jl.fit_transitions(
        frame, data.ITEMS[:5], 2, id="id", time="wave", starts=5, threads=1, **options
    )


def moves(seed: int) -> pd.DataFrame:
    return (
        panel(seed, transitions="x").transition_effects.xs("x", level="term").assign(truth=[0.7, 0])
    )


def later_outcome(seed: int) -> pd.DataFrame:
    return panel(seed).regress("y ~ latent_class", wave=2).contrasts.assign(truth=1)


def class_test(seed: int) -> float:
    frame = data.draw_dependent(500, seed, copying=0)
    search = jl.compare_classes(frame, data.ITEMS[:5], [3], 39, seed=seed, threads=1)
    return float(search.table["blrt_p"].item())


CASES: dict[str, Callable[[int], pd.DataFrame]] = {
    **{
        family: partial(effects, outcome, family=family, **needs)
        for family, (outcome, needs) in data.FAMILIES.items()
    },
    "overdispersed, as Poisson": partial(effects, "spread", family="poisson", offset="log(years)"),
    "lognormal hazard, as Cox": partial(effects, "humped", event="ended"),
    "lognormal hazard, as Weibull": partial(effects, "humped", event="ended", family="weibull"),
    "effects within classes": interaction,
    "dropout by class": dropout,
    "dropout by class, joint": partial(dropout, method="joint"),
    "dropout by a total score": partial(dropout, cause="score"),
    "survey design": survey,
    "covariate on transitions": moves,
    "outcome on one wave": later_outcome,
}


def attempt(case: Callable[[int], pd.DataFrame], seed: int) -> pd.DataFrame:
    try:
        return case(seed).reset_index(drop=True)
    except jl.FitError:
        return pd.DataFrame({"estimate": [np.nan]})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--processes", type=int)
    parser.add_argument("--cases", nargs="*", default=[*CASES, "class test"])
    options = parser.parse_args()
    seeds = range(options.samples)
    with ProcessPoolExecutor(
        options.processes, initializer=warnings.simplefilter, initargs=["ignore"]
    ) as pool:
        print_header("case", "bias", "coverage, %", "mean width", "no estimate, %")
        for name in filter(CASES.__contains__, options.cases):
            found = pd.concat(pool.map(partial(attempt, CASES[name]), seeds, chunksize=20))
            covers = (found["lower"] < found["truth"]) & (found["truth"] < found["upper"])
            columns = {
                "+.3f": found["estimate"] - found["truth"],
                ".1f": 100 * covers,
                ".2f": found["upper"] - found["lower"],
            }
            cells = (
                ", ".join(format(x, style) for x in values.groupby(level=0).mean())
                for style, values in columns.items()
            )
            print_row(name, *cells, f"{100 * found['estimate'].isna().mean():.1f}")
        if "class test" in options.cases:
            p_values = np.array(list(pool.map(class_test, seeds, chunksize=20)))
            print(
                f"\nThe class test rejected a true model "
                f"{np.mean(p_values <= 0.05):.1%} of the time."
            )


if __name__ == "__main__":
    main()
