"""The cells of a run, each with what the report needs of it. A run without a sweep has one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from shopsim._language.shopper import RulesShopper
from shopsim._results.fingerprint import fingerprint
from shopsim._results.replay import ReplayError, replay_task, stored_config
from shopsim._results.results import Results
from shopsim._results.summary import scored_episodes
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world


@dataclass(frozen=True, kw_only=True, eq=False)
class Cell:
    """The results at one point of a sweep, with the means to replay them."""

    values: Mapping[str, Any]  # The swept keys, each with its value here.
    episodes: pd.DataFrame  # Indexed by place among the transcripts.
    scored: pd.DataFrame  # The episodes of the tasks that every agent has a score for.
    transcripts: Sequence[Mapping[str, Any]]
    summary: pd.DataFrame
    by_visit: Sequence[pd.DataFrame]  # The summary at each visit.
    context: Context | None  # None if the tasks cannot be drawn again.
    obstacle: str | None  # Why the episodes cannot be replayed, and what the report lacks for that.
    # The replayed visits of the shopper last asked for, under the place of their first, so that each is played once.
    replayed: dict[int, list[list[Visit]]] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return ", ".join(f"{key} = {value}" for key, value in self.values.items())

    @property
    def agents(self) -> list[str]:
        """The agents' labels, best first."""
        return list(self.summary.index)

    def replays(self, agent: str) -> bool:
        return self.obstacle is None and not self.summary["uses_hidden_state"][agent]

    def replay(self, episode: Any) -> list[Visit] | None:
        """Replay a row of `episodes.itertuples()`, and return the visit at its start and after each action.

        Returns None if the episode cannot be replayed, or if it or an earlier visit of its shopper goes differently.
        """
        first = episode.Index - episode.visit
        if self.context is None or not self.replays(episode.agent) or first < 0:
            return None
        if first not in self.replayed:
            self.replayed.clear()
            self.replayed[first] = []
            places = range(first, min(first + self.context.config.visits, len(self.episodes)))
            stored = ((self.episodes.iloc[place].to_dict(), self.transcripts[place]) for place in places)
            with suppress(ReplayError):
                for replay in replay_task(self.context, stored):
                    self.replayed[first].append(replay.states)
        return self.replayed[first][episode.visit] if episode.visit < len(self.replayed[first]) else None


def read_cells(results: Results) -> list[Cell]:
    fingerprint_now, cells = cache(fingerprint), []
    for values, cell in results.cells():
        episodes, manifest, context, obstacle = cell.episodes.reset_index(drop=True), cell.manifest, None, None
        try:
            config = stored_config(manifest, fingerprint_now)
            # Never the manifest's shopper, which may call a model or run any code. Facts change no outcome.
            revealing = configure({"reveal_facts": True}, config)
            context = Context.of(revealing, RulesShopper(), load_world(config, quiet=True))
            if config.shopper != "rules":
                obstacle = (
                    "Most lost alignment is not diagnosed, and transcripts have no truth beside each turn. Both need "
                    "a replay, and the report replays only the rules shopper, so that it never calls a language model."
                )
        except InputError as error:
            obstacle = (
                "The hidden truth, the breakdowns other than by category, and the diagnosis of most lost alignment "
                f"are missing, because the world of these results cannot be rebuilt. {error}"
            )
        summary = cell.summary()
        cells.append(
            Cell(
                values=values,
                episodes=episodes,
                scored=scored_episodes(episodes),
                transcripts=cell.transcripts,
                summary=summary,
                by_visit=cell._by_visit() if episodes["visit"].any() else [summary],
                context=context,
                obstacle=obstacle,
            )
        )
    return cells


def shuffled_tasks(cells: Sequence[Cell]) -> NDArray[np.int64]:
    """Return the run's tasks in a fixed random order. Every sample starts there, so all have the same shoppers."""
    tasks = np.unique(np.concatenate([cell.episodes["task"].unique() for cell in cells]))
    return np.random.Generator(np.random.PCG64(0)).permutation(tasks)


def first_of_each(episodes: pd.DataFrame, tasks: NDArray[np.int64], count: int) -> pd.DataFrame:
    """Take up to `count` episodes of each agent, in the order of `tasks`.

    A task is repeated only once all are used. A shopper's visits stay together, in order.
    """
    ranked = episodes[["agent", "repeat"]].assign(rank=pd.Index(tasks).get_indexer(pd.Index(episodes["task"])))
    first = ranked.sort_values(["repeat", "rank"], kind="stable").groupby("agent", observed=True).head(count)
    return episodes.loc[first.index]
