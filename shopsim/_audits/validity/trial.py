"""What every check of `shopsim validate` plays on, and how it reports."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from shopsim._audits.validity import ablations, scripts
from shopsim._audits.validity.scripts import Script
from shopsim._belief.encoding import ENCODINGS
from shopsim._catalog.layout import CREDENCE, NONE
from shopsim._envs.batch import BatchEnv
from shopsim._results.statistics import Floats, mean
from shopsim._runner.compare import compare
from shopsim._types.catalog import MAX_ATTRIBUTES
from shopsim._types.config import configure
from shopsim._world.world import load_world

MORE = 4  # Scripts are cheap, so one is set against another on this many times the tasks.
FEWER = (1, 8)  # By version, how many times fewer tasks a check plays if its margin is wide. Version 1 has many checks.
BEAM = (6, 2)  # By version, how many scripts a search keeps when only the best is wanted.
RIVAL_SCRIPTS = (20, 6)  # By version, how many of the best scripts `voi` is set against.
_MOVE_METRICS = {
    f"{metric.__name__}_{kind}": partial(metric, kind)
    for metric in (ablations.uses, ablations.opens_with)
    for kind in ablations.KINDS
}


class Finding(NamedTuple):
    """One claim that a check tested."""

    claim: str
    figure: str  # The evidence, as it is printed.
    holds: bool


class Trial:
    """The tasks and settings that the checks run on. It keeps each agent's episodes, so that none is played twice."""

    def __init__(self, tasks: int, workers: int, settings: dict[str, Any]) -> None:
        self.config = configure(settings)
        self.tasks, self.workers = tasks, workers
        self.settings: dict[str, Any] = settings | {"version": self.config.version}
        self.fewer, self.beam = FEWER[self.config.version], BEAM[self.config.version]
        self._played: dict[str, pd.DataFrame] = {}

    def play_on(self, agent: Any, tasks: int | Sequence[int], **settings: Any) -> pd.DataFrame:
        """The agent's episodes. Those of `voi` also say which kinds of move it used, and which it opened with."""
        metrics, settings = _MOVE_METRICS if agent == "voi" else None, self.settings | settings
        episodes = compare([agent], tasks, workers=self.workers, progress=False, metrics=metrics, **settings).episodes
        if (episodes["status"] != "ok").any():
            raise RuntimeError(f"{agent} failed on some tasks, so no check on it would mean anything.")
        return episodes

    def play(self, agent: Any, fewer: int = 1, **settings: Any) -> pd.DataFrame:
        """The agent's episodes on the trial's tasks, or on the first one in `fewer` of them."""
        if (key := repr((agent, fewer, settings))) not in self._played:
            self._played[key] = self.play_on(agent, max(self.tasks // fewer, 2), **settings)
        return self._played[key]

    def values(self, agent: Any, column: str = "reward", fewer: int = 1, **settings: Any) -> Floats:
        return self.play(agent, fewer, **settings)[column].to_numpy(np.float64)

    def script(self, script: Script, times: int = 1, **settings: Any) -> Floats:
        tasks = range(times * self.tasks)
        returns: Floats = scripts.returns([script], tasks, self.workers, **self.settings | settings)[0]
        return returns

    def moves(self, *verbs: str) -> tuple[str, ...]:
        """The moves that scripts can make with these verbs, without asks of slots that no category fills."""
        slots = load_world(self.config).tables.categories["n_attributes"].max()
        actions = ENCODINGS[self.config.version].actions
        return tuple(move for move in actions if move.startswith(verbs) and move not in actions[slots:MAX_ATTRIBUTES])

    def search(self, moves: Sequence[str], *arguments: Any, **settings: Any) -> list[Script]:
        """Find the best scripts, always on the validation split."""
        return scripts.search(moves, *arguments, **self._for_searching(settings))

    def _for_searching(self, settings: dict[str, Any]) -> dict[str, Any]:
        return self.settings | settings | {"split": "validation", "workers": self.workers}

    @cached_property
    def best_scripts(self) -> list[Script]:
        """The best scripts of any moves, best first."""
        return self.search(self.moves("ask", "explain", "show"), RIVAL_SCRIPTS[self.config.version])

    def best_script_for(self, style: str) -> Script:
        """The best script for one style of shopper. The search sets out from the best for everyone."""
        moves = self.moves("ask", "explain", "show")
        return scripts.adapt(self.best_scripts, moves, **self._for_searching({"styles": [style]}))

    def credence_shares(self, times: int) -> Floats:
        """For each task, the share of the need's weight on credence attributes that no circumstance bears on."""
        env = BatchEnv(times * self.tasks, **self.settings)
        env.reset(options={"task": np.arange(times * self.tasks)})
        needs, categories = env._batch.states["visit"]["need"], env._batch.world.tables.categories
        credence = ((categories["kind"] == CREDENCE) & (categories["settled_by"] == NONE))[needs["category"]]
        shares: Floats = (needs["weight"] * credence).sum(axis=1) / np.maximum(needs["weight"].sum(axis=1), 1e-9)
        return shares


def beats(claim: str, difference: Floats, by: float = 0.0) -> Finding:
    """The finding that a paired difference is above 0 beyond chance, and on average at least `by`."""
    estimate = mean(difference)
    return Finding(claim + f" by {by:g}" * bool(by), str(estimate), estimate.low > 0 and estimate.value >= by)


def in_words(script: Script) -> str:
    return "[" + ", ".join(script) + "]"
