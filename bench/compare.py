"""Whole Python calls beside the peers."""

import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

import jointlca as jl
from timing import Timing, print_header, print_row, time_calls, time_peer
from workloads import SEARCH, STARTS, WORKLOADS, Workload

#: The set-up time of JAGS grows faster than the square of the rows.
_JAGS_ROWS = 428
_SMALL = WORKLOADS["S"]


def _written(workload: Workload, folder: Path) -> tuple[pd.DataFrame, Path]:
    workload.draw().to_csv(path := folder / "data.csv", index=False)
    return pd.read_csv(path), path


def _peers_of(workload: Workload) -> list[str]:
    if workload.waves > 1:
        return ["depmixS4"]
    if workload.covariates_predict_class:
        return ["poLCA-covariates"]
    is_beyond_polca = workload.continuous or workload.is_weighted or len(workload.levels) > 1000
    return ["StepMix"] if is_beyond_polca else ["poLCA", "StepMix"]


def _against(ours: Timing, peers: dict[str, Timing], starts: int = STARTS) -> list[str]:
    """Our seconds, the fastest peer and its seconds, the speed-up, and our gain over their best."""
    name = min(peers, key=lambda peer: peers[peer].seconds)
    seconds = peers[name].seconds * STARTS / starts
    return [
        f"{ours.seconds:.3g}",
        name.partition("-")[0],
        f"{'~' if starts < STARTS else ''}{seconds:,.3g}" if seconds < 999 else f"~{seconds:,.0f}",
        f"{(ratio := seconds / ours.seconds):,.{int(ratio < 10)}f}x",
        f"{ours.result - max(peer.result for peer in peers.values()):+.4f}",
    ]


_AGAINST = ("jointlca", "fastest peer", "its time", "speed-up", "maximum")


def _compare_fit(name: str, folder: Path, *, every_start: bool) -> None:
    workload = WORKLOADS[name]
    (frame, path), starts = (
        _written(workload, folder),
        STARTS if every_start else workload.peer_starts,
    )
    peers = {peer: time_peer(peer, path, workload.classes, starts) for peer in _peers_of(workload)}
    one, two = time_calls(
        lambda: workload.fit(frame).loglik,
        lambda: workload.fit(frame, threads=2).loglik,
        least=3,
        budget=1,
        clock=time.perf_counter,
    )
    if one.result != two.result:
        sys.exit(f"{name}: the threads changed the result")
    print_row(name, *_against(one, peers, starts), f"{one.seconds / two.seconds:.2f}x")


def compare_fits(folder: Path, names: list[str], *, every_start: bool) -> None:
    print_header("workload", *_AGAINST, "two threads")
    for name in names:
        _compare_fit(name, folder, every_start=every_start)


def compare_search(folder: Path, *, every_start: bool) -> None:
    (frame, path), starts = _written(SEARCH, folder), STARTS if every_start else SEARCH.peer_starts
    counts, searches = range(1, 9), []

    def search() -> float:
        searches.append(jl.compare_classes(frame, SEARCH.items, counts, starts=STARTS, threads=1))
        return len(searches[-1].classes)  # not the table, whose VLMR tests no peer computes

    (ours,) = time_calls(search, least=1, budget=0)
    print_header("peer", "jointlca", "its time", "speed-up", "our least gain in the maximum")
    for peer in ("poLCA", "StepMix"):
        found = [time_peer(peer, path, count, starts, iterations=1000) for count in counts]
        seconds = found[0].seconds + sum(each.seconds for each in found[1:]) * STARTS / starts
        gain = (searches[0].table["loglik"] - [each.result for each in found]).min()
        print_row(
            peer,
            f"{ours.seconds:.3g}",
            f"~{seconds:,.0f}",
            f"{seconds / ours.seconds:,.0f}x",
            f"{gain:+.4f}",
        )


def compare_after_a_fit(folder: Path, *, every_start: bool) -> None:
    workload = WORKLOADS["M"]
    frame, path = _written(workload, folder)
    model, size = workload.fit(frame), workload.classes
    print_header("call", *_AGAINST[:-1])
    for name, call, peers in (
        # A renamed copy has computed nothing yet.
        ("standard errors", lambda: model.rename({}).item_probs_se, ["poLCA-call"]),
        ("predict", lambda: model.predict_proba(frame), ["poLCA-call", "StepMix"]),
    ):
        (ours,) = time_calls(lambda c=call: len(c()))
        theirs = {peer: time_peer(peer, path, size, 1, name) for peer in peers}
        print_row(name, *_against(ours, theirs)[:-1])

    (few, path), starts = _written(_SMALL, folder), STARTS if every_start else 2
    options = {"blrt": 19, "starts": STARTS, "threads": 1}
    (ours,) = time_calls(
        lambda: jl.compare_classes(few, _SMALL.items, [3], **options)[3].loglik, least=3
    )
    theirs = {"StepMix": time_peer("StepMix", path, 3, starts, "class test")}
    print_row("class test", *_against(ours, theirs, starts)[:-1])


