"""Replicates on a `concurrent.futures.Executor`.

A worker makes the same call to the core as the caller did, as far as its replicates. It runs its
own range of those, and returns them in place of the call's result. Each replicate's random stream
depends on its index alone, so it does not matter where, or how often, a range is run.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Executor,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, pairwise
from typing import Any, TypeAlias

from jointlca.errors import InputError

Packets: TypeAlias = list[Any]
Delegate: TypeAlias = Callable[[int, int, Callable[[int, int], Packets]], Packets]
Call: TypeAlias = Callable[[], object]

# Short tasks stop soon after Ctrl-C, and leave work for workers that join late.
_LEAST_TASKS, _MOST_PER_TASK = 64, 25
_MOST_LOSSES = 3

_executor: ContextVar[Any] = ContextVar("executor", default=None)
_own_range: ContextVar[tuple[int, int] | None] = ContextVar("own_range", default=None)


@contextmanager
def using(executor: object) -> Iterator[None]:
    """Send the replicates of every call made within to this executor, if there is one."""
    if hasattr(executor, "get_executor"):  # a Dask client
        executor = executor.get_executor(pure=False)
    if executor is not None and not isinstance(executor, Executor):
        raise InputError(
            f"executor must be a concurrent.futures.Executor or a Dask client, not {executor!r}."
        )
    token = _executor.set(executor)
    try:
        yield
    finally:
        _executor.reset(token)


def is_worker() -> bool:
    return _own_range.get() is not None


def delegate_for(call: Call | None, progress: Callable[[int, int], None]) -> Delegate | None:
    """`call` can be pickled, and makes the present call to the core again."""
    if call is not None and is_worker():
        return _harvest
    if call is not None and _executor.get() is not None:
        return _Dispatch(_executor.get(), call, progress)
    return None


class _Harvest(Exception):  # noqa: N818
    """Carries a worker's replicates out of the call that it has no need to finish."""


def _harvest(first: int, last: int, here: Callable[[int, int], Packets]) -> Packets:
    raise _Harvest(here(*_own_range.get() or (first, last)))


def _run_range(call: Call, first: int, last: int) -> Packets:
    token = _own_range.set((first, last))
    try:
        call()
    except _Harvest as harvest:
        return list(harvest.args[0])
    finally:
        _own_range.reset(token)
    raise RuntimeError("the call has no replicates")


class _Dispatch:
    def __init__(
        self, executor: Executor, call: Call, progress: Callable[[int, int], None]
    ) -> None:
        self._executor, self._call, self._progress = executor, call, progress
        self._dask = getattr(executor, "_client", None)
        self._placed = self._place()

    def __call__(self, first: int, last: int, here: object) -> Packets:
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
            return self._call
        self._dask.wait_for_workers(1)
        return self._dask.scatter([self._call], broadcast=True, hash=False)[0]

    def _tasks(self, replicates: int) -> int:
        if self._dask is not None or isinstance(self._executor, ThreadPoolExecutor):
            return max(_LEAST_TASKS, replicates // _MOST_PER_TASK)
        return getattr(self._executor, "_max_workers", None) or os.cpu_count() or 1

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
