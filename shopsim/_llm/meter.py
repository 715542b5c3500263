"""What an episode's calls used, and the cap on what a run may spend."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shopsim._llm.failures import SpendingCapReached


@dataclass(frozen=True)
class Cap:
    """A limit on what a run may spend, shared by its processes."""

    limit_usd: float
    ledger: Path  # The file to which every process appends a line with each call's cost.

    def spend(self, usd: float) -> None:
        with self.ledger.open("ab", buffering=0) as file:
            file.write(f"{usd!r}\n".encode())

    def spent_usd(self) -> float:
        return sum(map(float, self.ledger.read_bytes().rpartition(b"\n")[0].split()))

    def is_reached(self) -> bool:
        return self.spent_usd() >= self.limit_usd

    def check(self) -> None:
        if self.is_reached():
            raise SpendingCapReached


@dataclass
class Meter:
    """What one episode's calls used. Cached calls count as they did when made, so that a rerun gives the same table."""

    cap: Cap | None = None
    tokens: int = 0
    cost_usd: float = 0.0  # NaN once a model with no known price is used.
    replies: int = 0  # The shopper's replies that a model was asked to word.
    retried_replies: int = 0  # Those whose first wording was unfaithful.
    replaced_replies: int = 0  # Those that fell back to the template.
    outages: tuple[Exception, ...] = ()  # The errors that the client raised for a provider that was at fault.

    def add(self, tokens: int, cost_usd: float) -> None:
        with _ADDING:
            self.tokens += tokens
            self.cost_usd += cost_usd


_ADDING = threading.Lock()
_BY_THREAD: dict[int | None, Meter | None] = {}


def current_meter(owner: int | None = None) -> Meter:
    """This thread's meter. A thread that an agent started uses that of `owner`, the thread that built the agent."""
    return _BY_THREAD.get(threading.get_ident()) or _BY_THREAD.get(owner) or Meter()


@contextmanager
def metered(meter: Meter) -> Iterator[None]:
    thread = threading.get_ident()
    outer, _BY_THREAD[thread] = _BY_THREAD.get(thread), meter
    try:
        yield
    finally:
        _BY_THREAD[thread] = outer
