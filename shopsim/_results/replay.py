"""Playing stored episodes again from their actions, and checking that they earn the stored scores."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from shopsim._language.shopper_retry import retry_shopper
from shopsim._results.fingerprint import fingerprint, tasks_of
from shopsim._results.status import OK
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError
from shopsim._visit.responses import return_of
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.visit import Context, Visit

TOLERANCE = 1e-9  # The rules are deterministic, so this only allows for adding in another order.
Stored = tuple[Mapping[Any, Any], Mapping[str, Any]]  # One visit's row of the episodes, and its transcript.


class ReplayError(InputError):
    """A stored visit went differently when its actions were played again."""

    def __init__(self, row: Mapping[str, Any], how: str) -> None:
        where = f" at visit {row['visit'] + 1}" if row["visit"] else ""
        super().__init__(f"Task {row['task']} of {row['agent']} does not replay{where}: {how}.")


class Replay(NamedTuple):
    """One visit, played again."""

    states: list[Visit]  # The visit at its start and after each action, with its hidden state.
    rewards: list[float]  # One for each action.


def same_score(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def stored_config(manifest: Mapping[str, Any], fingerprint_of: Callable[[Config], str] = fingerprint) -> Config:
    """Return the settings that results were played with. Raises if they no longer give the stored fingerprint.

    A caller with many manifests, such as the cells of a sweep, can pass a cached `fingerprint_of`.
    """
    config = configure(manifest["settings"])
    if (now := fingerprint_of(tasks_of(config))) != manifest["fingerprint"]:
        raise InputError(
            f"The catalog, personas or rules have changed since shopsim {manifest['version']} made these results "
            f"(fingerprint {manifest['fingerprint']}, now {now}), so they do not replay. Run compare again."
        )
    return config


def replay_task(context: Context, stored: Iterable[Stored]) -> Iterator[Replay]:
    """Play one shopper's stored visits again, in order. Raises `ReplayError` at the first that goes differently.

    `stored` starts at the first visit, since each one shapes the history and the costs of the next.
    """
    states: list[Visit] = []
    for row, transcript in stored:
        actions, rewards = transcript.get("actions"), []
        if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
            raise ReplayError(row, "its actions are not a list of strings")
        states = [retry_shopper(next_visit, states[-1]) if states else retry_shopper(Visit, context, int(row["task"]))]
        for action in actions:
            if states[-1].over:
                raise ReplayError(row, "the visit ends before its actions do")
            states.append(copy.copy(states[-1]))
            rewards.append(retry_shopper(states[-1].step, action))
        if row["status"] == OK:  # Any other visit was cut short, so it has no outcome to check.
            _check_outcome(states[-1], row)
        yield Replay(states, rewards)


def _check_outcome(end: Visit, row: Mapping[str, Any]) -> None:
    if not end.over:
        raise ReplayError(row, "its actions do not end the visit")
    outcome = end.outcome()
    outcome["reward"] = return_of(outcome, end.context.config)
    for name in ("reward", "alignment", "effort_s"):
        if not same_score(outcome[name], row[name]):
            raise ReplayError(row, f"its {name} is {outcome[name]:.6g}, where {row[name]:.6g} was stored")


def unplayed_visits(context: Context, task: int) -> Iterator[Visit]:
    """Yield the start of each of a task's visits, as if nothing had been said or bought in the earlier ones.

    The needs are those that every agent meets. The history of a later visit is not, since purchases add to it.
    """
    yield (visit := Visit(context, task))
    while not visit.is_last:
        yield (visit := next_visit(visit))
