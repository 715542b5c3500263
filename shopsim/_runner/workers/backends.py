"""Where jobs run. A back end gives slots, each of which plays one list of jobs at a time in another process."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from shopsim._runner.plan import Job
from shopsim._runner.worker import Played, work_remotely
from shopsim._runner.workers.attempts import FileLog
from shopsim._runner.workers.watchdog import follow

_IDLE_S = 30


class WorkerDiedError(Exception):
    """The process of a slot ended during a call. The slot starts another at its next call."""


class Slot(Protocol):
    """A place to run jobs: it plays one list of them at a time, in another process, and logs them."""

    def play(self, parcel: bytes, jobs: list[Job], log: FileLog) -> list[Played]: ...


class _Process:
    """A slot on this machine. Each has a pool of one process, so that the death of a worker disturbs no other."""

    def __init__(self) -> None:
        self._pool: Any = None
        self._killed = False

    def play(self, parcel: bytes, jobs: list[Job], log: FileLog) -> list[Played]:
        from loky import ProcessPoolExecutor

        if self._pool is None and not self._killed:
            self._pool = ProcessPoolExecutor(1, timeout=_IDLE_S, initializer=follow, initargs=(os.getpid(),))
        try:
            played: list[Played] = self._pool.submit(work_remotely, parcel, jobs, log).result()
        except BrokenExecutor:
            self._pool = None
            raise WorkerDiedError from None
        return played

    def kill(self) -> None:
        self._killed = True
        if pool := self._pool:
            pool.shutdown(kill_workers=True)


_SPARE: dict[object, list[_Process]] = {}


def default_workers() -> int:
    return min(os.cpu_count() or 1, 8)


@contextmanager
def local(workers: int | None) -> Iterator[list[Any]]:
    """Provide a slot on this machine for each worker.

    Processes take seconds to start, so they are kept a while for another run with the same folder and environment.
    """
    surroundings = (os.getpid(), Path.cwd(), tuple(sys.path), tuple(os.environ.items()))
    spare = _SPARE.pop(surroundings, [])
    _SPARE.clear()
    slots = [spare.pop() if spare else _Process() for _ in range(workers or default_workers())]
    try:
        yield slots
    except BaseException:
        for slot in slots:
            slot.kill()
        raise
    _SPARE[surroundings] = slots
