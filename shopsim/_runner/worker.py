"""Playing jobs in one process. An episode depends on its task alone, so where it is played changes nothing."""

import math
import pickle
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import repeat
from typing import Any

from shopsim._belief.divisions import InDivision
from shopsim._language.shopper_registry import make_shopper
from shopsim._llm.meter import Meter, metered
from shopsim._results.summary import LISTS, STARTS
from shopsim._results.transcripts import Transcript
from shopsim._runner.agent_session import AgentSession, WrappedSession
from shopsim._runner.plan import Job, Plan
from shopsim._runner.play import Episode, play
from shopsim._runner.registry import build_agent
from shopsim._runner.workers.attempts import Attempt, Log, Write, log_line
from shopsim._runner.workers.watchdog import watched
from shopsim._types import specs
from shopsim._types.dialogue import Shopper
from shopsim._visit.agent import Agent
from shopsim._visit.visit import Context

Played = tuple[Job, Episode]


def placed(job: Job, visits: list[Episode], starts: int) -> list[Played]:
    """Pair each visit's episode with a copy of the job whose `place` is that visit's row."""
    for episode in visits:
        episode.row[STARTS] = starts
    return [(job._replace(place=job.place + number, earlier=None), episode) for number, episode in enumerate(visits)]


class Worker(threading.local):
    """Plays a plan's jobs. Each thread builds each agent once, so a heavy model loads once and no state is shared."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._agents: dict[tuple[str, object], Agent] = {}
        self._shoppers: dict[str, Shopper] = {}
        self._sessions: dict[int, AgentSession] = {}

    def agent(self, cell: int, label: str) -> Agent:
        given = self.plan.cells[cell].agents[label]
        key = label, given if isinstance(given, str) else id(given)
        if key not in self._agents:
            with metered(Meter(self.plan.cap)):
                self._agents[key] = build_agent(given)
        return self._agents[key]

    def session(self, cell: int) -> AgentSession:
        if cell not in self._sessions:
            _, _, config, world = self.plan.cells[cell]
            if config.shopper not in self._shoppers:
                with metered(Meter(self.plan.cap)):
                    self._shoppers[config.shopper] = make_shopper(config.shopper)
            context = Context.of(config, self._shoppers[config.shopper], world)
            wrapper = self.plan.wrapper
            self._sessions[cell] = WrappedSession(context, wrapper) if wrapper else AgentSession(context)
        return self._sessions[cell]

    def build_all(self) -> None:
        for number, cell in enumerate(self.plan.cells):
            self.session(number)
            for label in cell.agents:
                self.agent(number, label)

    def play(self, job: Job, write: Write | None = None) -> list[Played]:
        """Play a job, and `write` a log of it."""
        session, agent = self.session(job.cell), self.agent(job.cell, job.agent)
        if (division := self.plan.divisions.get(job.agent)) in ("text", "raw"):
            agent = InDivision(agent, division)
        session.earlier = job.earlier or Attempt()
        session.record = lambda *event: write and write(log_line(job.place, *event))
        session.record("start", starts := session.earlier.starts + 1)
        episodes = play(agent, session, job.task, job.repeat, self.plan.cap, self.plan.metrics)
        session.record("end")
        return placed(job, episodes, starts)


def work(
    worker: Worker, jobs: Iterable[Job], threads: ThreadPoolExecutor | None = None, write: Write | None = None
) -> Iterator[list[Played]]:
    if worker.plan.concurrency == 1:
        yield from map(worker.play, jobs, repeat(write))
        return
    pool = threads or ThreadPoolExecutor(worker.plan.concurrency)
    try:
        yield from pool.map(worker.play, jobs, repeat(write))
    finally:
        if threads is None:
            pool.shutdown(cancel_futures=True)


@lru_cache(maxsize=1)
def _unpack(parcel: bytes) -> tuple[Worker, ThreadPoolExecutor]:
    plan, sources = pickle.loads(parcel)
    specs.SHIPPED.clear()
    specs.SHIPPED.update(sources)
    return Worker(plan), ThreadPoolExecutor(plan.concurrency)


def work_remotely(parcel: bytes, jobs: list[Job], log: Log) -> list[Played]:
    """Play jobs in a worker process, under the watchdog. With no jobs, only build the agents.

    `parcel` is the pickled plan with its source files.
    """
    worker, threads = _unpack(parcel)
    if not jobs:
        worker.build_all()
    with watched(worker.plan.timeout_s), log.opened() as write:
        return [each for played in work(worker, jobs, threads, write) for each in played]


def records(job: Job, episode: Episode, manifest: dict[str, Any]) -> tuple[dict[str, Any], Transcript]:
    """Return an episode's row and its transcript, as the results store them."""
    swept = {"cell": job.cell, **manifest["cells"][job.cell]["values"]} if "cells" in manifest else {}
    metrics = {name: episode.row.get(name, math.nan) for name in manifest.get("metrics", ())}
    standard = {name: value for name, value in episode.row.items() if name not in metrics and name not in LISTS}
    row = {"agent": job.agent, **standard, **metrics, **swept}
    key = {name: row[name] for name in ("agent", "task", "repeat", "visit", "cell") if name in row}
    lists = {name: episode.row[name] for name in LISTS if episode.row.get(name)}
    return row, {**key, "actions": episode.actions, "text": episode.text, "error": episode.error, **lists}
