"""Distributions as tables of equally likely lots."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate


def to_lots(odds: Sequence[float], count: int) -> list[int]:
    """`count` indices into `odds`, each repeated in proportion to its odds."""
    totals = list(accumulate(odds))
    return [bisect(totals, (lot + 0.5) / count * totals[-1]) for lot in range(count)]
