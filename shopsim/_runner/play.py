"""Playing one task with one agent, and accounting for whatever goes wrong."""

import dataclasses
import os
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from operator import methodcaller
from typing import Any, NamedTuple, TypeVar

import numpy as np

from shopsim._catalog.keyed_random import stable_hash
from shopsim._language.shopper import RulesShopper
from shopsim._language.shopper_retry import retry_shopper
from shopsim._llm.failures import ContextOverflowError, ProviderError, SpendingCapReached, ThinkingLimitError, redact
from shopsim._llm.meter import Cap, Meter, metered
from shopsim._results.replay import unplayed_visits
from shopsim._results.status import AGENT_ERROR, OK, SCORED, SIMULATOR_ERROR, UNFINISHED
from shopsim._results.summary import DROPPED
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.references import is_reference
from shopsim._runner.rows import Key, Row, abandoned, episode_row, if_counted, no_score
from shopsim._runner.workers.watchdog import timed
from shopsim._types.errors import ShopperError
from shopsim._visit.agent import Agent
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth
from shopsim._visit.view import View
from shopsim._visit.visit import Visit

T = TypeVar("T")
Metrics = Mapping[str, Callable[[View, dict[str, Any]], float]]


class Episode(NamedTuple):
    """What one visit adds to the results."""

    row: Row  # For the table of episodes: the key, the status, the outcome and what was used.
    actions: list[str]  # Sent to the text environment on the same task, they replay the episode.
    text: str  # The transcript, for people to read.
    error: str | None  # Why the agent, the shopper or a user's metric failed.
    first_invalid: str | None  # What was wrong with the first invalid action.


class AgentCrashError(Exception):
    """A call to the agent raised `error`. `reason` goes in the episode's row, and `trace` in its transcript."""

    def __init__(self, error: BaseException, reason: str, trace: str) -> None:
        self.error, self.reason, self.trace = error, reason, trace


def _guarded(meter: Meter, call: Callable[..., T], *arguments: Any) -> T:
    """Call the agent, metered and timed. Whatever comes out is its own crash, unless it arose outside the agent."""
    process = os.getpid()
    try:
        with timed(), metered(meter):
            return call(*arguments)
    except BaseException as error:
        if _arose_outside(error, meter):
            raise
        error.__traceback__ = error.__traceback__.tb_next if error.__traceback__ else None
        reason, trace = AGENT_ERROR, "".join(traceback.format_exception(error))
        if type(error) is ContextOverflowError:
            reason, trace = "context_overflow", f"Its prompt no longer fits its model. {error}"
        elif type(error) is ThinkingLimitError:
            reason, trace = "thinking_limit", str(error)
        elif type(error) is ProviderError:
            trace = f"Its call to a model failed. {error}"
        raise AgentCrashError(error, reason, redact(trace)) from None
    finally:
        if os.getpid() != process:  # The agent forked. Its child could go on to question a copy of the shopper.
            os._exit(1)


def _arose_outside(error: BaseException, meter: Meter) -> bool:
    """Whether it is a provider's outage, the spending cap or Ctrl-C. An agent can raise any type of error."""
    if type(error) is SpendingCapReached:
        return bool(meter.cap and meter.cap.is_reached())
    if type(error) is KeyboardInterrupt:  # Workers ignore Ctrl-C, and only the main thread hears it.
        return (
            threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGINT) != signal.SIG_IGN
        )
    return any(error is outage for outage in meter.outages)


def agents_rng(visit: Visit, repeat: int) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(stable_hash("agent", visit.context.config.split, visit.task, repeat)))


def converse(agent: Agent, session: AgentSession, repeat: int, meter: Meter) -> None:
    """Let the agent act until the session's current visit ends. This is the one play loop."""
    visit, over = session.visit, False
    if not visit.past:
        _guarded(meter, _meet, agent, agents_rng(visit, repeat))
    while not over:
        action = _guarded(meter, methodcaller("act", session.view()), agent)
        if session.earlier_action is None and (crash := session.earlier.crashes.get(len(visit.past))):
            raise AgentCrashError(RuntimeError("It crashed here at an earlier try."), *crash)
        over = retry_shopper(session.step, action)
    _guarded(meter, methodcaller("end_visit", session.view()), agent)


def _meet(agent: Agent, rng: np.random.Generator) -> None:
    agent.rng = rng
    agent.reset(rng)


