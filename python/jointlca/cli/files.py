"""The files that a command reads and writes."""

import warnings
from collections.abc import Iterable
from pathlib import Path

import click
import pandas as pd

from jointlca.cli.arguments import Given
from jointlca.cli.options import READING
from jointlca.errors import InputError, JointLCAWarning
from jointlca.reading import read


def read_data(given: Given) -> pd.DataFrame:
    with warnings.catch_warnings(record=True) as remarks:
        warnings.simplefilter("always", JointLCAWarning)
        frame = read(given["file"], **{str(o.name): given[str(o.name)] for o in READING})
    for remark in remarks:
        if remark.category is JointLCAWarning:
            click.echo(f"Note: {remark.message}", err=True)
    return frame


def require_writable(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Before any work is done, so that neither the work nor another file is lost."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.resolve() in taken:
            raise InputError(f"{path} is already an input or an output. Choose another name.")
        taken.add(path.resolve())
