"""How often the default search misses the highest maximum of an over-fitted model in silence.

`python bench/search.py [MODELS [FIRST_SEED]]`. Half of the models have items, and half continuous
indicators. Each has 1 to 3 classes more than its data. The yardstick is the best of 2,000 random
starts and of three more default searches.
"""

import sys
import time
import warnings
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

import jointlca as jl

LONG_SEARCH = 2000


def over_fitted(seed: int) -> dict[str, Any]:
    """The arguments of `fit`."""
    random = np.random.default_rng(seed)
    classes, rows = int(random.integers(2, 5)), int(random.integers(300, 1500))
    true_class = random.choice(classes, rows, p=random.dirichlet(np.full(classes, 5)))
    options: dict[str, Any] = {"classes": classes + int(random.integers(1, 4)), "threads": 1}
    if seed % 2:
        means = random.normal(scale=1.2, size=(classes, random.integers(3, 7)))
        data = pd.DataFrame(random.normal(means[true_class])).add_prefix("c")
        variance = "common" if seed % 4 == 1 else "class"
        return options | {"data": data, "items": [], "continuous": list(data), "variance": variance}
    columns = {}
    for item in range(random.integers(7, 13)):
        edges = random.dirichlet(np.ones(random.integers(2, 5)), classes).cumsum(axis=1)
        columns[f"z{item}"] = (edges[true_class, :-1] < random.random((rows, 1))).sum(axis=1)
    return options | {"data": pd.DataFrame(columns), "items": list(columns)}


def main(models: int = 50, first_seed: int = 1000) -> None:
    warnings.simplefilter("ignore")
    tally: Counter[tuple[str, str, str]] = Counter()
    seconds = []
    for seed in range(first_seed, first_seed + models):
        options = over_fitted(seed)
        begin = time.process_time()
        model = jl.fit(**options)
        seconds.append(time.process_time() - begin)
        others = [jl.fit(**options, seed=other) for other in (1, 2, 3)]
        others.append(jl.fit(**options, seed=4, starts=LONG_SEARCH))
        missed = model.loglik < max(other.loglik for other in others) - 0.01
        noted = any("not settled" in note for note in model.notes)
        kind = options.get("variance", "items")
        tally[kind, "missed" if missed else "reached", "noted" if noted else "silent"] += 1
    for key, count in sorted(tally.items()):
        print(*key, count)
    silent = sum(count for key, count in tally.items() if key[1:] == ("missed", "silent"))
    print(f"Silent misses: {silent} of {models}")
    print(f"CPU seconds for a fit: median {np.median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
