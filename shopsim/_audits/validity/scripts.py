"""Searching the batch environment for scripts: unconditional sequences of moves, then the best recommendation."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._envs.batch import BatchEnv
from shopsim._results.statistics import Floats
from shopsim._rules.observations.features import ACTION_NAMES, FIRST_RECOMMEND

Script = tuple[str, ...]
BATCH_SIZE = 1024
LAST_TASKS = 3000
SEARCH_TASKS = 10**9  # Where the tasks that choose scripts begin, far from those that measure them.
_WAIT = -1


class _Search(NamedTuple):
    most_moves: int
    first_tasks: int  # Every script plays this many.
    rivals: int  # How many scripts compete for each place in the next round.
    drops_twins: bool  # Whether a script that returns exactly what a shorter one does is dropped, to make room.


_SEARCHES = (_Search(4, 96, 2, False), _Search(8, 256, 5, True))  # By version.


def _play(actions: NDArray[np.int64], tasks: NDArray[np.int64], settings: dict[str, Any]) -> Floats:
    """Play each row of actions on its task, and give the returns. One batch plays them all, in turns."""
    lanes = -(-len(tasks) // -(-len(tasks) // BATCH_SIZE))
    env, totals = BatchEnv(lanes, **settings), np.zeros(len(tasks))
    for start in range(0, len(tasks), lanes):
        rows = np.arange(start, start + lanes) % len(tasks)
        env.reset(options={"task": tasks[rows]})
        total, playing = np.zeros(lanes), np.ones(lanes, np.bool_)
        for step in actions[rows].T:
            _, rewards, ended, _, _ = env.step(step)
            total += rewards * playing
            playing &= ~ended
        totals[rows] = total
    return totals


def returns(scripts: Sequence[Script], tasks: Sequence[int], workers: int = 1, **settings: Any) -> Floats:
    """Play each script on each task, and give the returns, with a row for each script."""
    length = max(map(len, scripts))
    padded = [[*map(ACTION_NAMES.index, each), *[_WAIT] * (length - len(each)), FIRST_RECOMMEND] for each in scripts]
    actions, numbers = np.array(padded), np.asarray(tasks)
    cells = np.arange(len(scripts) * len(tasks))
    shares = np.array_split(cells, min(workers, len(cells)))
    with ThreadPoolExecutor(workers) as pool:  # The rules release the interpreter's lock.
        played = pool.map(lambda each: _play(actions[each // len(tasks)], numbers[each % len(tasks)], settings), shares)
        return np.concatenate(list(played)).reshape(len(scripts), len(tasks))


def _halve(scripts: list[Script], keep: int, settings: dict[str, Any]) -> list[Script]:
    """Keep the best scripts by successive halving: the better ones go on to as many tasks again."""
    plan = _SEARCHES[settings.get("version", 0)]
    totals, played, more = np.zeros(len(scripts)), 0, plan.first_tasks
    while len(scripts) > keep or played < LAST_TASKS:
        totals += returns(scripts, range(SEARCH_TASKS + played, SEARCH_TASKS + played + more), **settings).sum(axis=1)
        order = np.unique(-totals, return_index=True)[1] if plan.drops_twins else np.argsort(-totals, kind="stable")
        best = order[: max(len(scripts) // plan.rivals, keep)]
        scripts, totals = [scripts[index] for index in best], totals[best]
        played = more = played + more
    return scripts


def _canonical(script: Script) -> Script:
    """Sort each run of named questions, so that one order stands for all. Only what is volunteered depends on it."""
    result: list[str] = []
    run: list[str] = []
    for move in (*script, ""):
        if move.startswith("ask") and move != "ask_priorities":
            run.append(move)
        else:
            result += [*sorted(set(run)), move]
            run = []
    return tuple(result[:-1])


def _grown(scripts: Sequence[Script], moves: Sequence[str]) -> list[Script]:
    """Each script with each move put at each place."""
    return [(*old[:place], move, *old[place:]) for old in scripts for place in range(len(old) + 1) for move in moves]


def search(
    moves: Sequence[str],
    keep: int = 20,
    start: Sequence[Script] = ((),),
    allowed: Callable[[Script], bool] = bool,
    **settings: Any,
) -> list[Script]:
    """Find the best scripts, best first.

    Each round puts every move at every place in the best so far. It ends once none of the longest is worth keeping.
    """
    best = list(start)
    for length in range(len(start[0]) + 1, _SEARCHES[settings.get("version", 0)].most_moves + 1):
        best = _halve(list(filter(allowed, dict.fromkeys(map(_canonical, best + _grown(best, moves))))), keep, settings)
        if max(map(len, best)) < length:
            break
    return best


def adapt(starts: list[Script], moves: Sequence[str], **settings: Any) -> Script:
    """Take the best of `starts` under these settings, and add, drop or move one move at a time while that pays."""
    script, tried = _halve(starts, 1, settings)[0], set()
    while script not in tried:
        tried.add(script)
        shorter = [(*script[:place], *script[place + 1 :]) for place in range(len(script))]
        moved = [each for rest, move in zip(shorter, script, strict=True) for each in _grown([rest], [move])]
        near = [*shorter, script, *moved, *_grown([script], moves)]
        script = _halve(list(dict.fromkeys(map(_canonical, near))), 1, settings)[0]
    return script
