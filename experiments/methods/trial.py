"""Playing one experiment: its file through the runner, and any yardstick that needs the hidden truth by hand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd

import shopsim
from shopsim._envs.text import TextEnv
from shopsim._results.statistics import Estimate, Floats, estimate, resampled_totals
from shopsim._runner.experiment import read_experiment

Found = TypeVar("Found")


@dataclass
class Trial:
    """One experiment, with the command line's choices."""

    name: str
    out: Path
    split: str
    tasks: int | None  # In place of the experiment's own count.
    workers: int
    rewriter: str

    @cached_property
    def design(self) -> dict[str, Any]:
        """The shipped file of this name."""
        written = read_experiment(self.name)[0].model_dump(exclude_none=True)
        return written | {"tasks": self.tasks or written["tasks"]}

    @cached_property
    def results(self) -> shopsim.Results:
        return shopsim.run(self.design, self.out / self.name, settings={"split": self.split}, workers=self.workers)

    def column(self, name: str, **where: object) -> Floats:
        """A column of the episodes that match, with a row for each shopper and a column for each visit."""
        episodes = self.results.episodes
        matching = episodes[(episodes[list(where)] == pd.Series(where, dtype=object)).all(axis=1)]
        return matching.pivot(index="task", columns="visit", values=name).to_numpy(np.float64)

    def each_shopper(self, measure: Callable[[TextEnv, int], Found], tasks: int = 0, **settings: Any) -> list[Found]:
        """Apply a function to each task. Without a count of `tasks`, the count and the settings are the file's."""
        from loky import get_reusable_executor

        settings = ({"version": 1} if tasks else self.design["settings"]) | settings | {"split": self.split}
        shares = np.array_split(range(self.tasks or tasks or self.design["tasks"]), self.workers)
        spread = map if self.workers == 1 else get_reusable_executor(self.workers).map
        return [each for share in spread(partial(_measure, measure, settings), shares) for each in share]


def _measure(measure: Callable[[TextEnv, int], Found], settings: dict[str, Any], tasks: Any) -> list[Found]:
    env = TextEnv(**settings)
    return [measure(env, int(task)) for task in tasks]


def play(env: TextEnv, task: int, agent: shopsim.Agent, at_opening: Callable[[shopsim.View], object]) -> list[float]:
    """Play all of a shopper's visits, calling `at_opening` as each starts. Returns the return of each."""
    view, returns = env.reset(options={"task": task})[1]["view"], []
    agent.reset(np.random.default_rng(task))
    while not view.done:
        if not view.turns:
            at_opening(view)
            returns.append(0.0)
        _, reward, _, _, info = env.step(agent.act(view))
        view, returns[-1] = info["view"], returns[-1] + reward
        if "outcome" in info:
            agent.end_visit(view if view.done else view.past[-1])
    return returns


def ratio(counts: Floats) -> Estimate:
    """The first column's total over the second's, given a row for each shopper."""
    totals = resampled_totals(counts)
    return estimate(totals[:, 0] / np.maximum(totals[:, 1], 1e-9), len(counts))
