"""Writing a file whole, or not at all."""

import os
import shutil
import uuid
from pathlib import Path
from typing import TypeAlias

from jointlca.errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]


def write_file(path: FilePath, content: bytes) -> None:
    path = Path(path)
    # Written beside its place and then moved in, so that no failure leaves half a file there.
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        with draft.open("wb") as file:
            if path.is_file():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
