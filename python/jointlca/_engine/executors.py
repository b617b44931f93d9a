"""Replicates on a `concurrent.futures.Executor`.

A worker builds the job from its description, and runs a range of its replicates. Each one's random
stream depends on its index alone, so it does not matter where, or how often, a range is run.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, pairwise
from typing import Any, TypeAlias

from jointlca.errors import InputError

Packets: TypeAlias = list[Any]
#: Gives the replicates from a first up to a last.
Run: TypeAlias = Callable[[int, int], Packets]

# Short tasks stop soon after Ctrl-C, and leave work for workers that join late.
_LEAST_TASKS, _MOST_PER_TASK = 64, 25
_MOST_LOSSES = 3

#: The executor, and the Dask client that it came from, if any.
_executor: ContextVar[tuple[Executor, Any] | None] = ContextVar("executor", default=None)


@contextmanager
def using(executor: object) -> Iterator[None]:
    """Send the replicates of every call made within to this executor, if there is one."""
    dask: Any = executor if hasattr(executor, "get_executor") else None
    if dask is not None:
        executor = dask.get_executor(pure=False)
    if executor is not None and not isinstance(executor, Executor):
        raise InputError(
            f"executor must be a concurrent.futures.Executor or a Dask client, not {executor!r}."
        )
    token = _executor.set(None if executor is None else (executor, dask))
    try:
        yield
    finally:
        _executor.reset(token)


def delegate_for(run: Run, progress: Callable[[int, int], None]) -> Run | None:
    """The same replicates from the executor in use, if any. `run` can be pickled."""
    in_use = _executor.get()
    return None if in_use is None else _Dispatch(*in_use, run, progress)


def _run_range(run: Run, first: int, last: int) -> Packets:
    """Dask resolves placed data only among a task's arguments."""
    return run(first, last)


class _Dispatch:
    def __init__(
        self, executor: Executor, dask: Any, run: Run, progress: Callable[[int, int], None]
    ) -> None:
        self._executor, self._dask, self._run, self._progress = executor, dask, run, progress
        self._placed = self._place()

    def __call__(self, first: int, last: int) -> Packets:
        tasks = min(last - first, self._tasks(last - first))
        ranges = list(pairwise(first + (last - first) * at // tasks for at in range(tasks + 1)))
        done: dict[tuple[int, int], Packets] = {}
        for attempt in range(_MOST_LOSSES):
            if attempt:
                self._placed = self._place()
            try:
                self._collect([each for each in ranges if each not in done], done, last)
            except CancelledError:  # on Dask, every worker that held the data has died
                if self._dask is None:
                    raise
            else:
                return list(chain.from_iterable(done[each] for each in ranges))
        raise RuntimeError(
            f"The Dask workers died {_MOST_LOSSES} times. They may need more memory."
        )

    def _place(self) -> Any:
        """Dask keeps the data on its workers. Other executors get it with each task."""
        if self._dask is None:
            return self._run
        self._dask.wait_for_workers(1)
        return self._dask.scatter([self._run], broadcast=True, hash=False)[0]

    def _tasks(self, replicates: int) -> int:
        if isinstance(self._executor, ProcessPoolExecutor):
            return os.cpu_count() or 1  # each task costs a copy of the data
        return max(_LEAST_TASKS, replicates // _MOST_PER_TASK)

    def _collect(
        self, ranges: list[tuple[int, int]], done: dict[tuple[int, int], Packets], total: int
    ) -> None:
        pending: dict[Future[Packets], tuple[int, int]] = {
            self._executor.submit(_run_range, self._placed, *each): each for each in ranges
        }
        try:
            while pending:
                for future in wait(pending, 0.5, FIRST_COMPLETED).done:
                    done[pending.pop(future)] = future.result()
                self._progress(total - sum(b - a for a, b in pending.values()), total)
        finally:
            for future in pending:
                future.cancel()