def compare_with_a_fit() -> None:
    workload = replace(WORKLOADS["M"], covariates=10)
    frame = workload.draw()
    model = workload.fit(frame)
    print_header("call", "seconds", "times the fit")
    calls = {
        "fit": lambda: workload.fit(frame),
        "pair table": model.local_dependence,
        "fit with a joint pair": lambda: workload.fit(frame, dependent=[("z1", "z2")]),
        "`dif`, 20 items by 10 covariates": lambda: model.dif(workload.terms),
    }
    timings = time_calls(*calls.values())
    for name, each in zip(calls, timings, strict=True):
        print_row(name, f"{each.seconds:.3g}", f"{each.seconds / timings[0].seconds:.2f}")


def compare_direct_effects(folder: Path, *, every_start: bool) -> None:
    """The effects differ by class, since that is what both peers fit."""
    (frame, path), starts = _written(_SMALL, folder), STARTS if every_start else 3
    direct = dict.fromkeys(("z1", "z2"), "latent_class * x1")
    print_header("model", "jointlca", "peer", *_AGAINST[2:])
    for peer in ("flexmix", "depmixS4"):
        (ours,) = time_calls(lambda: _SMALL.fit(frame, direct=direct).loglik, budget=1)
        theirs = time_peer(peer, path, _SMALL.classes, starts, "direct")
        print_row("two direct effects", *_against(ours, {peer: theirs}, starts))


def time_repairs() -> None:
    """The default regression on real data, whose items do not fit the plain model."""
    everyone, formula = jl.datasets.lifestyle(), "depressed ~ latent_class + age + sex"
    items = list(everyone.loc[:, "diet":"moderate_sport"])
    print_header("people", "rows", "default", "`refine=False`")
    for name, frame in {"all": everyone, "under 40": everyone.query("age < 40")}.items():
        regress = partial(jl.fit(frame, items, 3, threads=1).regress, formula)
        timings = time_calls(regress, partial(regress, refine=False), least=3, budget=0)
        print_row(name, f"{len(frame):,}", *(f"{each.seconds:.2g}" for each in timings))


def compare_predictors(frame: pd.DataFrame, path: Path) -> None:
    """Both steps are timed. Only jointlca's time includes standard errors."""
    formula = f"latent_class ~ {' + '.join(frame.filter(regex='^x'))}"
    for method in ("two_step", "three_step"):
        (ours,) = time_calls(
            lambda m=method: _SMALL.fit(frame).regress(formula, method=m).measurement.loglik
        )
        peer = time_peer("StepMix", path, _SMALL.classes, STARTS, f"{method} predictors")
        print_row(f"predictors, {method}", *_against(ours, {"StepMix": peer}))


def compare_outcomes(folder: Path) -> None:
    frame, path = _written(_SMALL, folder)
    print_header("analysis", *_AGAINST)
    for family in ("gaussian", "logistic", "poisson"):
        options = {"family": family, "method": "joint", "membership": "1"}
        (ours,) = time_calls(
            lambda f=family, o=options: _SMALL.fit(frame).regress(_SMALL.formula(f), **o).loglik
        )
        peer = time_peer("flexmix", path, _SMALL.classes, STARTS, family)
        print_row(f"joint, {family}", *_against(ours, {"flexmix": peer}))
    for method in ("two_step", "bch", "three_step"):
        (ours,) = time_calls(
            lambda m=method: (
                _SMALL.fit(frame).regress("y_gaussian ~ latent_class", method=m).measurement.loglik
            )
        )
        peer = time_peer("StepMix", path, _SMALL.classes, STARTS, method)
        print_row(method, *_against(ours, {"StepMix": peer}))
    compare_predictors(frame, path)

    print_header("outcome", "jointlca, 1,000 replicates", "flexmix, 10 fits")
    model = _SMALL.fit(frame)
    for family in ("gaussian", "logistic"):
        options = {"method": "joint", "membership": "1", "se": "bootstrap"}
        (ours,) = time_calls(
            lambda f=family, o=options: model.regress(_SMALL.formula(f), **o).n_obs, least=3
        )
        peer = time_peer("flexmix", path, _SMALL.classes, 10, family)
        print_row(family, f"{ours.seconds:.3g}", f"{peer.seconds:.3g}")


def compare_bayes(folder: Path) -> None:
    frame = _SMALL.draw().head(_JAGS_ROWS)
    model, path = _SMALL.fit(frame), folder / "part.csv"
    frame.assign(assigned=model.predict()).to_csv(path, index=False)
    print_header("outcome", "jointlca", "JAGS", "speed-up")
    for family in ("gaussian", "logistic"):

        def least_size(formula: str = _SMALL.formula(family)) -> float:
            result = model.regress(formula, method="bayes", membership="1", prior=jl.Prior.paper())
            return result.diagnostics["ess_bulk"].filter(like="latent_class").min()

        runs = (
            *time_calls(least_size, least=3),
            time_peer("JAGS", path, _SMALL.classes, 4000, family),
        )
        ours, theirs = (run.result / run.seconds for run in runs)
        print_row(family, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:,.0f}x")
