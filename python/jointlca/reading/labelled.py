"""SPSS, Stata and SAS files, whose codes come with labels."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from jointlca.errors import warn
from jointlca.prepare.values import NON_ANSWERS, key_of, plain_label

_READERS = {
    ".sav": "read_sav",
    ".zsav": "read_sav",
    ".dta": "read_dta",
    ".xpt": "read_xport",
    ".sas7bdat": "read_sas7bdat",
}


def read_labelled(
    path: Path, encoding: str | None = None, catalog: str | os.PathLike[str] | None = None
) -> pd.DataFrame:
    """The values that the file declares missing come back as NaN."""
    import pyreadstat

    # Codes, not labels: pyreadstat would sort the labels alphabetically.
    frame, about = getattr(pyreadstat, _READERS[path.suffix.lower()])(str(path), encoding=encoding)
    labels = dict(about.variable_value_labels)
    beside = path.with_name("formats.sas7bcat")
    if catalog or (path.suffix.lower() == ".sas7bdat" and beside.exists()):
        formats = pyreadstat.read_sas7bcat(str(catalog or beside), encoding=encoding)[
            1
        ].value_labels
        labels = {
            name: formats[kind] for name, kind in about.variable_to_label.items() if kind in formats
        }
    return pd.DataFrame(
        {name: _with_labels(values, labels.get(name, {})) for name, values in frame.items()}
    )


def _with_labels(codes: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """Ordered categories, unless the labels mark only a few points of a numeric scale."""
    if not labels:
        return codes
    present = sorted(codes.dropna().unique())
    labelled = [code for code in present if code in labels]
    answers = [code for code in labelled if key_of(labels[code]) not in NON_ANSWERS]
    if 2 * len(answers) <= len(present) - len(labelled) + len(answers) and len(labelled) < len(
        present
    ):
        warn(
            f"In {codes.name!r}, {plain_label(code)!r} is labelled {labels[code]!r} but not "
            f"declared missing in the file. "
            f"If it is missing, give fit missing={{{codes.name!r}: [{plain_label(code)!r}]}}."
            for code in labelled
            if code not in answers
        )
        return codes
    names = [str(labels.get(code, plain_label(code))) for code in present]
    uses = Counter(map(key_of, names))
    distinct = [
        name if uses[key_of(name)] == 1 else f"{name} ({plain_label(code)})"
        for code, name in zip(present, names, strict=True)
    ]
    return pd.Series(
        pd.Categorical(codes, present, ordered=True).rename_categories(
            dict(zip(present, distinct, strict=True))
        )
    )
