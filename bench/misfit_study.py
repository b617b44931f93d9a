"""Bias and coverage of the default analysis when the class model is wrong.

    python bench/misfit_study.py DESIGN SAMPLES [FILE]

Sample i always has seed i. With FILE, samples are added to it and those that it has are skipped.
A failure, or an effect that is not estimable, counts as a miss.
"""

import sys
import warnings
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from scipy.special import expit, softmax

import jointlca as jl
from resuming import resumed

CLUSTERS = 120


@dataclass(frozen=True)
class Design:
    people: int
    levels: int
    #: Classes by items: the log odds of each level against the one below.
    profiles: list[list[float]]
    family: str
    #: For each class but the first: its effect on the outcome, and the slope of age on its odds.
    effects: list[float]
    slopes: list[float]
    #: The second item of each pair copies the first with this chance.
    pairs: dict[tuple[int, int], float] = field(default_factory=dict)
    loadings: list[float] | None = None
    #: Of age on items, and of items on the outcome.
    direct: dict[int, float] = field(default_factory=dict)
    ties: dict[int, float] = field(default_factory=dict)
    missing: float = 0
    is_survey: bool = False


def profiles(size: float, *patterns: str) -> list[list[float]]:
    return [[size * "-0+".index(sign) - size for sign in pattern] for pattern in patterns]


TWO = "+++++++", "-------"
THREE = "++++++++", "++++----", "--------"
FOUR = "++++++++++", "+++++-----", "-----+++++", "----------"
DESIGNS = {
    "small": Design(500, 2, profiles(1.3, *TWO), "logistic", [0.8], [0.5], pairs={(1, 2): 0.7}),
    "ratings": Design(
        1500, 4, profiles(0.7, *TWO), "gaussian", [0.4], [0.3], loadings=[0.5] * 7, missing=0.1
    ),
    "survival": Design(
        2000,
        3,
        profiles(0.9, *THREE),
        "cox",
        [0.4, -0.4],
        [0.3, -0.3],
        pairs={(5, 6): 0.5},
        direct={0: 0.6, 3: -0.6},
        missing=0.05,
    ),
    "survey": Design(
        2400,
        2,
        profiles(1.4, *THREE),
        "logistic",
        [0.6, -0.6],
        [0.4, -0.2],
        pairs={(0, 3): 0.6},
        direct={6: 0.9},
        is_survey=True,
    ),
    "large": Design(
        20_000,
        2,
        profiles(1.3, *FOUR),
        "gaussian",
        [0.3, -0.3, 0.6],
        [0.3, -0.3, 0.1],
        pairs={(2, 3): 0.25},
        ties={7: 0.2},
    ),
    "faint": Design(
        600, 2, profiles(1.4, *THREE), "gaussian", [0.5, -0.5], [0.4, -0.4], direct={4: 0.5, 5: 0.5}
    ),
}


def draw(design: Design, seed: int) -> tuple[pd.DataFrame, np.ndarray]:
    rng, people = np.random.default_rng([seed, design.people]), design.people
    cluster = np.arange(people) % CLUSTERS

    def uniform() -> np.ndarray:
        """In a survey people often share their cluster's draw, which keeps their distribution."""
        is_shared = design.is_survey & (rng.random(people) < 0.3)
        return np.where(is_shared, rng.random(CLUSTERS)[cluster], rng.random(people))

    def category(logits: np.ndarray) -> np.ndarray:
        return (uniform()[:, None] > softmax(logits, axis=1).cumsum(axis=1)[:, :-1]).sum(axis=1)

    age, trait = rng.normal(size=(2, people))
    slopes = np.array([0, *design.slopes])
    classes = category(np.outer(age, slopes) - 0.25 * np.arange(len(slopes)))
    steps = np.array(design.profiles)[classes] + np.outer(trait, design.loadings or [0])
    for item, effect in design.direct.items():
        steps[:, item] += effect * age
    answers = np.column_stack([category(np.outer(s, range(design.levels))) for s in steps.T])
    for (first, second), chance in design.pairs.items():
        answers[:, second] = np.where(rng.random(people) < chance, *answers[:, [first, second]].T)

    predictor = np.array([0, *design.effects])[classes] + 0.3 * age
    for item, effect in design.ties.items():
        predictor += effect * (answers[:, item] - expit(steps[:, item]))
    time, end = rng.exponential(np.exp(-predictor)), rng.uniform(0, 3, people)
    y = {
        "gaussian": predictor + rng.normal(size=people),
        "logistic": 1 * (uniform() < expit(predictor - 0.7)),
        "cox": 1 * (time < end),
    }[design.family]
    frame = pd.DataFrame(answers).add_prefix("q").mask(rng.random(answers.shape) < design.missing)
    weight = rng.uniform(0.4, 2.5, people)
    return frame.assign(age=age, y=y, time=time.clip(max=end), psu=cluster, w=weight), classes


def one(design: Design, seed: int) -> dict[str, list[list[float]]]:
    """By fit: the estimate and limits of each effect, and then of each slope."""
    data, classes = draw(design, seed)
    count, items = len(design.profiles), list(data.filter(like="q"))
    survey = {"weights": "w", "cluster": "psu"} if design.is_survey else {}
    model = jl.fit(data, items, count, starts=5, threads=1, **survey)
    agreement = np.eye(count)[classes].T @ model.posterior.fillna(0).to_numpy()
    first, *others = (model.labels[at] for at in linear_sum_assignment(-agreement)[1])
    outcome = "Surv(time, y)" if design.family == "cox" else "y"
    columns = ["estimate", "lower", "upper"]
    found = {fit: np.full((2, count - 1, 3), np.nan) for fit in ("default", "as given")}
    for at, (formula, options, rows) in enumerate(
        [
            (f"{outcome} ~ latent_class + age", {"family": design.family}, others),
            ("latent_class ~ age", {}, [(label, "age") for label in others]),
        ]
    ):
        try:
            result = model.regress(formula, reference=first, **options)
        except jl.FitError:
            continue
        found["default"][at] = (result.tidy() if at else result.contrasts).loc[rows, columns]
        found["as given"][at] = result.sensitivity.loc["as given"].loc[rows, columns]
    return {fit: values.reshape(-1, 3).tolist() for fit, values in found.items()}


def summary(design: Design, samples: list[dict[str, list[list[float]]]]) -> pd.DataFrame:
    truth, tables = np.array([*design.effects, *design.slopes]), {}
    names = [f"{kind} {k + 2}" for kind in ("effect", "slope") for k in range(len(design.effects))]
    for fit in samples[0]:
        estimate, lower, upper = np.array([each[fit] for each in samples]).T
        columns = {
            "bias / SD": (np.nanmean(estimate, axis=1) - truth) / np.nanstd(estimate, axis=1),
            "coverage": 100 * ((truth >= lower.T) & (truth <= upper.T)).mean(axis=0),
            "width": np.nanmedian(upper - lower, axis=1),
            "failed": np.isnan(lower).sum(axis=1),
        }
        tables[fit] = pd.DataFrame(columns, names)
    return pd.concat(tables, axis=1).round(2)


def main(name: str, count: str, file: str | None = None) -> None:
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    samples = resumed(lambda seed: one(DESIGNS[name], seed), int(count), file)
    print(f"{name}, {len(samples):,} samples")
    print(summary(DESIGNS[name], samples).to_string())


if __name__ == "__main__":
    main(*sys.argv[1:])
