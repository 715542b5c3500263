"""Playing a list of tasks with one agent in a fresh process, where no earlier shopper has left a trace."""

import os
import pickle
import random
import sys
import tempfile
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

import cloudpickle
import numpy as np
from loky.backend.process import LokyProcess as Process

from shopsim._belief.belief import Belief, cue_weights
from shopsim._belief.encoding import encode
from shopsim._language.shopper_registry import make_shopper
from shopsim._llm.failures import redact
from shopsim._llm.meter import Meter
from shopsim._runner import play
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.references import Reference
from shopsim._runner.registry import AgentLike, build_agent, describe
from shopsim._runner.workers.watchdog import timed, watched
from shopsim._types.actions import Explain
from shopsim._types.config import Config
from shopsim._types.errors import InputError, ShopperError
from shopsim._visit.agent import Agent
from shopsim._visit.visit import Context, Visit

BUILDING_ALLOWANCE = 10  # Times the timeout, since loading a model takes longer than using it.
FRAMES_SHOWN = 3


@dataclass
class TaskLog:
    """What the agent did on one task, and what went wrong."""

    task: int
    steps: list[tuple[str, str, str]] = field(default_factory=list)  # Which step, what it saw, and what it did.
    reasons: list[str] = field(default_factory=list)  # Why each visit ended, of those that did.
    invalid: str | None = None  # What was wrong with its first invalid action.
    crash: str | None = None  # What it raised and where, or how it ended the process.
    hang: str | None = None  # Where it was stuck, if a call took too long.
    generators: list[str] = field(default_factory=list)  # The global random generators that it drew from.


def run_isolated(agent: AgentLike, config: Config, tasks: Sequence[int], timeout_s: float, seed: int) -> list[TaskLog]:
    """Return a log of each task, up to one that hangs or ends the process. `seed` is for the global generators."""
    name = describe(agent, short=True)
    try:
        packed = cloudpickle.dumps(agent)
    except Exception as error:
        raise InputError(f"Cannot send {name} to another process: {error}. Build that part in __init__.") from None
    with tempfile.TemporaryDirectory() as scratch:
        log_path, stack = Path(scratch, "log"), Path(scratch, "stack")
        log_path.touch()
        stack.touch()
        process = Process(target=_run, args=(packed, config, tasks, timeout_s, seed, log_path, stack))
        process.start()
        try:
            process.join()
        finally:
            process.terminate()
        entries, stuck = list(_read(log_path)), _innermost_frames(stack.read_text(errors="replace"))

    if entries and isinstance(entries[-1], Exception):
        raise entries[-1]
    died = f"The process ended with status {process.exitcode}."
    if not entries:
        cause = died if stuck is None else f"It took over {timeout_s * BUILDING_ALLOWANCE:g} s.{stuck}"
        raise InputError(f"Cannot build the agent {name}. {cause}")
    logs: list[TaskLog] = entries[1:]
    if len(logs) < len(tasks):
        hang = None if stuck is None else f"One call took over {timeout_s:g} s.{stuck}"
        logs.append(TaskLog(tasks[len(logs)], crash=None if hang else died, hang=hang))
    return logs


def _read(log_path: Path) -> Iterator[Any]:
    with log_path.open("rb") as file, suppress(EOFError):
        while True:
            yield pickle.load(file)


def _innermost_frames(dump: str) -> str | None:
    """Return where the watchdog found the agent, or None if it never fired. A dump lists the main thread last."""
    if not dump:
        return None
    frames = dump.rpartition("Thread 0x")[2].splitlines()[1 : 1 + FRAMES_SHOWN]
    inside_agent = list(takewhile(lambda frame: __file__ not in frame and play.__file__ not in frame, frames))
    return "".join(f"\n{frame}" for frame in reversed(inside_agent))


def _run(
    packed: bytes, config: Config, tasks: Sequence[int], timeout_s: float, seed: int, log_path: Path, stack: Path
) -> None:
    with log_path.open("wb", buffering=0) as entries, stack.open("w") as dump:
        try:
            context = Context.of(config, make_shopper(config.shopper))
            _compile(context)
            random.seed(seed)
            np.random.seed(seed)
            with watched(timeout_s * BUILDING_ALLOWANCE, dump), timed():
                agent = _build(packed)
            pickle.dump("built", entries)
            with watched(timeout_s, dump):
                for task in tasks:
                    pickle.dump(_log_task(agent, context, task), entries)
        except InputError as error:
            pickle.dump(InputError(str(error)), entries)
        except ShopperError as error:
            pickle.dump(ShopperError(str(error)), entries)
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)  # An ordinary exit would wait for any thread that the agent left running.


def _compile(context: Context) -> None:
    """Run the compiled rules that an agent can call, so that compiling them is never taken for a hang."""
    view = Visit(context, 0).view()
    Belief(view, history_weights=cue_weights(view)).outcomes(Explain())
    encode(view)


def _build(packed: bytes) -> Agent:
    try:
        given = pickle.loads(packed)
    except Exception as error:
        raise InputError(f"Cannot load the agent in another process: {error}. Name it as file.py:Class.") from None
    agent = build_agent(given)
    if isinstance(agent, Reference):
        raise InputError(f"{describe(given)} is a reference: it uses hidden state, so it has no actions to check.")
    return agent


def _global_generators() -> dict[str, bytes]:
    return {"random": pickle.dumps(random.getstate()), "np.random": pickle.dumps(np.random.get_state())}


def _at(visit: Visit) -> str:
    return f"At visit {len(visit.past) + 1}: " * (visit.context.config.visits > 1)


class _LoggingSession(AgentSession):
    """A session that writes each of the agent's steps to a `TaskLog`."""

    def __init__(self, context: Context, log: TaskLog) -> None:
        super().__init__(context)
        self.log = log

    def step(self, action: object) -> bool:
        view, over = self.view(), super().step(action)
        turn = self.visit.turns[-1]
        step = f"step {len(self.visit.turns)}" + f" of visit {view.visit + 1}" * (view.rules.visits > 1)
        self.log.steps.append((step, view.text, "an invalid action" if turn.error else str(turn.action)))
        if turn.error and not self.log.invalid:
            self.log.invalid = _at(self.visit) + turn.error
        if over:
            self.log.reasons.append(self.visit.outcome()["reason"])
        return over


def _log_task(agent: Agent, context: Context, task: int) -> TaskLog:
    """Play a task's visits, up to the agent's first crash. A failure of the shopper or of a provider is raised."""
    log, before = TaskLog(task), _global_generators()
    session = _LoggingSession(context, log)
    try:
        for number in range(context.config.visits):
            session.open_visit(task, number)
            play.converse(agent, session, 0, Meter())  # As repeat 0, so that `demo` shows the same conversation.
    except play.AgentCrashError as crash:
        lines = [f"{type(crash.error).__name__}: {crash.error}\n", *traceback.format_tb(crash.error.__traceback__)]
        log.crash = _at(session.visit) + redact("".join(lines).rstrip())
    log.generators = [name for name, state in _global_generators().items() if state != before[name]]
    return log
