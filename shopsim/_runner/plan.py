"""What a run will play: every agent of every cell on the same tasks."""

import tempfile
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from shopsim._llm.meter import Cap
from shopsim._runner.agent_session import Wrapper
from shopsim._runner.play import Metrics
from shopsim._runner.registry import AgentLike, require_version
from shopsim._runner.workers.attempts import Attempt
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._types.specs import source_of
from shopsim._world.world import World

TIMEOUT_S = 600.0  # Longer than a language model's tries and waits take by default.
MOST_EPISODES, _MOST_LISTED = 100_000_000, 10_000_000


class Cell(NamedTuple):
    """One point of a sweep, with its agents and settings. A run without a sweep has one cell."""

    values: Mapping[str, Any]  # The swept keys, each with its value here.
    agents: Mapping[str, AgentLike]  # Under their labels.
    config: Config
    world: World


class Job(NamedTuple):
    """One agent on one task, through all of its visits. It is the unit that is handed to a worker."""

    place: int  # Its first row in the results, which go by cell, agent, repeat, task and visit.
    cell: int  # An index into the plan's cells.
    agent: str  # The agent's label.
    task: int
    repeat: int
    earlier: Attempt | None = None  # If it has been started before.


@dataclass(frozen=True, kw_only=True)
class Plan:
    """All that a run will play, and the limits that it plays under. Each worker gets a copy."""

    cells: Sequence[Cell]
    tasks: Sequence[int]
    repeats: int
    concurrency: int = 1  # Jobs at once in each worker.
    timeout_s: float = TIMEOUT_S  # For one call to an agent.
    cap: Cap | None = None  # On what calls to language models may cost.
    wrapper: Wrapper | None = None
    metrics: Metrics = field(default_factory=dict)
    divisions: Mapping[str, str] = field(default_factory=dict)  # By label. Without one, an agent has the whole view.
    # Unique, so that no worker reuses an earlier run's agents.
    name: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __post_init__(self) -> None:
        positive("repeats", self.repeats)
        positive("concurrency", self.concurrency)
        if (episodes := self.__len__()) > MOST_EPISODES:
            raise InputError(f"That is {episodes:,} episodes, and the limit is {MOST_EPISODES:,}. Ask for fewer.")
        for cell in self.cells:
            for agent in cell.agents.values():
                require_version(agent, cell.config.version)
        if not isinstance(self.timeout_s, int | float) or not 0 < self.timeout_s <= 1e6:
            raise InputError(f"timeout_s must be a number above 0 and up to a million, not {self.timeout_s!r:.80}.")

    @property
    def job_count(self) -> int:
        return len(self.cells) * len(self.cells[0].agents) * self.repeats * len(self.tasks)

    def __len__(self) -> int:
        """Count the rows that the results will have, one for each visit of each job."""
        return sum(cell.config.visits for cell in self.cells) * self.job_count // len(self.cells)

    def rows(self, job: Job) -> slice:
        return slice(job.place, job.place + self.cells[job.cell].config.visits)

    def jobs(self) -> Iterator[Job]:
        """Yield every job, task by task, so that a run that stops early has whole tasks to compare."""
        players, start = [], 0
        for number, cell in enumerate(self.cells):
            for label in cell.agents:
                players.append((start, cell.config.visits, number, label))
                start += cell.config.visits * self.repeats * len(self.tasks)
        for repeat in range(self.repeats):
            for turn, task in enumerate(self.tasks):
                for start, visits, number, label in players:
                    yield Job(start + (repeat * len(self.tasks) + turn) * visits, number, label, task, repeat)

    def sources(self) -> dict[str, bytes]:
        """Return the contents of the files that agents and shoppers are named from, under their paths."""
        specs = [spec for cell in self.cells for spec in (cell.config.shopper, *cell.agents.values())]
        return {path: source for spec in specs for path, source in source_of(spec).items()}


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


def positive(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 1:
        raise InputError(f"{name} must be a whole number from 1, not {value!r:.80}.")
    return int(value)


def task_numbers(tasks: int | Iterable[int]) -> Sequence[int]:
    if not isinstance(tasks, Iterable) or isinstance(tasks, str):
        tasks = range(positive("tasks", tasks))
    if isinstance(tasks, range) and tasks[MOST_EPISODES:]:
        raise InputError(f"That is over {MOST_EPISODES:,} tasks, which is the limit. Ask for fewer.")
    if isinstance(tasks, range) and tasks and tasks == range(len(tasks)):
        return tasks
    listed = list(islice(tasks, _MOST_LISTED + 1))
    if len(listed) > _MOST_LISTED:
        raise InputError(f"tasks lists over {_MOST_LISTED:,} numbers, which is the limit. Give a count, or list fewer.")
    whole = all(isinstance(task, int | np.integer) and not isinstance(task, bool) for task in listed)
    if not listed or not whole or not 0 <= min(listed) <= max(listed) < 2**63:
        raise InputError("tasks must be a count, or a list of whole numbers from 0.")
    if len(set(listed)) < len(listed):
        raise InputError("tasks lists a number twice. To play a task again, use repeats.")
    return [int(task) for task in listed]
