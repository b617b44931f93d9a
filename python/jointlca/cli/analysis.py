"""The steps of the analyze command."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import click
import pandas as pd

from jointlca.cli.arguments import Given, class_counts, for_fit, for_regress, label_named
from jointlca.cli.files import read_data, require_writable
from jointlca.cli.numbers import as_json
from jointlca.cli.options import OUTCOME, split
from jointlca.cli.scoring import scores
from jointlca.display.export import csv_bytes, table_format
from jointlca.errors import FitError, InputError
from jointlca.fitting import fit
from jointlca.methods import METHODS
from jointlca.options import Options
from jointlca.prepare.formulas import parse_regression
from jointlca.prepare.frames import column
from jointlca.results.classes import LatentClassModel
from jointlca.searching import compare_classes
from jointlca.writing import write_file

#: A result, with the number of its outcome if it has one, and its name.
Step: TypeAlias = tuple[int | None, str, Any]

_OUTPUTS = ("report", "tables", "json", "posterior", "save", "save_outcome")


def analyze(given: Given) -> None:
    counts = class_counts(given["classes"])
    _check_options(given, counts)
    frame = read_data(given)
    _check_columns(given, frame)
    prints_json, began = given["json"] == Path("-"), time.monotonic()
    shows_progress = not given["quiet"] and (len(counts) > 1 or given["report"])
    steps: list[Step] = []
    for step in _steps(given, frame, counts):
        if shows_progress:
            click.echo(f"[{time.monotonic() - began:5.1f} s] {step[2].summary().title}", err=True)
        if not prints_json:
            click.echo(("\n" if steps else "") + repr(step[2].summary()))
        steps.append(step)
    _write(given, frame, steps)


def _check_options(given: Given, counts: list[int]) -> None:
    require_writable([given[name] for name in _OUTPUTS], [given["file"], given["start"]])
    if given["tables"]:
        table_format(given["tables"])
    needs = dict.fromkeys(
        ["choose", "blrt", "joint_search"], ("a range of --classes", len(counts) > 1)
    )
    for name in [*(str(o.name) for o in OUTCOME), "save_outcome", "compare_methods"]:
        needs[name] = "--outcome", bool(given["outcome"])
    needs["keep"] = "--posterior", bool(given["posterior"])
    needs["start"] = "one number of --classes", len(counts) == 1
    for name, (other, is_there) in needs.items():
        if given[name] and given[name] != "auto" and not is_there:
            raise InputError(f"--{name.replace('_', '-')} needs {other}.")
    if given["joint_search"] and not given["outcome"]:
        raise InputError("--joint-search needs --outcome.")
    if given["choose"] not in (None, *counts):
        raise InputError(f"--choose must be among --classes, and {given['choose']} is not.")
    Options(**for_regress(given))


def _check_columns(given: Given, frame: pd.DataFrame) -> None:
    sides = [side for formula in given["outcome"] for side in parse_regression(formula)]
    names = [name for side in sides for name in side.variables(frame.columns)]
    for name in [*names, *split(given["keep"]), *split(given["describe"] or "")]:
        column(frame, name)


def _wants(given: Given, part: str) -> bool:
    return bool(given["report"] if given[part] is None else given[part])


def _steps(given: Given, frame: pd.DataFrame, counts: list[int]) -> Iterator[Step]:
    items, options = split(given["items"]), for_fit(given)
    if len(counts) == 1:
        model = fit(frame, items, counts[0], **options)
    else:
        outcome = given["outcome"][0] if given["joint_search"] else None
        options |= {"family": given["family"]} if outcome else {}
        search = compare_classes(frame, items, counts, given["blrt"] or False, outcome, **options)
        yield None, "search", search
        if (chosen := given["choose"] or search.best or 0) not in search.models:
            raise FitError("There is no usable model to go on with. See the table, and --choose.")
        model = search.models[chosen]
    if given["names"]:
        if len(names := split(given["names"])) != len(model.labels):
            raise InputError(f"--names has {len(names)} names, for {len(model.labels)} classes.")
        model = model.rename(dict(zip(model.labels, names, strict=True)))
    reference = label_named(given["reference"], model.labels)

    yield None, "model", model
    if _wants(given, "details") and len(model.labels) > 1:
        yield None, "classification", model.classification()
        if given["membership"] not in (None, "1"):
            yield None, "membership", model.membership_odds(reference)
    if _wants(given, "dependence") and len(model.missing_answers) > 1:
        yield None, "dependence", model.local_dependence()
    if given["describe"]:
        yield None, "describe", model.describe(split(given["describe"]))
    for at, formula in enumerate(given["outcome"]):
        for name, result in _outcome_steps(
            given, model, formula, for_regress(given) | {"reference": reference}
        ):
            yield at, name, result


def _outcome_steps(
    given: Given, model: LatentClassModel, formula: str, options: Given
) -> Iterator[tuple[str, Any]]:
    comparison = None
    if _wants(given, "compare_methods"):
        comparison = model.compare_methods(formula, **options)
        options = Options.used_by(given["method"], options)
    result = model.regress(formula, method=given["method"], **options)
    yield "regression", result
    if _wants(given, "details"):
        yield "pairwise", result.pairwise(bool(result._effects.prepared.distribution.ratio))
        yield "adjusted_means", result.adjusted_means()
        if METHODS[result.method].models_items:
            yield "checks", result.check()
    if comparison:
        yield "methods", comparison


def _write(given: Given, frame: pd.DataFrame, steps: list[Step]) -> None:
    whole: Given = {name: result for at, name, result in steps if at is None}
    whole["outcomes"] = [
        {name: result for at, name, result in steps if at == outcome}
        for outcome in range(len(given["outcome"]))
    ]
    if given["json"] == Path("-"):
        click.echo(as_json(whole), nl=False)
    elif given["json"]:
        write_file(given["json"], as_json(whole).encode())
    if given["posterior"]:
        write_file(
            given["posterior"], csv_bytes(scores(whole["model"], frame, None, given["keep"]))
        )
    if given["save"]:
        whole["model"].save(given["save"])
    if given["save_outcome"]:
        whole["outcomes"][0]["regression"].save(given["save_outcome"])
    for at, name, result in steps if (pattern := given["tables"]) else ():
        path = pattern.with_stem(f"{pattern.stem}-{name}" + ("" if at is None else f"-{at + 1}"))
        require_writable([path], [given["file"]])
        result.to_table(path)
    if given["report"]:
        from jointlca.display.page import report

        results = (result for _, _, result in steps)
        report(given["report"], *results, title=f"Latent class analysis of {given['file'].name}")
