"""`shopsim.bench`: playing the suite into a folder, from wherever an earlier try stopped."""

import json
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from shopsim._belief.divisions import DIVISIONS, REFERENCE
from shopsim._bench.profile import plot_profile
from shopsim._bench.scores import PROFILE, SCORES, beside_baselines, record_of, scores_of
from shopsim._bench.suite import SUITE, TRACKS, WORDS, Track, check_secret
from shopsim._results.folders import replacing, require_no_results, writing_to
from shopsim._results.results import Results
from shopsim._runner.manifest import make_manifest
from shopsim._runner.plan import TIMEOUT_S, Cell, Plan, positive, spending_cap
from shopsim._runner.references import is_reference
from shopsim._runner.registry import AgentLike, label_agents
from shopsim._runner.run import choose_backend, play_into
from shopsim._runner.worker import Worker
from shopsim._types.errors import InputError, unknown
from shopsim._visit.agent import Agent
from shopsim._world.world import load_world


def bench(
    agents: Mapping[str, AgentLike] | Iterable[AgentLike] | AgentLike,
    out: str | os.PathLike[str],
    *,
    quick: bool = False,
    secret: str | None = None,
    backend: str = "local",
    workers: int | None = None,
    concurrency: int = 1,
    timeout_s: float = TIMEOUT_S,
    max_cost_usd: float | None = None,
    progress: bool = True,
    **settings: Any,
) -> pd.DataFrame:
    """Play the standard suite, with a results folder in `out` for each track. The same call resumes it.

    It returns a row for each agent and track, and then those of the stored baselines. `quick` plays only the first few
    tasks. A `secret` phrase draws other tasks, which nobody can have looked up. No setting can be changed.
    """
    refuse_settings(settings)
    if not isinstance(quick, bool):
        raise InputError(f"quick must be True or False, not {quick!r:.80}.")
    check_secret(secret)
    on, labelled = choose_backend(backend, max_cost_usd), label_agents(agents)
    workers = None if workers is None else positive("workers", workers)
    with spending_cap(max_cost_usd) as cap, ExitStack() as stack:
        slots = cache(lambda: stack.enter_context(on(workers)))
        tracks: dict[str, Results] = {}
        for track in TRACKS:
            cell = Cell({}, labelled, track.config, load_world(track.config))
            tasks = track.task_numbers(quick, secret)
            plan = Plan(cells=[cell], tasks=tasks, repeats=1, concurrency=concurrency, timeout_s=timeout_s, cap=cap)
            plan, manifest = _divided(plan, track)
            if not tracks:  # Only now, so that a bad agent leaves no folder.
                require_no_results(folder := stack.enter_context(writing_to(out)))
                _require_room(folder)
            if progress:
                print(f"{track.name}: {track.question}", file=sys.stderr)
            tracks[track.name] = play_into(folder / track.name, plan, manifest, slots, progress=progress)
        scores = scores_of(tracks)
        table = beside_baselines(scores, quick=quick)
        _save(folder, record_of(scores, quick=quick, is_secret=secret is not None), table)
    return table


def refuse_settings(names: Iterable[str]) -> None:
    for name in names:
        raise InputError(f"The suite's tasks and settings are locked, so {name} cannot be set. For that, use compare.")


def _require_room(folder: Path) -> None:
    for name in (SCORES, PROFILE):
        if os.path.lexists(folder / name) and not (folder / TRACKS[0].name).is_dir():
            raise InputError(f"{folder / name} would be overwritten. Choose a new folder.")


def _divided(plan: Plan, track: Track) -> tuple[Plan, dict[str, Any]]:
    """The plan with each agent held to its division, and its manifest."""
    here = Worker(plan)
    manifest: dict[str, Any] = make_manifest(here) | {"question": track.question}
    if (manifest["fingerprint"], manifest["words"]) != (track.fingerprint, WORDS):
        raise InputError(f"The built-in catalog, personas or rules are not those of {SUITE}. Install shopsim again.")
    divisions = {label: _division_of(here.agent(0, label), label) for label in manifest["agents"]}
    for label, division in divisions.items():
        manifest["agents"][label]["division"] = division
    return replace(plan, divisions=divisions), manifest


def _division_of(agent: Agent, label: str) -> str:
    if is_reference(agent):
        return REFERENCE
    if type(division := agent.division) is not str or division not in DIVISIONS:
        raise InputError(f"{label}: {unknown('division', division, DIVISIONS)}")
    return division


def _save(folder: Path, record: dict[str, Any], table: pd.DataFrame) -> None:
    try:
        with replacing(folder / SCORES) as file:
            file.write(f"{json.dumps(record, indent=2)}\n".encode())
        with warnings.catch_warnings(), replacing(folder / PROFILE) as file:
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
            plot_profile(table, title_of(record)).savefig(file, format="png", dpi=200)
    except OSError as error:
        raise InputError(f"Cannot save to {folder}: {error.strerror}. Mend that, and give the same command.") from None


def title_of(record: Mapping[str, Any]) -> str:
    return f"{SUITE}, {'quick' if record['quick'] else 'full'}" + ", on secret tasks" * bool(record["secret"])
