"""Running agents on the same tasks."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from shopsim._evaluation import runner
from shopsim._evaluation.episode import AGENT_ERROR, UNFINISHED, Episode
from shopsim._evaluation.manifest import describe_agent, make_manifest
from shopsim._evaluation.registry import AgentLike, label_agents
from shopsim._evaluation.results import Results, claim_folder
from shopsim._language.llm.meter import Cap
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.world import load_world


def compare(
    agents: Mapping[str, AgentLike] | Iterable[AgentLike] | AgentLike | None = None,
    tasks: int | Iterable[int] = 500,
    *,
    repeats: int = 1,
    workers: int = 1,
    concurrency: int = 1,
    max_cost_usd: float | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = True,
    **settings: Any,
) -> Results:
    """Play every agent on the same tasks: the first `tasks` of the split, or those listed.

    With no `agents` it runs every offline baseline. `settings` are the fields of `Config`, and the split defaults to
    `test`. `repeats` replays each task with fresh randomness for the agent. `out` is a new folder to save to.
    Each of `workers` processes plays `concurrency` episodes at once, which pays when they wait on a language model.
    Once calls to models have cost `max_cost_usd`, no more are made, and the episodes that needed one are unfinished.
    """
    config, labelled = configure({"split": "test", **settings}), label_agents(agents)
    numbers, repeats, workers = _task_numbers(tasks), _positive("repeats", repeats), _positive("workers", workers)
    with spending_cap(max_cost_usd) as cap:
        run = runner.Run(labelled, config, load_world(config), _positive("concurrency", concurrency), cap)
        # Every agent is built here first, so that a bad one fails before any work.
        here = runner.Worker()
        described = {label: describe_agent(given, here.agent(run, label)) for label, given in labelled.items()}
        manifest = make_manifest(config, described, numbers, repeats)
        if out is not None:
            claim_folder(out)
        # Task by task, so that a run that stops early has whole tasks to compare.
        jobs = [(label, task, repeat) for repeat in range(repeats) for task in numbers for label in labelled]
        played = here.work(run, jobs) if workers == 1 else runner.in_processes(run, jobs, workers)
        results = _collect(played, jobs, manifest, progress)
    if out is not None:
        results.save(out)
    return results


@contextmanager
def spending_cap(limit_usd: float | None) -> Iterator[Cap | None]:
    if limit_usd is None:
        yield None
        return
    if not isinstance(limit_usd, int | float) or not limit_usd >= 0:
        raise InputError(f"max_cost_usd must be a number from 0, not {limit_usd!r:.80}.")
    with tempfile.TemporaryDirectory() as folder:
        cap = Cap(limit_usd, Path(folder) / "ledger")
        cap.spend(0.0)
        yield cap


def _collect(played: Iterator[Episode], jobs: list[runner.Job], manifest: dict[str, Any], progress: bool) -> Results:
    by_agent: dict[str, list[Episode]] = {label: [] for label in manifest["agents"]}
    reported = set()
    with _progress_bar(progress) as bar:
        for episode, (label, _, _) in zip(played, bar.track(jobs, description="Playing"), strict=True):
            by_agent[label].append(episode)
            if episode.error and (label, episode.row["status"]) not in reported:
                reported.add((label, episode.row["status"]))
                print(_first_failure(label, episode.row, episode.error), file=sys.stderr)
            if episode.first_invalid and (label, "invalid") not in reported:
                reported.add((label, "invalid"))
                print(
                    f"{label}'s first invalid action: {episode.first_invalid}",
                    file=sys.stderr,
                )
    rows, transcripts = [], []
    for label, episodes in by_agent.items():
        for row, actions, text, error, _ in episodes:
            rows.append({"agent": label, **row})
            key = {name: rows[-1][name] for name in ("agent", "task", "repeat", "visit")}
            transcripts.append({**key, "actions": actions, "text": text, "error": error})
    if unfinished := sum(row["status"] == UNFINISHED for row in rows):
        print(
            f"The spending cap left {unfinished} episodes unfinished. With a cache, a rerun resumes.", file=sys.stderr
        )
    return Results(pd.DataFrame(rows), manifest, transcripts)


def _progress_bar(shown: bool) -> Progress:
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True))
    return Progress(*columns, console=Console(stderr=True), disable=not shown, redirect_stdout=False)


def _first_failure(label: str, row: Mapping[str, Any], error: str) -> str:
    if row["status"] == AGENT_ERROR:
        return f"{label} crashed on task {row['task']}. Each crash scores as no purchase. This is the first:\n{error}"
    return f"The simulator or a provider failed on task {row['task']} of {label}, so it is not scored:\n{error}"


def _positive(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 1:
        raise InputError(f"{name} must be a whole number from 1, not {value!r:.80}.")
    return int(value)


def _task_numbers(tasks: int | Iterable[int]) -> Sequence[int]:
    if not isinstance(tasks, Iterable) or isinstance(tasks, str):
        return range(_positive("tasks", tasks))
    listed = list(tasks)
    if not listed or not all(isinstance(task, int | np.integer) and 0 <= task < 2**63 for task in listed):
        raise InputError("tasks must be a count, or a list of whole numbers from 0.")
    if len(set(listed)) < len(listed):
        raise InputError("tasks lists a number twice. To play a task again, use repeats.")
    return [int(task) for task in listed]
