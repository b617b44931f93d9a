"""Results as JSON files. docs/files.md describes the format."""

import json
from pathlib import Path
from typing import Any

from jointlca import __version__
from jointlca.errors import InputError
from jointlca.saving.codec import RESULTS, Decoder, Encoder
from jointlca.writing import FilePath, write_file

_FORMAT = "jointlca"
_VERSION = 1


def save(result: object, path: FilePath, *, data: bool) -> None:
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "written_by": __version__,
        "has_data": data,
        "summary": repr(result).splitlines(),
        "result": Encoder(with_rows=data).encode(result),
    }
    write_file(path, json.dumps(document, indent=1, allow_nan=False).encode())


def load(path: FilePath) -> Any:
    """Open a result that `save` wrote. No code from the file is run.

    Raises:
        InputError: The file is not such a result, is damaged, or is from a newer version.
    """
    try:
        document = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise InputError(
            f"{path} is not complete JSON. It is truncated, or is not a saved result."
        ) from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise InputError(f"{path} is JSON, but not a result saved by jointlca.")
    if isinstance(version := document.get("version"), int) and version > _VERSION:
        raise InputError(
            f"{path} is in format {version}, and this jointlca reads up to format {_VERSION}. "
            f"Upgrade to {document.get('written_by', 'a newer version')}."
        )
    try:
        result = Decoder().decode(document["result"])
        if version != _VERSION or not isinstance(result, RESULTS):
            raise TypeError("it holds no result")
        repr(result)  # reaches nearly every part
    except Exception as error:  # damage can show anywhere
        raise InputError(f"{path} is damaged: {type(error).__name__}: {error}") from None
    return result
