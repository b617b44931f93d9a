"""Times StepMix, as peers.R times the R peers: python stepmix_peer.py DATA.csv CLASSES STARTS."""

import json
import sys
import time

import numpy as np
import pandas as pd
from stepmix import StepMix


def main(path: str, classes: str, starts: str) -> None:
    answers = pd.read_csv(path).filter(regex="^z").to_numpy(dtype=float)
    widest, has_gaps = int(np.nanmax(answers)), bool(np.isnan(answers).any())
    # Dummy coding beforehand is StepMix's fastest path.
    dummies = (answers[:, :, None] == np.arange(1, widest + 1)).astype(float)
    dummies[np.isnan(answers)] = np.nan
    dummies = dummies.reshape(len(answers), -1)
    model = StepMix(
        int(classes),
        measurement="categorical_nan" if has_gaps else "categorical",
        measurement_params={
            "integer_codes": False,
            "max_n_outcomes": widest,
            "total_outcomes": int(np.nanmax(answers, axis=0).sum()),
        },
        n_init=int(starts),
        max_iter=5000,
        abs_tol=1e-10,
        random_state=1,
        progress_bar=0,
    )
    began = time.perf_counter()
    model.fit(dummies)
    seconds = time.perf_counter() - began
    print(json.dumps({"seconds": seconds, "result": model.score(dummies) * len(dummies)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
