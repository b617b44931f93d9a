"""Loading the extension, and running a call to it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from importlib import import_module
from typing import TYPE_CHECKING, Any

from jointlca._engine.executors import Call, delegate_for, is_worker
from jointlca._engine.progress import ProgressBar
from jointlca.errors import FitError
from jointlca.spec.settings import Settings

if TYPE_CHECKING:
    from jointlca import _core as core
else:
    from jointlca._cpu import runs_avx2

    _portable = not runs_avx2 or os.environ.get("JOINTLCA_PORTABLE") == "1"
    core = import_module("jointlca._core" if _portable else "jointlca._core_avx2")

__all__ = ["Portable", "core", "running"]


@contextmanager
def running(
    settings: Settings, task: str = "", again: Call | None = None
) -> Iterator["core.Execution"]:
    """`again` makes the same call, so that an executor's workers can take its replicates."""
    with closing(ProgressBar(task, shown=settings.progress and not is_worker())) as bar:
        threads = 1 if is_worker() else settings.threads
        try:
            yield core.Execution(threads, bar.update, delegate_for(again, bar.update))
        except core.FitError as error:
            raise FitError(str(error)) from None


class Portable:
    """A dataclass that pickles without the core's objects, which it builds on first use."""

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]
