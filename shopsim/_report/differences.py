"""Paired differences whose 95% intervals all hold at once, by the single-step max-t method.

Each figure is a ratio of sums over shoppers. The shoppers' influences on the ratios give their joint covariance, and
draws from a multivariate t distribution with that covariance give the distribution of the largest |t| in the family.
Unlike resampling, this costs one pass over the episodes.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from shopsim._report.run_cells import Cell
from shopsim._results.statistics import Floats

METRICS = ("gain_per_min", "reward")
DRAWS = 10_000
_ROUNDING = 1e-10


class Family(NamedTuple):
    """Differences that are tested together. Each array has an entry for each pair."""

    difference: Floats
    low: Floats  # With `high`, the ends of the simultaneous 95% intervals.
    high: Floats
    p_adjusted: Floats  # Adjusted for all the tests in the family.


def simultaneous(tops: Floats, bottoms: Floats, pairs: Sequence[tuple[int, int]], draws: int = DRAWS) -> Family:
    """Estimate the first ratio of each pair less the second, with intervals that all hold at once.

    `tops` and `bottoms` are sums, with a row for each shopper and a column for each ratio. A shopper who is missing
    from a ratio has 0 in both. A ratio of under two shoppers gives no interval.
    """
    first, second = np.array(pairs, dtype=np.intp).reshape(-1, 2).T
    shoppers, totals = np.count_nonzero(bottoms, axis=0), bottoms.sum(axis=0)
    with np.errstate(invalid="ignore", divide="ignore"):
        ratios = tops.sum(axis=0) / totals
        influence = (tops - ratios * bottoms) / totals * np.sqrt(shoppers / (shoppers - 1))
    influence[:, shoppers < 2] = 0
    covariance = influence.T @ influence
    apart = covariance[first, first] + covariance[second, second]
    variance = apart - 2 * covariance[first, second]
    fewest = np.minimum(shoppers[first], shoppers[second])
    # Agents that differ by the same amount on every task, or not at all, have nothing to test.
    varies = (variance > _ROUNDING * apart + _ROUNDING**2) & (fewest > 1)
    error = np.where(fewest > 1, np.sqrt(np.where(varies, variance, 0)), np.nan)

    rng = np.random.Generator(np.random.PCG64(0))
    sizes, directions = np.linalg.eigh(covariance)
    drawn = (directions * np.sqrt(sizes.clip(0))) @ directions.T @ rng.standard_normal((len(sizes), draws))
    largest = np.zeros(draws)
    for one, other, scale in zip(first[varies], second[varies], error[varies], strict=True):
        np.maximum(largest, np.abs(drawn[one] - drawn[other]) / scale, out=largest)
    freedom = fewest[varies].min() - 1 if varies.any() else 1
    largest = np.sort(largest / np.sqrt(rng.chisquare(freedom, draws) / freedom))

    difference, margin = ratios[first] - ratios[second], np.quantile(largest, 0.95) * error
    difference[np.abs(difference) < _ROUNDING] = 0
    t = np.divide(np.abs(difference), error, out=np.where(difference == 0, 0, np.inf), where=varies)
    p = (draws + 1 - np.searchsorted(largest, t)) / (draws + 1)
    return Family(difference, difference - margin, difference + margin, np.where(fewest > 1, p, np.nan))


def differences(cells: Sequence[Cell]) -> pd.DataFrame:
    """Test, as one family, each pair of agents in each cell and each agent's steps along the first swept key."""
    tasks = pd.Index(np.unique(np.concatenate([cell.episodes["task"].unique() for cell in cells])))
    figures = [
        (place, agent, metric) for place, cell in enumerate(cells) for agent in cell.agents for metric in METRICS
    ]
    column = {figure: index for index, figure in enumerate(figures)}
    tops, bottoms = np.zeros((2, len(tasks), len(figures)))
    for place, cell in enumerate(cells):
        for agent, own in cell.scored[["agent", "task", "gain", "effort_s", "reward"]].groupby("agent", observed=True):
            shopper = tasks.get_indexer(pd.Index(own["task"]))
            parts = ((own["gain"], own["effort_s"] / 60), (own["reward"], None))
            for metric, (top, bottom) in zip(METRICS, parts, strict=True):
                index = column[place, str(agent), metric]
                tops[:, index] = np.bincount(shopper, top, len(tasks))
                bottoms[:, index] = np.bincount(shopper, bottom, len(tasks))

    compared = [(place, *pair, place) for place, cell in enumerate(cells) for pair in combinations(cell.agents, 2)]
    rest = [list(cell.values.values())[1:] for cell in cells]
    stride = next((place for place in range(1, len(cells)) if rest[place] == rest[0]), len(cells))
    compared += [
        (place, agent, agent, place - stride)
        for agent in cells[0].agents
        for start in range(stride)
        for place in range(start + stride, len(cells), stride)
        if agent in cells[place].agents and agent in cells[place - stride].agents
    ]
    rows = [(*each, metric) for each in compared for metric in METRICS]
    pairs = [(column[cell, agent, metric], column[back, other, metric]) for cell, agent, other, back, metric in rows]
    table = pd.DataFrame(rows, columns=["cell", "agent", "baseline", "baseline_cell", "metric"])
    return table.assign(**simultaneous(tops, bottoms, pairs)._asdict())
