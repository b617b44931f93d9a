"""Runs the benchmarks, and prints the tables of docs/speed.md."""

import argparse
import os
import tempfile
import warnings
from functools import partial
from pathlib import Path

from timing import ONE_THREAD

os.environ.update(ONE_THREAD)  # before NumPy is loaded

import calls
import compare
import jointlca as jl
import scaling
from workloads import WORKLOADS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="by default all")
    parser.add_argument("--workloads", nargs="*", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--every-start", action="store_true", help="scale up no peer's time")
    parser.add_argument("--binary", type=Path, help="the C++ benchmark, to time that too")
    options = parser.parse_args()
    warnings.simplefilter("ignore", jl.JointLCAWarning)
    with tempfile.TemporaryDirectory() as name:
        folder, every_start = Path(name), options.every_start
        parts = {
            "fits": partial(
                compare.compare_fits, folder, options.workloads, every_start=every_start
            ),
            "search": partial(compare.compare_search, folder, every_start=every_start),
            "after": partial(compare.compare_after_a_fit, folder, every_start=every_start),
            "checks": compare.compare_with_a_fit,
            "direct": partial(compare.compare_direct_effects, folder, every_start=every_start),
            "repairs": compare.time_repairs,
            "outcomes": partial(compare.compare_outcomes, folder),
            "bayes": partial(compare.compare_bayes, folder),
            "calls": partial(
                calls.time_every_call, folder, options.binary and options.binary.resolve()
            ),
            "growth": scaling.time_growth,
            "imports": scaling.time_imports,
            "huge": scaling.time_huge,
        }
        if not set(options.parts) <= set(parts):
            parser.error(f"the parts are {', '.join(parts)}")
        for part in options.parts or parts:
            parts[part]()


if __name__ == "__main__":
    main()
