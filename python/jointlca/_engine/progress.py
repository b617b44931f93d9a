"""A progress bar that costs nothing until the work turns out to be long."""

import sys
import time
from typing import Any

_QUIET_SECONDS = 1.0


class ProgressBar:
    """Shows on a terminal or in a notebook, and nowhere else."""

    def __init__(self, task: str, *, shown: bool) -> None:
        self._shown = shown
        self._task = task
        self._began = time.monotonic()
        self._bar: Any = None

    def update(self, done: int, total: int) -> None:
        if not self._shown or total == 0 or time.monotonic() - self._began < _QUIET_SECONDS:
            return
        if self._bar is None:
            from tqdm.auto import tqdm

            # None lets tqdm ask whether stderr is a terminal, which a notebook's is not.
            hidden = False if "ipykernel" in sys.modules else None
            self._bar = tqdm(
                desc=self._task, total=total, initial=done, leave=False, disable=hidden
            )
        self._bar.total = total
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
