"""What agents have already done in tasks that have no saved score yet.

A worker logs each action before the agent hears the reply. If the task is started again, those actions are played
again whatever the agent now says. So an agent that ends its worker, or the run, gets no second try.
"""

import json
import shutil
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

Write = Callable[[bytes], object]


@dataclass
class Attempt:
    """The earlier tries at one task by one agent."""

    starts: int = 0
    actions: dict[tuple[int, int], str] = field(default_factory=dict)  # By visit and step.
    crashes: dict[int, tuple[str, str]] = field(default_factory=dict)  # The reason and the error, by visit.
    is_under_way: bool = False  # Whether the latest try had started, and not ended, when its log was read.
    heard_at: float = 0.0  # When that try last wrote to the log.


class Log(Protocol):
    """Where a worker writes its lines. It is sent to the worker, and what it is given outlives that process."""

    def opened(self) -> AbstractContextManager[Write]: ...


@dataclass(frozen=True)
class FileLog:
    path: Path

    @contextmanager
    def opened(self) -> Iterator[Write]:
        with self.path.open("ab", buffering=0) as file:
            yield file.write


def log_line(place: int, event: str, *details: Any) -> bytes:
    """A line of a log, for the job at this place. The events are `start`, `action`, `crash` and `end`."""
    return f"{json.dumps([place, time.time(), event, *details])}\n".encode()


class Attempts:
    """A folder of logs, one for each list of jobs that a worker was given."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.by_place: defaultdict[int, Attempt] = defaultdict(Attempt)
        folder.mkdir(exist_ok=True)
        for path in folder.glob("*.jsonl"):
            self.read(FileLog(path))

    def new_log(self) -> FileLog:
        return FileLog(self._folder / f"{uuid.uuid4().hex}.jsonl")

    def read(self, log: FileLog) -> None:
        for line in log.path.read_bytes().splitlines() if log.path.exists() else ():
            with suppress(ValueError, TypeError):  # A kill may have cut the last line short.
                place, heard_at, event, *details = json.loads(line)
                attempt = self.by_place[place]
                attempt.is_under_way, attempt.heard_at = event != "end", heard_at
                if event == "start":
                    attempt.starts = max(attempt.starts, *details)
                elif event == "action":
                    visit, step, action = details
                    attempt.actions[visit, step] = action
                elif event == "crash":
                    visit, reason, error = details
                    attempt.crashes[visit] = reason, error

    def delete(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
