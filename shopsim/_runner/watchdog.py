"""Ending a worker whose agent hangs, or whose parent has gone."""

import faulthandler
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event

_TICK_S = 0.2
WAITING_SINCE: dict[int, float] = {}  # For each thread that is inside a call to an agent.


class _Compiling(event.Listener):
    """Compiling the rules is not the agent's time."""

    def on_start(self, started: Any) -> None:
        if threading.get_ident() in WAITING_SINCE:
            WAITING_SINCE[threading.get_ident()] = time.monotonic()

    def on_end(self, ended: Any) -> None:
        self.on_start(ended)


@contextmanager
def watched(timeout_s: float) -> Iterator[None]:
    """Ends this process if one call to an agent takes longer."""
    finished = threading.Event()

    def watch() -> None:
        while not finished.is_set():
            # A hang that holds the interpreter's lock stops this thread too, and then this timer ends the process.
            faulthandler.dump_traceback_later(timeout_s + 5, exit=True, file=2)
            if any(time.monotonic() - since > timeout_s for since in list(WAITING_SINCE.values())):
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
    """Leave Ctrl-C to the parent, and end when it does."""

    def wait() -> None:
        while os.getppid() == parent:
            time.sleep(_TICK_S)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
