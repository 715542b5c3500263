"""Telling the user how a run is going, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn, track

from shopsim._results.status import AGENT_ERROR, OK, UNFINISHED
from shopsim._runner.play import Episode
from shopsim._runner.worker import Played

T = TypeVar("T")


def with_bar(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    """Pass the items on, with a progress bar if standard error is a terminal."""
    return track(items, label, total, console=Console(stderr=True), disable=not sys.stderr.isatty())


def tracked(batches: Iterable[list[Played]], total: int, done: int, *, bar: bool) -> Iterator[list[Played]]:
    """Pass the batches on, and print each agent's first failure of each kind. With `bar`, show progress too."""
    reported, unfinished = set(), 0
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True))
    with Progress(*columns, console=Console(stderr=True), disable=not bar, redirect_stdout=False) as progress:
        line = progress.add_task("", total=total, completed=done)
        for played in batches:
            yield played
            progress.advance(line, len(played))
            for job, episode in played:
                unfinished += episode.row["status"] == UNFINISHED
                for kind, message in _troubles(job.agent, episode):
                    if (job.agent, kind) not in reported:
                        reported.add((job.agent, kind))
                        print(message, file=sys.stderr)
    if unfinished:
        print(
            f"The spending cap left {unfinished} episodes unfinished. With a cache, a rerun resumes.", file=sys.stderr
        )


def _troubles(label: str, episode: Episode) -> Iterator[tuple[str, str]]:
    task, status, reason, error = episode.row["task"], episode.row["status"], episode.row["reason"], episode.error
    if episode.first_invalid:
        yield "invalid", f"{label}'s first invalid action: {episode.first_invalid}"
    if error and status == AGENT_ERROR:
        yield (
            reason,
            f"{label} crashed on task {task}. A visit cut short is no purchase. This is the first:\n{error}",
        )
    elif error and status == OK:
        yield status, f"On task {task} of {label}: {error}"
    elif error:
        yield status, f"The simulator or a provider failed on task {task} of {label}:\n{error}"
