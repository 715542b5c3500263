"""Estimates and their 95% intervals, by resampling shoppers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
RESAMPLES = 2000
MOST_RESAMPLED = 20_000
_CELLS_AT_ONCE = 2_000_000


class Estimate(NamedTuple):
    """A figure, with the two ends of its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:+.3f} [{self.low:+.3f}, {self.high:+.3f}]"


def resampled_totals(columns: Floats) -> Floats:
    """Bootstrap the column totals of an array that has a row for each shopper.

    Row 0 of the result has the totals of the sample itself, and each later row has those of one resample.
    """
    totals = [columns.sum(axis=0, keepdims=True)]
    if len(columns) > MOST_RESAMPLED:  # Groups of independent shoppers are independent too, and quicker to resample.
        columns = np.add.reduceat(columns, np.arange(MOST_RESAMPLED) * len(columns) // MOST_RESAMPLED)
    shoppers = len(columns)
    rng = np.random.Generator(np.random.PCG64(0))
    at_once = max(_CELLS_AT_ONCE // max(shoppers, 1), 1)
    for done in range(0, RESAMPLES, at_once):
        count = min(at_once, RESAMPLES - done)
        drawn = (rng.random((count, shoppers)) * shoppers).astype(np.intp) + shoppers * np.arange(count)[:, None]
        times = np.bincount(drawn.ravel(), minlength=count * shoppers).reshape(count, shoppers)
        # Not `@`, whose order of adding depends on the number of threads.
        totals.append(np.einsum("rs,sc->rc", times.astype(np.float64), columns))
    return np.concatenate(totals)


def estimate(statistic: Floats, shoppers: int) -> Estimate:
    """Make an estimate from a statistic of each row of `resampled_totals`. One shopper gives no interval."""
    low, high = np.quantile(statistic[1:], (0.025, 0.975)) if shoppers > 1 else (np.nan, np.nan)
    return Estimate(float(statistic[0]), float(low), float(high))


def mean(values: Floats) -> Estimate:
    """Estimate the mean of one value per shopper, such as a paired difference."""
    return estimate(resampled_totals(values[:, None])[:, 0] / len(values), len(values))
