"""Discrete distributions as inverse-CDF tables, which are sampled by picking an entry uniformly."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate


def inverse_cdf(odds: Sequence[float], count: int) -> list[int]:
    """`count` indices into `odds`, each repeated in proportion to its odds."""
    totals = list(accumulate(odds))
    return [bisect(totals, (point + 0.5) / count * totals[-1]) for point in range(count)]
