"""A guard that stops, and records, any attempt of this process to reach past loopback."""

import sys
from contextlib import contextmanager

_LOCAL = ("127.0.0.1", "::1", "localhost", b"127.0.0.1", b"localhost", None)
_watchers = []


def _audit(event, arguments):
    if _watchers and event in ("socket.connect", "socket.getaddrinfo"):
        where = arguments[1] if event == "socket.connect" else arguments
        if isinstance(where, tuple) and where[0] not in _LOCAL:
            _watchers[-1].append(where[0])
            raise OSError(f"{where[0]} is not on loopback")


sys.addaudithook(_audit)


@contextmanager
def only_loopback():
    _watchers.append(outside := [])
    try:
        yield
    finally:
        _watchers.pop()
    assert outside == []
