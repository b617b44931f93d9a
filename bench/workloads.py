"""Simulated data for timing. `python bench/workloads.py FOLDER` writes each as a CSV file."""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

COVARIATES = [f"x{number}" for number in range(1, 16)]


@dataclass(frozen=True)
class Workload:
    rows: int
    levels: tuple[int, ...]
    classes: int
    #: Of the Dirichlet that item probabilities come from. Higher makes the classes more alike.
    concentration: float
    seed: int
    has_outcomes: bool = False
    unanswered: float = 0.0

    @property
    def items(self) -> list[str]:
        return [f"z{number}" for number in range(1, len(self.levels) + 1)]

    def draw(self) -> pd.DataFrame:
        random = np.random.default_rng(self.seed)
        sizes = np.linspace(2, 1, self.classes)
        true_class = random.choice(self.classes, self.rows, p=sizes / sizes.sum())
        frame = pd.DataFrame()
        for item, levels in zip(self.items, self.levels, strict=True):
            edges = random.dirichlet(np.full(levels, self.concentration), self.classes).cumsum(
                axis=1
            )
            frame[item] = 1 + (edges[true_class, :-1] < random.random((self.rows, 1))).sum(axis=1)
        if self.unanswered:
            frame = frame.mask(random.random(frame.shape) < self.unanswered).astype("Int64")
        if self.has_outcomes:
            frame[COVARIATES] = random.normal(size=(self.rows, len(COVARIATES))).round(4)
            slopes = random.normal(scale=0.25, size=len(COVARIATES))
            predictor = np.linspace(-1, 1, self.classes)[true_class] + frame[COVARIATES] @ slopes
            frame["y_gaussian"] = (predictor + random.normal(size=self.rows)).round(4)
            frame["y_logistic"] = 1 * (random.logistic(size=self.rows) < predictor)
        return frame


WORKLOADS = {
    "S": Workload(856, (3, 4, 5) * 4, 3, 2.2, seed=1, has_outcomes=True),
    "M": Workload(20_000, (4,) * 20, 5, 2.8, seed=2),
    "L": Workload(200_000, (4,) * 30, 6, 4.0, seed=3),
    "B": Workload(100_000, (2,) * 10, 4, 0.9, seed=4),
    "search": Workload(36_000, (2, 3, 4, 5) * 4, 5, 1.5, seed=7),
    # Shapes that nothing was tuned on.
    "wide": Workload(1_500, (2, 3) * 40, 4, 6.0, seed=5),
    "gaps": Workload(8_000, (3, 5, 7) * 5, 9, 0.8, seed=6, unanswered=0.3),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, workload in WORKLOADS.items():
        workload.draw().to_csv(folder / f"{name}.csv", index=False)
