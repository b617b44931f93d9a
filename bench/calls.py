"""Each public call on a small and a large input, beside the cost of one pass over the data."""

import json
import shlex
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import jointlca as jl
from timing import output_of, print_header, print_row, time_calls, time_once
from workloads import LARGE, STARTS, WORKLOADS, Workload

#: Each call, with the options that make the command line do it after its fit.
Calls = dict[str, tuple[Callable[[], object], str | None]]

_FAMILIES = {
    "logistic": ("logistic", {}),
    "poisson": ("poisson", {}),
    "negative_binomial": ("poisson", {}),
    "multinomial": ("level", {}),
    "weibull": ("time", {"event": "died"}),
    "cox": ("time", {"event": "died"}),
}


def _calls(workload: Workload, path: Path) -> Calls:
    frame, folder = jl.read(path), path.parent
    model, linear = workload.fit(frame), workload.formula("gaussian")
    result = model.regress(workload.formula("logistic"))
    grouped = workload.fit(frame, group="group")
    fresh = partial(model.rename, {})  # a copy that has computed nothing yet
    model.save(saved := folder / "model.json")
    panel = replace(workload, rows=workload.rows // 4, waves=4, covariates=0)
    panel.draw().to_csv(panel_path := folder / "panel.csv", index=False)

    search = partial(
        jl.compare_classes, frame, workload.items, range(1, 7), starts=STARTS, threads=1
    )

    def regress(formula: str, **options: object) -> tuple[Callable[[], object], str]:
        words = " ".join(f"--{name.replace('_', '-')} {value}" for name, value in options.items())
        return partial(model.regress, formula, **options), f"--outcome '{formula}' {words}"

    calls: Calls = {
        "read": (partial(jl.read, path), None),
        "fit": (partial(workload.fit, frame), ""),
        "fit, joint pair": (
            partial(workload.fit, frame, dependent=[("z1", "z2")]),
            "--dependent z1,z2",
        ),
        "fit, loglinear": (
            partial(workload.fit, frame, dependent=[jl.Loglinear([("z1", "z2"), ("z2", "z3")])]),
            "--loglinear z1:z2,z2:z3",
        ),
        "fit, two direct effects": (
            partial(workload.fit, frame, direct={"z1": "x1", "z2": "x1"}),
            "--direct z1=x1 --direct z2=x1",
        ),
        "fit, trait": (partial(workload.fit, frame, dependent=[jl.Trait()]), "--trait"),
        "fit, two groups": (partial(workload.fit, frame, group="group"), "--group group"),
        "1 to 6 classes": (
            lambda: search().table,
            "--classes 1-6",
        ),
        "transitions, 4 waves": (
            partial(panel.fit, jl.read(panel_path)),
            f"transitions {panel_path} --id id --time wave",
        ),
        "standard errors": (lambda: fresh().item_probs_se, None),
        "local_dependence": (model.local_dependence, "--dependence"),
        "dif": (partial(model.dif, workload.terms), f"--dif '{workload.terms}'"),
        "invariance_test": (grouped.invariance_test, "--group group --details"),
        "refine": (partial(model.refine, workload.terms), None),
        "classification": (model.classification, "--details"),
        "describe, 3 columns": (lambda: model.describe(["x1", "x2", "x3"]), "--describe x1,x2,x3"),
        "predict": (partial(model.predict, frame), f"--posterior {folder / 'posterior.csv'}"),
    }
    calls["regress, auto"] = regress(linear)
    calls["regress, auto, no refine"] = (
        partial(model.regress, linear, refine=False),
        f"--outcome '{linear}' --no-refine",
    )
    for method in ("joint", "modal", "entropy", "bch", "three_step", "two_step"):
        calls[f"regress, {method}"] = regress(linear, method=method)
    calls["regress, 100 imputations"] = regress(linear, method="imputation", imputations=100)
    calls["regress, 2 chains of 200"] = regress(linear, method="bayes", chains=2, draws=200)
    calls["regress, 40 replicates"] = regress(linear, se="bootstrap", replicates=40)
    calls["regress, interaction"] = regress(f"{linear} + latent_class:x1")
    calls["regress, class on covariates"] = regress(f"latent_class ~ {workload.terms}")
    calls["regress, imputed covariate"] = regress(
        "y_gaussian ~ latent_class + patchy + x2", missing_covariates="impute"
    )
    for family, (outcome, needs) in _FAMILIES.items():
        calls[f"regress, {family}"] = regress(workload.formula(outcome), family=family, **needs)
    return calls | {
        "adjusted_means": (result.adjusted_means, None),
        "check": (result.check, None),
        "save": (partial(model.save, saved), f"--save {saved}"),
        "load": (partial(jl.load, saved), None),
        "report": (
            partial(jl.report, folder / "report.html", model, result),
            f"--report {folder / 'report.html'} --no-dependence --no-details",
        ),
    }


def _seconds(call: Callable[[], object]) -> float:
    """One run of a slow call is enough."""
    first = time_once(call)
    return first if first > 1 else time_calls(call, budget=0.2, least=2)[0].seconds


def command_line(workload: Workload, path: Path, words: str) -> float:
    own = shlex.split(words)
    command, own = (own[:2], own[2:]) if own[:1] == ["transitions"] else (["analyze", path], own)
    options = ["--items", ",".join(workload.items), "--classes", workload.classes]
    options += ["--starts", STARTS, "--threads", 1, "--quiet"]
    return time_once(lambda: output_of(sys.executable, "-m", "jointlca", *command, *options, *own))


def time_every_call(folder: Path, binary: Path | None) -> None:
    cells: dict[str, list[str]] = {}
    for name, workload in {"small": WORKLOADS["S"], "large": LARGE}.items():
        frame, path = workload.draw(), folder / f"{name}.csv"
        frame.to_csv(plain := folder / "plain.csv", index=False)
        patchy = frame["x1"].mask(frame.index % 10 == 0)
        frame.assign(group=1 + frame.index % 2, patchy=patchy).to_csv(path, index=False)
        calls, passes = (
            _calls(workload, path),
            workload.fit(jl.read(path)).starts["iterations"].sum(),
        )
        seconds = {key: _seconds(call) for key, (call, _) in calls.items()}
        core = json.loads(output_of(binary, plain, workload.classes)) if binary else {}
        for key, (_, words) in calls.items():
            cells.setdefault(key, []).extend(
                [
                    f"{seconds[key]:.2g}",
                    f"{seconds[key] * passes / seconds['fit']:,.0f}",
                    "" if words is None else f"{command_line(workload, path, words):.2g}",
                    f"{core[key]:.2g}" if key in core else "",
                ]
            )
    columns = ("Python", "passes", "command line", "C++")
    print_header(
        "call", *(f"{size}: {column}" for size in ("small", "large") for column in columns)
    )
    for key, row in cells.items():
        print_row(key, *row)
