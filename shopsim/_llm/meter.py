"""What an episode's calls used, and the cap on what a run may spend."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shopsim._llm.failures import SpendingCapReached


@dataclass(frozen=True)
class Cap:
    """Every process appends what it spends to one file, a line a call."""

    limit_usd: float
    ledger: Path

    def spend(self, usd: float) -> None:
        with self.ledger.open("ab", buffering=0) as file:
            file.write(f"{usd!r}\n".encode())

    def spent_usd(self) -> float:
        return sum(map(float, self.ledger.read_bytes().rpartition(b"\n")[0].split()))

    def check(self) -> None:
        if self.spent_usd() >= self.limit_usd:
            raise SpendingCapReached


@dataclass
class Meter:
    """Cached calls count as they did when made, so that a rerun gives the same table."""

    cap: Cap | None = None
    tokens: int = 0
    cost_usd: float = 0.0  # NaN once a model with no known price is used.
    replies: int = 0  # That a model was asked to word.
    retried_replies: int = 0
    replaced_replies: int = 0

    def add(self, tokens: int, cost_usd: float) -> None:
        with _ADDING:
            self.tokens += tokens
            self.cost_usd += cost_usd


_ADDING = threading.Lock()
_BY_THREAD: dict[int | None, Meter | None] = {}


def current_meter(owner: int | None = None) -> Meter:
    """This thread's. A thread that an agent started has none, and uses that of the `owner`, which built the agent."""
    return _BY_THREAD.get(threading.get_ident()) or _BY_THREAD.get(owner) or Meter()


@contextmanager
def metered(meter: Meter) -> Iterator[None]:
    thread = threading.get_ident()
    outer, _BY_THREAD[thread] = _BY_THREAD.get(thread), meter
    try:
        yield
    finally:
        _BY_THREAD[thread] = outer
