"""Running an experiment into a folder, from wherever an earlier try stopped."""

import os
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from shopsim._results.results import Results
from shopsim._runner.backends import local
from shopsim._runner.dispatch import dispatch
from shopsim._runner.experiment import cells_of, read_experiment
from shopsim._runner.journal import is_complete, open_journal
from shopsim._runner.manifest import make_manifest
from shopsim._runner.plan import TIMEOUT_S, Plan, positive, spending_cap, task_numbers
from shopsim._runner.progress import tracked
from shopsim._runner.ray_backend import on_ray
from shopsim._runner.worker import Worker
from shopsim._types.errors import InputError, unknown

BACKENDS = {"local": local, "ray": on_ray}


def run(
    experiment: str | os.PathLike[str] | Mapping[str, Any],
    out: str | os.PathLike[str],
    *,
    settings: Mapping[str, Any] | None = None,
    backend: str = "local",
    workers: int | None = None,
    concurrency: int = 1,
    timeout_s: float = TIMEOUT_S,
    max_cost_usd: float | None = None,
    progress: bool = True,
) -> Results:
    """Run a YAML file, a shipped experiment's name, or a mapping with a file's keys. The same call resumes it.

    `settings` are laid over the experiment's own, as in `settings={"version": 1}`.
    `workers` defaults to the machine's cores, up to 8, or with the `ray` back end to the cluster's.
    """
    if not isinstance(backend, str) or backend not in BACKENDS:
        raise InputError(unknown("backend", backend, BACKENDS))
    if backend == "ray" and max_cost_usd is not None:
        raise InputError("max_cost_usd is kept in a file on one machine, so it needs the local back end.")
    if not isinstance(out, str | os.PathLike):
        raise InputError(f"Results are saved to a folder's path, not {out!r:.80}.")
    if settings is not None and not (isinstance(settings, Mapping) and all(isinstance(key, str) for key in settings)):
        raise InputError(f"settings maps names to values, like {{'version': 1}}, not {settings!r:.80}.")
    workers = None if workers is None else positive("workers", workers)
    (given, home), folder = read_experiment(experiment), Path(out)
    with spending_cap(max_cost_usd) as cap:
        plan = Plan(
            cells=cells_of(given, home, settings),
            tasks=task_numbers(given.tasks),
            repeats=given.repeats,
            concurrency=concurrency,
            timeout_s=timeout_s,
            cap=cap,
        )
        manifest = make_manifest(Worker(plan)) | ({"question": given.question} if given.question else {})
        if not is_complete(folder, manifest):
            with BACKENDS[backend](workers) as slots, open_journal(folder, manifest) as journal:
                done = journal.scored(len(plan))
                # A shopper who has no score at one visit is played again from the first.
                for rows in map(plan.rows, plan.jobs() if done.any() else ()):
                    done[rows] = done[rows].all()
                with closing(dispatch(plan, (job for job in plan.jobs() if not done[job.place]), slots)) as batches:
                    for played in tracked(batches, len(plan), int(done.sum()), bar=progress):
                        journal.add(played)
                journal.publish()
    return Results.load(folder)
