"""The size and power of the test of invariance, and the coverage of shares by group.

    python bench/groups_study.py DESIGN SAMPLES [FILE]

Sample i always has seed i. With FILE, samples are added to it and those that it has are skipped.
"""

import sys
import warnings

import numpy as np
import pandas as pd

import jointlca as jl
from resuming import resumed

PEOPLE, CLUSTERS = 1000, 100
ITEMS = list("abcdefgh")
SHARES = np.array([[0.5, 0.3, 0.2], [0.35, 0.35, 0.3]])
PROBS = np.array([[0.8] * 8, [0.8] * 4 + [0.2] * 4, [0.2] * 8])
#: The items that differ, and whether there are weights and clusters.
DESIGNS = {"null": ("", False), "survey": ("", True), "faulty": ("ae", False)}


def draw(faulty: str, is_survey: bool, seed: int) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    cluster = np.arange(PEOPLE) % CLUSTERS
    group = cluster % 2 if is_survey else rng.integers(2, size=PEOPLE)
    # People often share their cluster's draws, which leaves each person's distribution as it is.
    own, shared = rng.random((PEOPLE, 9)), rng.random((CLUSTERS, 9))[cluster]
    chance = np.where(is_survey & (rng.random((PEOPLE, 1)) < 0.3), shared, own)
    classes = (chance[:, :1] > SHARES[group].cumsum(axis=1)).sum(axis=1)
    shifts = np.outer(group, [item in faulty for item in ITEMS])
    probs = 1 / (1 + (1 / PROBS[classes] - 1) * np.exp(-1.0 * shifts))
    frame = pd.DataFrame(1 * (chance[:, 1:] < probs), columns=ITEMS)
    return frame.assign(group=group, cluster=cluster, weight=rng.uniform(0.5, 2, PEOPLE))


def one(design: str, seed: int) -> dict[str, float]:
    faulty, is_survey = DESIGNS[design]
    survey = {"weights": "weight", "cluster": "cluster"} if is_survey else {}
    data = draw(faulty, is_survey, seed)
    try:
        model = jl.fit(data, ITEMS, 3, group="group", starts=4, threads=1, **survey)
        test = model.invariance_test()
    except jl.FitError:
        return {"failed": 1, "rejected": not faulty, "named a sound item": 1}
    lowest = model.item_probs.xs(1, level="level").mean().idxmin()
    share = model.by_group().loc[0, "share", "", lowest]
    return {
        "failed": 0,
        "rejected": test.p_value < 0.05,
        "named a sound item": bool(set(test.differing) - set(faulty)),
        "named just the faulty": set(test.differing) == set(faulty),
        "first item's p below 0.05": bool(test.table["p_value"].iloc[0] < 0.05),
        "share covered": bool(share["lower"] < SHARES[0, 2] < share["upper"]),
        "width": share["upper"] - share["lower"],
    }


def main(design: str, samples: str, file: str | None = None) -> None:
    warnings.simplefilter("ignore")
    rows = resumed(lambda seed: one(design, seed), int(samples), file)
    table = pd.DataFrame(rows, dtype=float)
    means = table.fillna(dict.fromkeys(table.columns.drop("width"), 0)).mean()
    print(f"{design}: {len(rows)} samples\n{means.round(3).to_string()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
