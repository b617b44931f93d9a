"""Class probabilities for the rows of a file."""

import sys

import pandas as pd

from jointlca.cli.arguments import Given
from jointlca.cli.files import read_data, require_writable
from jointlca.cli.options import split
from jointlca.display.export import csv_bytes
from jointlca.errors import InputError
from jointlca.prepare.frames import column
from jointlca.results.classes import LatentClassModel
from jointlca.results.membership import most_probable
from jointlca.results.outcome import OutcomeModel
from jointlca.saving import load
from jointlca.writing import write_file


def predict(given: Given) -> None:
    require_writable([given["out"]], [given["model"], given["file"]])
    saved, frame = load(given["model"]), read_data(given)
    model = saved.measurement if isinstance(saved, OutcomeModel) else saved
    if not isinstance(model, LatentClassModel):
        raise InputError(f"{given['model']} holds neither classes nor a regression on them.")
    table = scores(model.predict_proba(frame), frame, given["keep"])
    if isinstance(saved, OutcomeModel):
        table = pd.concat(
            [table, pd.DataFrame(saved.predict(frame, given["time"])).add_prefix("expected_")],
            axis=1,
        )
    if given["out"]:
        write_file(given["out"], csv_bytes(table))
    else:
        sys.stdout.write(csv_bytes(table).decode("utf-8-sig"))


def scores(posterior: pd.DataFrame, frame: pd.DataFrame, keep: str) -> pd.DataFrame:
    """A row for each of the file's, in order."""
    kept = [column(frame, name) for name in split(keep)]
    rows = pd.Series(range(1, len(frame) + 1), frame.index, name="row")
    return pd.concat(
        [*(kept or [rows]), most_probable(posterior), posterior.add_prefix("p_")], axis=1
    )