def play(
    agent: Agent,
    session: AgentSession,
    task: int,
    repeat: int = 0,
    cap: Cap | None = None,
    metrics: Metrics | None = None,
) -> list[Episode]:
    """Play a task, and return an episode for each visit. Once a visit has no score, the later ones are not played."""
    session = AgentSession(session.context) if is_reference(agent) else session
    context, episodes, status = session.context, [], OK
    for number in range(context.config.visits):
        key = {"task": task, "repeat": repeat, "visit": number}
        if status in SCORED:
            episodes.append(_play_visit(agent, session, key, cap, metrics))
            status = episodes[-1].row["status"]
        else:
            row = episode_row(context, key, status, no_score(status), None, Meter(), Meter())
            episodes.append(Episode(row, [], "", None, None))
    if status not in SCORED:
        free = dataclasses.replace(context, shopper=RulesShopper())  # The run's own may be what failed.
        for episode, start in zip(episodes, unplayed_visits(free, task), strict=True):
            if episode.row["status"] not in SCORED and DROPPED[0] not in episode.row:
                episode.row.update(if_counted(start))
    return episodes


def _play_visit(agent: Agent, session: AgentSession, key: Key, cap: Cap | None, metrics: Metrics | None) -> Episode:
    """Play one visit. Once it has ended, its outcome stands whatever fails.

    Before that, an agent's crash scores as no purchase, and a shopper's or provider's failure has no score.
    """
    visit, status, reason, error, of_reference = None, OK, "truncated", None, None
    agents, shoppers = Meter(cap), Meter(cap)
    try:
        with metered(shoppers):
            visit = session.open_visit(key["task"], key["visit"])
            try:
                if is_reference(agent):
                    of_reference = agent.play(visit)
                else:
                    converse(agent, session, key["repeat"], agents)
            except AgentCrashError as crash:
                status, reason, error = AGENT_ERROR, crash.reason, crash.trace
                session.catch_up()
                session.record("crash", key["visit"], reason, error)
            except (ProviderError, SpendingCapReached):
                session.catch_up()  # An earlier try may have come further, or have ended the visit.
                if key["visit"] not in session.earlier.crashes:
                    raise
                status, (reason, error) = AGENT_ERROR, session.earlier.crashes[key["visit"]]
    except ShopperError as failure:
        status = SIMULATOR_ERROR
        error = str(failure) if isinstance(failure, ProviderError) else redact(traceback.format_exc())
    except SpendingCapReached:
        status = UNFINISHED
    if visit is None:
        row = episode_row(session.context, key, status, no_score(status), None, agents, shoppers)
        return Episode(row, [], "", error, None)
    if of_reference:
        outcome = of_reference[0]
    elif visit.over:
        status, outcome = status if status in SCORED else OK, visit.outcome()
    elif status in SCORED:
        outcome = abandoned(visit, reason) | {"left": status == OK}  # Only a wrapper ends one early with no fault.
    else:
        outcome = no_score(status) | if_counted(visit)
    row = episode_row(session.context, key, status, outcome, visit, agents, shoppers)
    if status in SCORED and not of_reference:
        row |= session.columns()
        failure_to_measure = _measure(row, metrics, visit) if metrics else None
        error = error or failure_to_measure
    first_invalid = next((turn.error for turn in visit.turns if turn.error), None)
    return Episode(row, session.actions, of_reference[1] if of_reference else transcript(visit), error, first_invalid)


def lost(session: AgentSession, task: int, repeat: int, reason: str, error: str) -> list[Episode]:
    """Make the episodes of a task on which the agent hung or ended its worker.

    What it did until then stands. A visit that had not ended scores as no purchase.
    """
    episodes = []
    for number in range(session.context.config.visits):
        visit, key = session.open_visit(task, number), {"task": task, "repeat": repeat, "visit": number}
        session.catch_up()
        outcome = visit.outcome() if visit.over else abandoned(visit, reason)
        row = episode_row(session.context, key, AGENT_ERROR, outcome, visit, Meter(), Meter())
        episodes.append(Episode(row, session.actions, transcript(visit) if session.actions else "", error, None))
    return episodes


def _measure(row: Row, metrics: Metrics, visit: Visit) -> str | None:
    """Add a user's own metrics to the row. One that fails is left out, and the failure is returned."""
    hidden, failures = truth(visit), []
    for name, metric in metrics.items():
        try:
            row[name] = float(metric(visit.view(), hidden))
        except Exception:
            failures.append(f"The metric {name} failed:\n{redact(traceback.format_exc())}")
    return "".join(failures) or None
