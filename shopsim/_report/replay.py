"""Playing a stored episode again, keeping the hidden state after every turn."""

import copy
import math
from typing import Any

from shopsim._evaluation.episode import OK
from shopsim._report.cells import Cell
from shopsim._visit.visit import Visit


def replay(cell: Cell, episode: Any) -> list[Visit] | None:
    """For a row of `itertuples`: the visit at the start and after each action, or None if it does not go as stored."""
    actions = cell.transcripts[episode.Index].get("actions")
    if cell.stage is None or not cell.replays(episode.agent) or not isinstance(actions, list):
        return None
    visits = [Visit(cell.stage, int(episode.task))]
    for action in actions:
        if visits[-1].over:
            return None
        visits.append(copy.copy(visits[-1]))
        visits[-1].step(action)
    if episode.status != OK:  # It was cut short, so there is no outcome to check.
        return visits
    outcome = visits[-1].outcome()
    same = all(math.isclose(outcome[name], getattr(episode, name), abs_tol=1e-6) for name in ("alignment", "effort_s"))
    return visits if visits[-1].over and same else None
