"""Spreading episodes over processes and threads. An episode depends on its task alone, so results do not change."""

import threading
import uuid
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from shopsim._evaluation.episode import Episode, play
from shopsim._evaluation.registry import AgentLike, build_agent
from shopsim._language.llm.meter import Cap, Meter, metered
from shopsim._language.registry import make_shopper
from shopsim._types.config import Config
from shopsim._visit.agent import Agent
from shopsim._visit.visit import Stage
from shopsim._visit.world import World

CHUNK = 50
Job = tuple[str, int, int]  # An agent's label, a task and a repeat.


@dataclass(frozen=True)
class Run:
    agents: Mapping[str, AgentLike]
    config: Config
    world: World
    concurrency: int = 1
    cap: Cap | None = None
    name: str = field(default_factory=lambda: uuid.uuid4().hex)


class Worker(threading.local):
    """Builds each agent once for a run in each thread, so that a heavy model loads once and no state is shared."""

    def __init__(self) -> None:
        self._name = ""

    def agent(self, run: Run, label: str) -> Agent:
        with metered(Meter(run.cap)):
            if run.name != self._name:
                self._stage = Stage.of(run.config, make_shopper(run.config.shopper), run.world)
                self._agents: dict[str, Agent] = {}
                self._name = run.name
            if label not in self._agents:
                self._agents[label] = build_agent(run.agents[label])
        return self._agents[label]

    def play(self, run: Run, job: Job) -> Episode:
        label, task, repeat = job
        agent = self.agent(run, label)
        return play(agent, self._stage, task, repeat, run.cap)

    def work(self, run: Run, jobs: Sequence[Job]) -> Iterator[Episode]:
        if run.concurrency == 1:
            yield from map(partial(self.play, run), jobs)
            return
        pool = ThreadPoolExecutor(run.concurrency)
        try:
            yield from pool.map(partial(self.play, run), jobs)
        finally:
            pool.shutdown(cancel_futures=True)


_WORKER = Worker()


def _work_remotely(run: Run, jobs: Sequence[Job]) -> list[Episode]:
    return list(_WORKER.work(run, jobs))


def in_processes(run: Run, jobs: Sequence[Job], workers: int) -> Iterator[Episode]:
    from loky import get_reusable_executor

    size = min(CHUNK * run.concurrency, -(-len(jobs) // workers))
    chunks = [jobs[start : start + size] for start in range(0, len(jobs), size)]
    executor = get_reusable_executor(max_workers=workers)
    try:
        for episodes in executor.map(partial(_work_remotely, run), chunks):
            yield from episodes
    except BaseException:
        executor.shutdown(wait=False, kill_workers=True)
        raise
