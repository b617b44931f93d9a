"""Printing a command's results, and writing the files asked for."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import click
import pandas as pd

from jointlca.cli.arguments import Given
from jointlca.cli.files import require_writable
from jointlca.cli.numbers import as_json
from jointlca.cli.scoring import scores
from jointlca.display.export import csv_bytes, table_format
from jointlca.writing import write_file

#: A result, with the number of its outcome if it has one, and its name.
Step: TypeAlias = tuple[int | None, str, Any]

_OUTPUTS = ("report", "tables", "json", "posterior", "save", "save_outcome")


def check_outputs(given: Given) -> None:
    require_writable([given.get(name) for name in _OUTPUTS], [given["file"], given.get("start")])
    if given["tables"]:
        table_format(given["tables"])


def run(given: Given, frame: pd.DataFrame, work: Iterator[Step], *, is_long: bool) -> None:
    prints_json, began = given["json"] == Path("-"), time.monotonic()
    shows_progress = not given["quiet"] and (is_long or given["report"])
    steps: list[Step] = []
    for step in work:
        if shows_progress:
            click.echo(f"[{time.monotonic() - began:5.1f} s] {step[2].summary().title}", err=True)
        if not prints_json:
            click.echo(("\n" if steps else "") + repr(step[2].summary()))
        steps.append(step)
    _write(given, frame, steps)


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
            given["posterior"], csv_bytes(scores(whole["model"].posterior, frame, given["keep"]))
        )
    if given["save"]:
        whole["model"].save(given["save"], data=given["save_data"])
    if given.get("save_outcome"):
        whole["outcomes"][0]["regression"].save(given["save_outcome"], data=given["save_data"])
    for at, name, result in steps if (pattern := given["tables"]) else ():
        path = pattern.with_stem(f"{pattern.stem}-{name}" + ("" if at is None else f"-{at + 1}"))
        require_writable([path], [given["file"]])
        result.to_table(path)
    if given["report"]:
        from jointlca.display.page import report

        results = (result for _, _, result in steps)
        report(given["report"], *results, title=f"Latent class analysis of {given['file'].name}")
