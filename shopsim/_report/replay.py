"""Playing a stored episode again, keeping the hidden state after every turn."""

import copy
import math
from collections.abc import Iterator
from typing import Any

from shopsim._report.run_cells import Cell
from shopsim._results.status import OK
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.visit import Context, Visit


def replay(cell: Cell, episode: Any) -> list[Visit] | None:
    """For a row of `itertuples`: the visit at the start and after each action, or None if it does not go as stored.

    The shopper's earlier visits shape its history and its costs, so they have to go as stored too.
    """
    first = episode.Index - episode.visit
    if cell.context is None or not cell.replays(episode.agent) or first < 0:
        return None
    if first not in cell.replayed:
        cell.replayed.clear()
    earlier = cell.replayed.setdefault(first, [])
    for place in range(first + len(earlier), episode.Index + 1):
        last = earlier[-1] if earlier else None
        if earlier and not last:
            return None
        start = next_visit(last[-1]) if last else Visit(cell.context, int(episode.task))
        row = episode if place == episode.Index else cell.episodes.iloc[place]
        earlier.append(_played(start, cell.transcripts[place].get("actions"), row))
    return earlier[int(episode.visit)]


def _played(start: Visit, actions: object, row: Any) -> list[Visit] | None:
    if not isinstance(actions, list):
        return None
    visits = [start]
    for action in actions:
        if visits[-1].over:
            return None
        visits.append(copy.copy(visits[-1]))
        visits[-1].step(action)
    if row.status != OK:  # It was cut short, so there is no outcome to check.
        return visits
    outcome = visits[-1].outcome()
    same = all(math.isclose(outcome[name], getattr(row, name), abs_tol=1e-6) for name in ("alignment", "effort_s"))
    return visits if visits[-1].over and same else None


def unplayed(context: Context, task: int) -> Iterator[Visit]:
    """The start of each visit, had nothing been said or bought. The needs are every agent's, but not the history."""
    yield (visit := Visit(context, task))
    while not visit.is_last:
        yield (visit := next_visit(visit))
