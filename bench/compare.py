"""Times whole Python calls beside the peers, and prints the tables of docs/speed.md."""

import argparse
import json
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import pandas as pd

import jointlca as jl
from timing import output_of, print_header, print_row, time_calls, time_peer
from workloads import COVARIATES, WORKLOADS

STARTS = 20
#: Where 20 starts would take a peer many minutes, it runs this many and its time is scaled up.
FEWER_STARTS = {"L": 3, "B": 3, "gaps": 5}
#: The set-up time of JAGS grows faster than the square of the rows.
JAGS_ROWS = 428


def fit(name: str, frame: pd.DataFrame, threads: int = 1, **options: Any) -> jl.LatentClassModel:
    workload = WORKLOADS[name]
    return jl.fit(
        frame, workload.items, workload.classes, starts=STARTS, threads=threads, **options
    )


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


def compare_bayes(family: str, path: Path) -> None:
    frame = pd.read_csv(path).head(JAGS_ROWS)
    model, part = fit("S", frame), path.with_name("part.csv")
    frame.assign(assigned=model.predict()).to_csv(part, index=False)
    peer = time_peer("JAGS", part, WORKLOADS["S"].classes, 4000, family)

    def run() -> jl.OutcomeModel:
        return model.regress(
            formula(family), method="bayes", membership="1", prior=jl.Prior.paper()
        )

    (ours,) = time_calls(lambda: run().n_obs)
    rate = run().diagnostics["ess_bulk"].filter(like="latent_class").min() / ours.seconds
    theirs = peer.result / peer.seconds
    print_row(family, f"{rate:,.0f}", f"{theirs:,.0f}", f"{rate / theirs:,.0f}x")


def compare_bootstrap(family: str, path: Path) -> None:
    model = fit("S", pd.read_csv(path))
    peer = time_peer("flexmix", path, WORKLOADS["S"].classes, 10, family)
    (ours,) = time_calls(
        lambda: model.regress(formula(family), method="joint", membership="1", se="bootstrap").n_obs
    )
    print_row(family, f"{ours.seconds:.3g}", f"{peer.seconds:.3g}")


OUTCOME_TABLES = {
    compare_joint: ("jointlca", "flexmix", "speed-up", "maximum", "default method"),
    compare_bayes: ("jointlca", "JAGS", "speed-up"),
    compare_bootstrap: ("jointlca, 1,000 replicates", "flexmix, 10 fits"),
}


def time_dependence(path: Path) -> None:
    frame = pd.read_csv(path)
    model = fit("M", frame)
    plain, pairs, joint = time_calls(
        lambda: fit("M", frame).loglik,
        lambda: len(model.local_dependence()),
        lambda: fit("M", frame, dependent=[("z1", "z2")]).loglik,
    )
    print_header("call", "seconds", "times the fit")
    for name, found in {"fit": plain, "pair table": pairs, "fit with a joint pair": joint}.items():
        print_row(name, f"{found.seconds:.3g}", f"{found.seconds / plain.seconds:.2f}")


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
        for compare, columns in OUTCOME_TABLES.items() if "S" in paths else ():
            print_header("outcome", *columns)
            for family in ("gaussian", "logistic"):
                compare(family, paths["S"])
        if "M" in paths:
            time_dependence(paths["M"])
        if options.binary:
            print_header("workload", "C++ binary", "command line")
            for name, path in paths.items():
                time_interfaces(name, path, options.binary)


if __name__ == "__main__":
    main()
