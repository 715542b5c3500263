"""Playing a row of tasks with one agent in a fresh process, which no earlier shopper has left a trace in."""

import faulthandler
import os
import pickle
import random
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO, TypeVar

import cloudpickle
import numpy as np
from loky.backend.process import LokyProcess as Process

from shopsim._belief.belief import Belief, cue_weights
from shopsim._belief.encoding import encode
from shopsim._language.shopper_registry import make_shopper
from shopsim._llm.failures import redact
from shopsim._runner.play import agents_rng
from shopsim._runner.references import Reference
from shopsim._runner.registry import AgentLike, build_agent, describe
from shopsim._types.actions import Explain
from shopsim._types.config import Config
from shopsim._types.errors import InputError, ShopperError
from shopsim._visit.agent import Agent
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.visit import Context, Visit

BUILDING_ALLOWANCE = 10  # Times the timeout, since loading a model takes longer than using it.
FRAMES_SHOWN = 3
T = TypeVar("T")


@dataclass
class TaskLog:
    """One task as the agent played it."""

    task: int
    steps: list[tuple[str, str, str]] = field(default_factory=list)  # Which step, what it saw, and what it did.
    reasons: list[str] = field(default_factory=list)  # Why each visit ended, of those that did.
    invalid: str | None = None
    crash: str | None = None
    hang: str | None = None
    generators: list[str] = field(default_factory=list)  # The global ones that were drawn from.


def run_isolated(agent: AgentLike, config: Config, tasks: Sequence[int], timeout_s: float, seed: int) -> list[TaskLog]:
    """The takes, up to one that hangs or ends the process. `seed` is for the global generators."""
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
    """Where the watchdog found the agent, or None if it never fired. It lists the main thread last."""
    if not dump:
        return None
    frames = dump.rpartition("Thread 0x")[2].splitlines()[1 : 1 + FRAMES_SHOWN]
    ours = next((depth for depth, frame in enumerate(frames) if __file__ in frame), len(frames))
    return "".join(f"\n{frame}" for frame in reversed(frames[:ours]))


def _run(
    packed: bytes, config: Config, tasks: Sequence[int], timeout_s: float, seed: int, log_path: Path, stack: Path
) -> None:
    with log_path.open("wb", buffering=0) as entries, stack.open("w") as dump:
        try:
            context = Context.of(config, make_shopper(config.shopper))
            _compile(context)
            random.seed(seed)
            np.random.seed(seed)
            agent = _Watchdog(timeout_s * BUILDING_ALLOWANCE, dump).call(_build, packed)
            pickle.dump("built", entries)
            for task in tasks:
                pickle.dump(_play(agent, Visit(context, task), _Watchdog(timeout_s, dump)), entries)
        except InputError as error:
            pickle.dump(InputError(str(error)), entries)
        except ShopperError as error:
            pickle.dump(ShopperError(str(error)), entries)
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)  # An ordinary exit would wait for any thread that the agent left running.


def _compile(context: Context) -> None:
    """Runs the compiled rules that an agent can call, so that compiling them is never taken for a hang."""
    view = Visit(context, 0).view()
    Belief(view, history_weights=cue_weights(view)).outcomes(Explain())
    encode(view)


@dataclass(frozen=True)
class _Watchdog:
    """Ends the process when a call overruns. It needs no GIL, so it also stops a call that is stuck in C."""

    timeout_s: float
    dump: TextIO

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        faulthandler.dump_traceback_later(self.timeout_s, exit=True, file=self.dump)
        try:
            return function(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()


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


def _converse(agent: Agent, visit: Visit, watchdog: _Watchdog, log: TaskLog) -> None:
    while not visit.over:
        view = visit.view()
        visit.step(watchdog.call(agent.act, view))
        turn = visit.turns[-1]
        step = f"step {len(visit.turns)}" + f" of visit {view.visit + 1}" * (view.rules.visits > 1)
        log.steps.append((step, view.text, "an invalid action" if turn.error else str(turn.action)))
        if turn.error and not log.invalid:
            log.invalid = _at(visit) + turn.error
    log.reasons.append(visit.outcome()["reason"])
    watchdog.call(agent.end_visit, visit.view())


def _play(agent: Agent, visit: Visit, watchdog: _Watchdog) -> TaskLog:
    log, before = TaskLog(visit.task), _global_generators()
    try:
        # The generator of the first repeat in `compare`, so that `demo` shows the same conversation.
        rng = agents_rng(visit, 0)
        agent.rng = rng
        watchdog.call(agent.reset, rng)
        _converse(agent, visit, watchdog, log)
        while not visit.is_last:
            visit = next_visit(visit)
            _converse(agent, visit, watchdog, log)
    except ShopperError:  # A failure of the shopper or of a provider is not the agent's.
        raise
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        lines = [f"{type(error).__name__}: {error}\n", *traceback.format_list(frames)]
        log.crash = _at(visit) + redact("".join(lines).rstrip())
    log.generators = [name for name, state in _global_generators().items() if state != before[name]]
    return log
