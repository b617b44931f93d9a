"""Times whole Python calls beside the peers, and prints the tables of docs/speed.md."""

import argparse
import json
import sys
import tempfile
import warnings
from pathlib import Path

import pandas as pd

import jointlca as jl
from timing import output_of, print_header, print_row, time_calls, time_peer
from workloads import COVARIATES, WORKLOADS

STARTS = 20
#: Where 20 starts would take a peer many minutes, it runs this many and its time is scaled up.
FEWER_STARTS = {"L": 3, "B": 3, "gaps": 5}


def fit(name: str, frame: pd.DataFrame, threads: int = 1) -> jl.LatentClassModel:
    workload = WORKLOADS[name]
    return jl.fit(frame, workload.items, workload.classes, starts=STARTS, threads=threads)


def formula(family: str) -> str:
    return " + ".join([f"y_{family} ~ latent_class", *COVARIATES])


def compare_fit(name: str, path: Path, *, every_start: bool) -> None:
    frame = pd.read_csv(path)
    starts = STARTS if every_start else FEWER_STARTS.get(name, STARTS)
    peers = [
        time_peer(peer, path, WORKLOADS[name].classes, starts) for peer in ("poLCA", "StepMix")
    ]
    one, two = time_calls(lambda: fit(name, frame).loglik, lambda: fit(name, frame, 2).loglik)
    if not fit(name, frame).item_probs.equals(fit(name, frame, 2).item_probs):
        sys.exit(f"{name}: the threads changed the result")
    seconds = [peer.seconds * STARTS / starts for peer in peers]
    print_row(
        name,
        f"{one.seconds:.3g}",
        *(f"{'~' if starts < STARTS else ''}{each:.3g}" for each in seconds),
        f"{min(seconds) / one.seconds:,.0f}x",
        f"{one.result - max(peer.result for peer in peers):+.4f}",
        f"{one.seconds / two.seconds:.2f}x",
    )


def compare_joint(family: str, path: Path) -> None:
    frame = pd.read_csv(path)
    peer = time_peer("flexmix", path, WORKLOADS["S"].classes, STARTS, family)
    joint, default = time_calls(
        lambda: fit("S", frame).regress(formula(family), method="joint", membership="1").loglik,
        lambda: fit("S", frame).regress(formula(family)).loglik,
    )
    print_row(
        family,
        f"{joint.seconds:.3g}",
        f"{peer.seconds:.3g}",
        f"{peer.seconds / joint.seconds:,.0f}x",
        f"{joint.result - peer.result:+.4f}",
        f"{default.seconds:.3g}",
    )


def time_interfaces(name: str, path: Path, binary: Path) -> None:
    workload = WORKLOADS[name]
    command = [
        sys.executable,
        "-m",
        "jointlca",
        "analyze",
        path,
        "--items",
        ",".join(workload.items),
    ]
    options = ["--classes", workload.classes, "--starts", STARTS, "--threads", 1]
    (whole,) = time_calls(lambda: len(output_of(*command, *options)))
    core = json.loads(output_of(binary, path, workload.classes))
    print_row(name, f"{core['seconds']:.3g}", f"{whole.seconds:.3g}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workloads", nargs="*", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--every-start", action="store_true", help="scale up no peer's time")
    parser.add_argument("--binary", type=Path, help="also time this and the command line")
    options = parser.parse_args()
    warnings.simplefilter("ignore", jl.JointLCAWarning)

    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{name}.csv") for name in options.workloads}
        for name, path in paths.items():
            WORKLOADS[name].draw().to_csv(path, index=False)

        print_header(
            "workload", "jointlca", "poLCA", "StepMix", "speed-up", "maximum", "two threads"
        )
        for name, path in paths.items():
            compare_fit(name, path, every_start=options.every_start)
        if "S" in paths:
            print_header("outcome", "jointlca", "flexmix", "speed-up", "maximum", "default method")
            for family in ("gaussian", "logistic"):
                compare_joint(family, paths["S"])
        if options.binary:
            print_header("workload", "C++ binary", "command line")
            for name, path in paths.items():
                time_interfaces(name, path, options.binary)


if __name__ == "__main__":
    main()
