"""Running an experiment into a folder, from wherever an earlier try stopped."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from typing import Any

from shopsim._results.folders import writing_to
from shopsim._results.results import Results
from shopsim._runner.experiment import cells_of, read_experiment
from shopsim._runner.journal import open_journal
from shopsim._runner.manifest import make_manifest
from shopsim._runner.plan import TIMEOUT_S, Plan, positive, spending_cap, task_numbers
from shopsim._runner.progress import tracked
from shopsim._runner.run_identity import is_complete
from shopsim._runner.worker import Worker
from shopsim._runner.workers.backends import Slot, local
from shopsim._runner.workers.dispatch import dispatch
from shopsim._runner.workers.ray_backend import on_ray
from shopsim._types.errors import InputError, unknown

Backend = Callable[[int | None], AbstractContextManager[list[Any]]]  # It takes a number of workers, and gives slots.
BACKENDS: dict[str, Backend] = {"local": local, "ray": on_ray}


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
    on = choose_backend(backend, max_cost_usd)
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
        with ExitStack() as stack:
            return play_into(folder, plan, manifest, lambda: stack.enter_context(on(workers)), progress=progress)


def choose_backend(name: str, max_cost_usd: float | None) -> Backend:
    if not isinstance(name, str) or name not in BACKENDS:
        raise InputError(unknown("backend", name, BACKENDS))
    if name == "ray" and max_cost_usd is not None:
        raise InputError("max_cost_usd is kept in a file on one machine, so it needs the local back end.")
    return BACKENDS[name]


def play_into(
    folder: Path, plan: Plan, manifest: dict[str, Any], slots: Callable[[], Sequence[Slot]], *, progress: bool
) -> Results:
    """Play whatever the folder lacks of a plan, and return its results. `slots` is called only if it lacks any."""
    if is_complete(folder, manifest):  # Without the lock, so that a finished folder may be read-only.
        return Results.load(folder)
    with writing_to(folder):
        if not is_complete(folder, manifest):
            workers = slots()
            with open_journal(folder, manifest, len(plan)) as journal:
                done = journal.scored()
                # A shopper who has no score at one visit is played again from the first.
                for rows in map(plan.rows, plan.jobs() if done.any() else ()):
                    done[rows] = done[rows].all()
                jobs = (job for job in plan.jobs() if not done[job.place])
                with closing(dispatch(plan, jobs, workers, journal.attempts)) as batches:
                    for played in tracked(batches, len(plan), int(done.sum()), bar=progress):
                        journal.add(played)
                journal.publish()
        return Results.load(folder)
