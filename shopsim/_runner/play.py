"""Playing one task with one agent, and accounting for whatever goes wrong."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np

from shopsim._catalog.keyed_random import stable_hash
from shopsim._language.shopper_retry import retry_shopper
from shopsim._llm.failures import ContextOverflowError, ProviderError, SpendingCapReached, ThinkingLimitError, redact
from shopsim._llm.meter import Cap, Meter, metered
from shopsim._results.replay import unplayed_visits
from shopsim._results.status import AGENT_ERROR, OK, SCORED, SIMULATOR_ERROR, UNFINISHED
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.references import Reference
from shopsim._runner.rows import Key, Row, abandoned, episode_row, no_score
from shopsim._runner.watchdog import timed
from shopsim._types.errors import ShopperError
from shopsim._visit.agent import Agent
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth
from shopsim._visit.view import View
from shopsim._visit.visit import Context, Visit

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

    def __init__(self, error: BaseException) -> None:
        self.error, self.reason, self.trace = error, AGENT_ERROR, "".join(traceback.format_exception(error))
        if isinstance(error, ContextOverflowError):
            self.reason, self.trace = "context_overflow", f"Its prompt no longer fits its model. {error}"
        elif isinstance(error, ThinkingLimitError):
            self.reason, self.trace = "thinking_limit", str(error)


def _guarded(meter: Meter, call: Callable[..., T], *arguments: Any) -> T:
    """Call the agent, metered and timed. Whatever it raises is its own crash, except a failure of its provider."""
    try:
        with timed(), metered(meter):
            return call(*arguments)
    except ProviderError:
        raise
    except (Exception, SystemExit) as error:
        inside_agent = error.__traceback__.tb_next if error.__traceback__ else None
        raise AgentCrashError(error.with_traceback(inside_agent)) from None


def agents_rng(visit: Visit, repeat: int) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(stable_hash("agent", visit.context.config.split, visit.task, repeat)))


def converse(agent: Agent, session: AgentSession, repeat: int, meter: Meter) -> Row:
    """Let the agent act until the session's current visit ends, and return its outcome. This is the one play loop."""
    visit, over = session.visit, False
    if not visit.past:
        agent.rng = agents_rng(visit, repeat)
        _guarded(meter, agent.reset, agent.rng)
    while not over:
        over = retry_shopper(session.step, _guarded(meter, agent.act, session.view()))
    _guarded(meter, agent.end_visit, session.view())
    return visit.outcome() if visit.over else abandoned(visit, "truncated") | {"left": True}


def play(
    agent: Agent,
    session: AgentSession,
    task: int,
    repeat: int = 0,
    cap: Cap | None = None,
    metrics: Metrics | None = None,
) -> list[Episode]:
    """Play a task, and return an episode for each visit. Once a visit has no score, the later ones are not played."""
    session = AgentSession(session.context) if isinstance(agent, Reference) else session
    episodes, status = [], OK
    for number in range(session.context.config.visits):
        key = {"task": task, "repeat": repeat, "visit": number}
        if status in SCORED:
            episodes.append(_play_visit(agent, session, key, cap, metrics))
            status = episodes[-1].row["status"]
        else:
            row = episode_row(session.context, key, status, no_score(status), None, Meter(), Meter())
            episodes.append(Episode(row, [], "", None, None))
    return episodes


def _play_visit(agent: Agent, session: AgentSession, key: Key, cap: Cap | None, metrics: Metrics | None) -> Episode:
    """Play one visit. An agent's crash scores as no purchase, and a shopper's or provider's failure has no score."""
    visit, status, error, text = None, OK, None, None
    agents, shoppers = Meter(cap), Meter(cap)
    outcome = no_score(UNFINISHED)
    try:
        with metered(shoppers):
            visit = session.open_visit(key["task"], key["visit"])
            if isinstance(agent, Reference):
                outcome, text = agent.play(visit)
            else:
                outcome = converse(agent, session, key["repeat"], agents)
    except AgentCrashError as crash:
        assert visit is not None
        status, error, outcome = AGENT_ERROR, redact(crash.trace), abandoned(visit, crash.reason)
    except ShopperError as failure:
        outcome["reason"] = status = SIMULATOR_ERROR
        error = str(failure) if isinstance(failure, ProviderError) else redact(traceback.format_exc())
    except SpendingCapReached:
        status = UNFINISHED
    row = episode_row(session.context, key, status, outcome, visit, agents, shoppers)
    if visit is None:
        return Episode(row, [], "", error, None)
    if status in SCORED and not isinstance(agent, Reference):
        row |= session.columns()
        failure_to_measure = _measure(row, metrics, visit) if metrics else None
        error = error or failure_to_measure
    first_invalid = next((turn.error for turn in visit.turns if turn.error), None)
    return Episode(row, session.actions, text or transcript(visit), error, first_invalid)


def lost(context: Context, task: int, repeat: int, reason: str, error: str) -> list[Episode]:
    """Make the episodes of a task on which the agent hung or ended its worker.

    What it did is unknown, so each visit scores as no purchase, at the cost of its opening request alone.
    """
    episodes = []
    for number, visit in enumerate(unplayed_visits(context, task)):
        key = {"task": task, "repeat": repeat, "visit": number}
        row = episode_row(context, key, AGENT_ERROR, abandoned(visit, reason), visit, Meter(), Meter())
        episodes.append(Episode(row, [], "", error, None))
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
