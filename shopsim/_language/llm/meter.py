"""What an episode's calls used, and the cap on what a run may spend."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from shopsim._language.llm.errors import SpendingCapReached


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


_METER: ContextVar[Meter] = ContextVar("meter")


def current_meter() -> Meter:
    return _METER.get(None) or Meter()


@contextmanager
def metered(meter: Meter) -> Iterator[None]:
    token = _METER.set(meter)
    try:
        yield
    finally:
        _METER.reset(token)
