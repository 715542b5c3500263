"""Spreading episodes over worker processes. Each episode depends on its task alone, so the split changes nothing."""

import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shopsim._evaluation.episode import Episode, play
from shopsim._evaluation.registry import AgentLike, build_agent
from shopsim._language.registry import make_shopper
from shopsim._types.config import Config
from shopsim._visit.agent import Agent
from shopsim._visit.visit import Stage
from shopsim._visit.world import World

CHUNK = 50


class Job(NamedTuple):
    run: str
    label: str
    agent: AgentLike
    config: Config
    world: World
    tasks: Sequence[int]
    repeat: int


class Worker:
    """Builds each agent once for a run, so that a heavy model loads once."""

    def __init__(self) -> None:
        self._run = ""
        self._agents: dict[str, Agent] = {}

    def agent(self, job: Job) -> Agent:
        if job.run != self._run:
            self._run, self._agents = job.run, {}
            self._stage = Stage.of(job.config, make_shopper(job.config.shopper), job.world)
        if job.label not in self._agents:
            self._agents[job.label] = build_agent(job.agent)
        return self._agents[job.label]

    def work(self, job: Job) -> list[Episode]:
        agent = self.agent(job)
        return [play(agent, self._stage, task, job.repeat) for task in job.tasks]


_WORKER = Worker()


def _work_remotely(job: Job) -> list[Episode]:
    return _WORKER.work(job)


def plan(
    agents: Mapping[str, AgentLike], config: Config, world: World, tasks: Sequence[int], repeats: int
) -> list[Job]:
    run = uuid.uuid4().hex
    return [
        Job(run, label, agent, config, world, tasks[start : start + CHUNK], repeat)
        for label, agent in agents.items()
        for repeat in range(repeats)
        for start in range(0, len(tasks), CHUNK)
    ]


def run(jobs: Sequence[Job], workers: int, on_built: Callable[[str, Agent], None]) -> Iterator[list[Episode]]:
    """Each job's episodes, in order. Every agent is built here first, so that a bad one fails before any work."""
    here = Worker()
    for job in {job.label: job for job in jobs}.values():
        on_built(job.label, here.agent(job))
    return map(here.work, jobs) if workers == 1 else _run_in_processes(jobs, workers)


def _run_in_processes(jobs: Sequence[Job], workers: int) -> Iterator[list[Episode]]:
    from loky import get_reusable_executor

    executor = get_reusable_executor(max_workers=workers)
    try:
        yield from executor.map(_work_remotely, jobs)
    except BaseException:
        executor.shutdown(wait=False, kill_workers=True)
        raise
