"""Running agents on the same tasks."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from shopsim._evaluation import runner
from shopsim._evaluation.episode import AGENT_ERROR
from shopsim._evaluation.manifest import describe_agent, make_manifest
from shopsim._evaluation.registry import AgentLike, label_agents
from shopsim._evaluation.results import Results, claim_folder
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.agent import Agent
from shopsim._visit.world import load_world


def compare(
    agents: Mapping[str, AgentLike] | Iterable[AgentLike] | AgentLike | None = None,
    tasks: int | Iterable[int] = 500,
    *,
    repeats: int = 1,
    workers: int = 1,
    out: str | os.PathLike[str] | None = None,
    progress: bool = True,
    **settings: Any,
) -> Results:
    """Play every agent on the same tasks: the first `tasks` of the split, or those listed.

    With no `agents` it runs every offline baseline. `settings` are the fields of `Config`, and the split defaults to
    `test`. `repeats` replays each task with fresh randomness for the agent. `out` is a new folder to save to.
    """
    config, labelled = configure({"split": "test", **settings}), label_agents(agents)
    numbers, repeats, workers = _task_numbers(tasks), _positive("repeats", repeats), _positive("workers", workers)
    jobs = runner.plan(labelled, config, load_world(config), numbers, repeats)

    described: dict[str, Any] = {}
    rows, transcripts, reported = [], [], set()

    def on_built(label: str, agent: Agent) -> None:
        described[label] = describe_agent(labelled[label], agent)

    finished = runner.run(jobs, workers, on_built)
    if out is not None:
        claim_folder(Path(out))
    with _progress_bar(progress) as bar:
        row = bar.add_task("", total=len(labelled) * len(numbers) * repeats)
        for episodes, job in zip(finished, jobs, strict=True):
            for episode in episodes:
                rows.append({"agent": job.label, **episode.row})
                key = {"agent": job.label, **{name: episode.row[name] for name in ("task", "repeat", "visit")}}
                transcripts.append({**key, "actions": episode.actions, "text": episode.text, "error": episode.error})
                if episode.error and (job.label, episode.row["status"]) not in reported:
                    reported.add((job.label, episode.row["status"]))
                    print(_first_failure(job.label, episode.row, episode.error), file=sys.stderr)
            bar.update(row, advance=len(episodes), description=job.label)

    results = Results(pd.DataFrame(rows), make_manifest(config, described, numbers, repeats), transcripts)
    if out is not None:
        results.save(out)
    return results


def _progress_bar(shown: bool) -> Progress:
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True))
    return Progress(*columns, console=Console(stderr=True), disable=not shown, redirect_stdout=False)


def _first_failure(label: str, row: Mapping[str, Any], error: str) -> str:
    if row["status"] == AGENT_ERROR:
        return f"{label} crashed on task {row['task']}. Each crash scores as no purchase. This is the first:\n{error}"
    return f"The simulator failed on task {row['task']} of {label}. Such tasks are counted and not scored:\n{error}"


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
