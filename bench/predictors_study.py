"""Coverage of the intervals for the predictors of class.

Usage: python bench/predictors_study.py FOLDER SAMPLES [CASE...]

Each sample's results are kept in FOLDER, so a run can be stopped and taken up again.
"""

import sys
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit, softmax

import jointlca as jl
from resuming import resumed

_ITEMS = [f"z{at}" for at in range(9)]
_SIGNS = np.array([[1] * 9, [1, 1, 1, 1, -1, -1, -1, -1, 0], [-1] * 9])
#: By class, on 1, x and g.
_LOG_ODDS = np.array([[0, 0, 0], [-0.2, 0.4, 0.3], [-0.5, -0.4, -0.3]])
_AFFECTED = slice(4, 7)
_STRATA, _CLUSTERS_IN_EACH = 20, 3
_CORRECTED = ("two_step", "three_step", "bch", "joint")


@dataclass(frozen=True)
class Case:
    people: int
    #: The size of each item's log odds, as a part of those of 0.85.
    strength: float
    is_survey: bool = False
    #: The covariate that acts on three items directly.
    direct: str | None = None
    methods: tuple[str, ...] = ("auto",)

    @property
    def log_odds(self) -> np.ndarray:
        return self.strength * logit(0.85) * _SIGNS

    def draw(self, seed: int) -> pd.DataFrame:
        random = np.random.default_rng([16, seed])
        size, clusters = self.people * (1 + self.is_survey), _STRATA * _CLUSTERS_IN_EACH
        cluster = random.integers(clusters, size=size)
        x, g = random.normal(size=size), random.integers(2, size=size)
        chances = random.random(size)
        if self.is_survey:
            x = 0.95**0.5 * x + 0.05**0.5 * random.normal(size=clusters)[cluster]
            # Some people share their cluster's draw, which leaves the marginal model as it is.
            chances = np.where(
                random.random(size) < 0.25, random.random(clusters)[cluster], chances
            )
        shares = softmax(np.c_[np.ones(size), x, g] @ _LOG_ODDS.T, axis=1)
        member = (shares.cumsum(axis=1)[:, :-1] < chances[:, None]).sum(axis=1)
        log_odds = self.log_odds[member]
        if self.direct:
            log_odds[:, _AFFECTED] += np.c_[x if self.direct == "x" else 1.5 * g - 0.75]
        answers = 1 * (random.random(log_odds.shape) < expit(log_odds))
        frame = pd.DataFrame(answers, columns=_ITEMS).assign(x=x, g=g)
        if not self.is_survey:
            return frame
        # Who is sampled goes with the class and x together, so ignoring the weights is biased.
        sampled = np.where((member == 1) == (x > 0), 0.7, 0.3)
        frame = frame.assign(w=1 / sampled, psu=cluster, stratum=cluster // _CLUSTERS_IN_EACH)
        return frame[random.random(size) < sampled]

    def analyse(self, seed: int) -> dict[str, Any]:
        """By method: the estimate and interval of each slope. One that failed is absent."""
        probs = expit(self.log_odds)
        options: dict[str, Any] = {
            "start": {item: np.c_[1 - probs[:, at], probs[:, at]] for at, item in enumerate(_ITEMS)}
        }
        if self.is_survey:
            options |= {"weights": "w", "strata": "stratum", "cluster": "psu"}
        if self.direct:
            options["direct"] = dict.fromkeys(_ITEMS[_AFFECTED], self.direct)
        found: dict[str, Any] = {}
        try:
            model = jl.fit(self.draw(seed), _ITEMS, 3, threads=1, **options)
        except jl.FitError:
            return found
        found["entropy"] = model.entropy
        for method in self.methods:
            try:
                table = model.regress("latent_class ~ x + g", method=method).tidy()
            except jl.FitError:
                continue
            slopes = table.to_numpy().reshape(2, 3, -1)[:, 1:].reshape(4, -1)
            found[method] = slopes[:, [0, 2, 3]].tolist()
        return found


CASES = {
    "low": Case(1000, 0.61),
    "high": Case(1000, 0.87),
    "low_survey": Case(1000, 0.625, is_survey=True),
    "high_survey": Case(1000, 0.88, is_survey=True),
    "direct_x": Case(3000, 0.8, direct="x", methods=_CORRECTED),
    "direct_g": Case(3000, 0.8, direct="g", methods=_CORRECTED),
}


def _row(name: str, method: str, results: list[dict[str, Any]]) -> str:
    """A sample that failed counts as a miss."""
    found = np.array([each.get(method, np.full((4, 3), np.nan)) for each in results])
    (estimates, lower, upper), truth = np.moveaxis(found, 2, 0), _LOG_ODDS[1:, 1:].ravel()
    covered = 100 * ((lower <= truth) & (truth <= upper)).mean(axis=0)
    cells = [
        name,
        f"{np.nanmean([each.get('entropy', np.nan) for each in results]):.2f}",
        method,
        ", ".join(f"{each:.1f}" for each in covered),
        f"{np.abs(np.nanmean(estimates, axis=0) - truth).max():.3f}",
        ", ".join(f"{each:.2f}" for each in np.nanmedian(upper - lower, axis=0)),
        str(np.isnan(estimates).any(axis=1).sum()),
    ]
    return f"| {' | '.join(cells)} |"


def main(folder: str, samples: str, *names: str) -> None:
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    Path(folder).mkdir(parents=True, exist_ok=True)
    print("| case | entropy | method | coverage, % | largest bias | median width | failed |")
    print("| --- " * 7 + "|")
    for name in names or CASES:
        path = Path(folder, f"{name}.jsonl")
        results = resumed(CASES[name].analyse, int(samples), path)[: int(samples)]
        for method in CASES[name].methods:
            print(_row(name, method, results), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
