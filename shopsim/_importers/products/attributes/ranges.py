"""Turning amounts into at most eight ordered values."""

from bisect import bisect_right
from collections import Counter
from decimal import Decimal
from itertools import pairwise
from math import ceil, floor

from shopsim._importers.products.attributes.units import Unit, write
from shopsim._types.catalog import MAX_VALUES

_RANGES = 5
_STANDARD_SIZES = 6
_MOST_STANDARD_SIZES = 40
_TWIN_RATIO = 1.025


def name_amounts(amounts: list[float], unit: Unit) -> dict[float, str]:
    """The value that each amount belongs to, in rising order."""
    counts = Counter(amounts)
    common = sum(count for _, count in counts.most_common(MAX_VALUES))
    if len(counts) > _MOST_STANDARD_SIZES or (unit.family != "data" and common < 0.85 * len(amounts)):
        return _round_ranges(sorted(amounts), unit)
    runs = [[amount] for amount in sorted(counts)]
    if unit.family == "data" or unit.symbol == "inches":
        runs = _join_twins(runs)
    if len(runs) > MAX_VALUES:
        runs = _join_rare(runs, counts)
    return {amount: write(run[0], run[-1], unit) for run in runs for amount in run}


def _join_twins(runs: list[list[float]]) -> list[list[float]]:
    """Joins sizes that are sold as the same: 500GB and 512GB, 14 and 14.1 inches."""
    joined = runs[:1]
    for run in runs[1:]:
        if run[-1] <= _TWIN_RATIO * joined[-1][0]:
            joined[-1] = joined[-1] + run
        else:
            joined.append(run)
    return joined


def _join_rare(runs: list[list[float]], counts: Counter[float]) -> list[list[float]]:
    """Joins neighboring sizes that are rare and close, and keeps common ones apart, until few enough are left."""

    def loss(pair: tuple[list[float], list[float]]) -> float:
        left, right = (sum(counts[amount] for amount in run) for run in pair)
        low, high = (max(run, key=counts.__getitem__) for run in pair)
        return (high - low) / (abs(high) + abs(low)) * left * right / (left + right)

    while len(runs) > _STANDARD_SIZES:
        left, right = min(pairwise(runs), key=loss)
        runs.remove(right)
        left.extend(right)
    return runs


def _round_ranges(amounts: list[float], unit: Unit) -> dict[float, str]:
    """Puts smoothly varying amounts in ranges of about equal share, with round ends. Each includes its lower end."""
    distinct = list(dict.fromkeys(amounts))
    step = _round_step((distinct[3 * len(distinct) // 4] - distinct[len(distinct) // 4]) / 4)

    def steps(amount: float) -> float:
        return round(amount / step, 6)

    quantiles = (amounts[len(amounts) * part // _RANGES] for part in range(1, _RANGES))
    cuts = sorted({round(steps(amount)) for amount in quantiles})
    runs: dict[int, list[float]] = {}
    for amount in distinct:
        runs.setdefault(bisect_right(cuts, steps(amount)), []).append(amount)
    counted = step <= 2 and all(amount.is_integer() for amount in distinct)
    names = {}
    for run in runs.values():
        low, high = floor(steps(run[0])) * step, ceil(steps(run[-1])) * step
        exact = counted or len(run) == 1
        name = write(run[0], run[-1], unit) if exact else write(low or run[0], high, unit)
        names.update(dict.fromkeys(run, name))
    return names


def _round_step(limit: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is within `limit`."""
    power = Decimal(10) ** Decimal(str(limit)).adjusted()
    return max(step for step in (float(power * digit) for digit in (1, 2, 5)) if step <= limit)
