"""`shopsim.compare`: running agents on the same tasks, with the results kept in memory."""

import os
import tempfile
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pandas as pd

from shopsim._results.folders import require_no_results, writing_to
from shopsim._results.results import Results
from shopsim._results.summary import RESERVED, WHO
from shopsim._runner.agent_session import Wrapper
from shopsim._runner.manifest import make_manifest
from shopsim._runner.plan import TIMEOUT_S, Cell, Plan, positive, spending_cap, task_numbers
from shopsim._runner.play import Metrics
from shopsim._runner.progress import tracked
from shopsim._runner.registry import DEFAULT_AGENTS, AgentLike, label_agents
from shopsim._runner.worker import Played, Worker, records, work
from shopsim._runner.workers import backends
from shopsim._runner.workers.attempts import Attempts
from shopsim._runner.workers.dispatch import dispatch
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError
from shopsim._world.world import load_world


def compare(
    agents: Mapping[str, AgentLike] | Iterable[AgentLike] | AgentLike | None = None,
    tasks: int | Iterable[int] = 500,
    *,
    repeats: int = 1,
    workers: int = 1,
    concurrency: int = 1,
    timeout_s: float | None = None,
    max_cost_usd: float | None = None,
    wrapper: Wrapper | None = None,
    metrics: Metrics | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = True,
    **settings: Any,
) -> Results:
    """Play every agent on the same tasks: the first `tasks` of the split, or those listed.

    With no `agents` it runs every offline baseline. `settings` are the fields of `Config`, and the split defaults to
    `test`. `repeats` replays each task with fresh randomness for the agent. `out` is a new folder to save to.
    Each of `workers` processes plays `concurrency` episodes at once, which pays when they wait on a language model.
    With one worker and no `timeout_s`, agents run in this process, where nothing stops one that hangs.
    Once calls to models have cost `max_cost_usd`, no more are made, and the episodes that needed one are unfinished.
    `wrapper` wraps the text environment, and `metrics` maps new columns to functions of the last view and the truth.
    """
    config = configure({"split": "test", **settings})
    labelled = label_agents(DEFAULT_AGENTS[config.version] if agents is None else agents)
    numbers, workers = task_numbers(tasks), positive("workers", workers)
    with spending_cap(max_cost_usd) as cap, ExitStack() as stack:
        plan = Plan(
            cells=[Cell({}, labelled, config, load_world(config))],
            tasks=numbers,
            repeats=repeats,
            concurrency=concurrency,
            timeout_s=TIMEOUT_S if timeout_s is None else timeout_s,
            cap=cap,
            wrapper=wrapper,
            metrics=_checked(metrics, config),
        )
        here = Worker(plan)
        manifest = make_manifest(here)
        if out is not None:
            require_no_results(stack.enter_context(writing_to(out)))
        batches: Iterator[list[Played]] = work(here, plan.jobs())
        if workers > 1 or timeout_s is not None:
            attempts = Attempts(Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))))
            slots = stack.enter_context(backends.local(workers))
            batches = stack.enter_context(closing(dispatch(plan, plan.jobs(), slots, attempts)))
        played = [each for batch in tracked(batches, len(plan), 0, bar=progress) for each in batch]
        played.sort(key=lambda each: each[0].place)
        rows, transcripts = zip(*(records(*each, manifest) for each in played), strict=True)
        results = Results(pd.DataFrame(rows), manifest, list(transcripts))
        if out is not None:
            try:
                results._write(Path(out))
            except InputError as error:  # Raised, it would take the results with it.
                warnings.warn(f"{error} The results were returned all the same, so save them elsewhere.", stacklevel=2)
    return results


def _checked(metrics: Metrics | None, config: Config) -> Metrics:
    if metrics is None:
        return {}
    if not isinstance(metrics, Mapping) or not all(isinstance(k, str) and callable(v) for k, v in metrics.items()):
        raise InputError("metrics maps names to functions, like {'turns': lambda view, truth: len(view.turns)}.")
    for name in metrics:
        if name in RESERVED or (config._preset.needs and name in WHO) or name.endswith(("_low", "_high")):
            raise InputError(f"The results already use the name {name!r}. Give the metric another.")
    return dict(metrics)
