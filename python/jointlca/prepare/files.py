"""Data files as frames."""

import warnings
from pathlib import Path

import pandas as pd

from jointlca.errors import InputError
from jointlca.prepare.values import MISSING_TEXT


def read_csv(path: Path) -> pd.DataFrame:
    """Read a comma-separated UTF-8 file whose first line names the columns."""
    try:
        with warnings.catch_warnings():
            # pandas only warns when it drops fields that have no column name.
            warnings.simplefilter("error", pd.errors.ParserWarning)
            # pandas's own list of missing values includes the answer "None".
            frame = pd.read_csv(
                path,
                keep_default_na=False,
                na_values=sorted(MISSING_TEXT),
                skipinitialspace=True,
                index_col=False,
                low_memory=False,
            )
            header = pd.read_csv(path, header=None, nrows=1, dtype=str, keep_default_na=False)
    except (OSError, ValueError, pd.errors.ParserWarning) as error:
        raise InputError(
            f"Cannot read {path} as a comma-separated UTF-8 file whose first line names the "
            f"columns: {str(error).strip()}"
        ) from None
    if frame.shape[1] == 1:
        raise InputError(
            f"The first line of {path} has no commas: {frame.columns[0][:60]!r}. Save the file "
            "with commas between the fields and the column names on the first line."
        )
    # The names as written: pandas would rename a repeated one, and so hide the ambiguity.
    return frame.set_axis(header.iloc[0].str.strip().tolist(), axis=1)
