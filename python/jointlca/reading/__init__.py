"""Data files as frames."""

import os
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from jointlca.errors import InputError, listed
from jointlca.reading.labelled import read_labelled
from jointlca.reading.tables import read_delimited, read_excel

_READERS: dict[str, tuple[Callable[..., pd.DataFrame], tuple[str, ...], str]] = {
    # The reader, its options, and the extra that installs its library.
    **dict.fromkeys(
        (".csv", ".tsv", ".tab", ".txt", ".dat"), (read_delimited, ("encoding", "decimal"), "")
    ),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), (read_excel, ("sheet",), "excel")),
    **dict.fromkeys(
        (".sav", ".zsav", ".dta", ".xpt"), (read_labelled, ("encoding", "labels"), "labelled")
    ),
    ".sas7bdat": (read_labelled, ("encoding", "catalog", "labels"), "labelled"),
    ".parquet": (pd.read_parquet, (), "parquet"),
}


def read(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    catalog: str | os.PathLike[str] | None = None,
    labels: bool | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, Excel, SPSS, Stata, SAS or Parquet file, by its extension.

    Args:
        path: The file.
        encoding: Of its text. By default UTF-8, or what an SPSS, Stata or SAS file declares.
        decimal: `"."` or `","`, for a text file whose numbers leave that unclear.
        sheet: The name of the sheet, for a workbook with several.
        catalog: A SAS file's catalog of value labels. By default `formats.sas7bcat` beside it.
        labels: False keeps the codes of an SPSS, Stata or SAS file, in place of their labels.

    Raises:
        InputError: The file cannot be read, or could be read in more than one way.
    """
    path = Path(path)
    if (kind := path.suffix.lower()) not in _READERS:
        raise InputError(
            f"Cannot tell what kind of file {path} is. The known kinds are {listed(_READERS, 20)}."
        )
    reader, known, extra = _READERS[kind]
    given = {
        "encoding": encoding,
        "decimal": decimal,
        "sheet": sheet,
        "catalog": catalog,
        "labels": labels,
    }
    options = {name: value for name, value in given.items() if value is not None}
    if useless := [name for name in options if name not in known]:
        raise InputError(f"{listed(useless)} does not apply to a {kind} file.")
    try:
        return reader(path, **options)
    except InputError:
        raise
    except ImportError:
        raise InputError(
            f'Reading {kind} files needs an extra: pip install "jointlca[{extra}]".'
        ) from None
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as CSV UTF-8, or give its "
            "encoding, such as cp1252 or utf-16."
        ) from None
    except Exception as error:  # each reader's library has errors of its own
        raise InputError(f"Cannot read {path}: {' '.join(str(error).split())}") from None
