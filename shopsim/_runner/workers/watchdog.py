"""Ending a process whose agent hangs, and a worker whose parent has gone."""

import faulthandler
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from numba.core import event

_TICK_S = 0.2
_GRACE_S = 5  # How much longer a hang that holds the interpreter's lock takes to be stopped.
_WAITING_SINCE: dict[int, float] = {}  # For each thread that is inside a call to an agent.


class _Compiling(event.Listener):
    """Restarts the clock of a timed call whenever Numba compiles, since that is not the agent's time."""

    def on_start(self, started: Any) -> None:
        if threading.get_ident() in _WAITING_SINCE:
            _WAITING_SINCE[threading.get_ident()] = time.monotonic()

    def on_end(self, ended: Any) -> None:
        self.on_start(ended)


@contextmanager
def timed() -> Iterator[None]:
    """Mark one call to an agent. Inside `watched`, it is held to the timeout."""
    _WAITING_SINCE[threading.get_ident()] = time.monotonic()
    try:
        yield
    finally:
        del _WAITING_SINCE[threading.get_ident()]


@contextmanager
def watched(timeout_s: float, dump: TextIO | None = None) -> Iterator[None]:
    """End this process if a `timed` call takes over `timeout_s`, after writing each thread's stack to any `dump`."""
    finished = threading.Event()

    def watch() -> None:
        while not finished.is_set():
            # A hang that holds the interpreter's lock stops this thread too, and then this timer ends the process.
            faulthandler.dump_traceback_later(timeout_s + _GRACE_S, exit=True, file=dump or 2)
            if any(time.monotonic() - since > timeout_s for since in list(_WAITING_SINCE.values())):
                if dump:
                    faulthandler.dump_traceback(dump)
                os._exit(1)
            finished.wait(_TICK_S)
        faulthandler.cancel_dump_traceback_later()

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        with event.install_listener("numba:compiler_lock", _Compiling()):
            yield
    finally:
        finished.set()
        thread.join()


def follow(parent: int) -> None:
    """Make this worker leave Ctrl-C to its parent process, and end when the parent does."""

    def wait() -> None:
        while os.getppid() == parent:
            time.sleep(_TICK_S)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
