"""Playing one task with one agent, and accounting for whatever goes wrong."""

import traceback
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from shopsim._evaluation.references import Reference
from shopsim._language.llm.errors import ContextOverflowError, ProviderError, SpendingCapReached, redact
from shopsim._language.llm.meter import Cap, Meter, metered
from shopsim._types.errors import ShopperError
from shopsim._visit.agent import Agent
from shopsim._visit.transcript import transcript
from shopsim._visit.visit import Stage, Visit
from shopsim._world.dice import stable_hash

OK, AGENT_ERROR, SIMULATOR_ERROR, UNFINISHED = "ok", "agent_error", "simulator_error", "unfinished"
SHOPPER_TRIES = 3
T = TypeVar("T")


class Episode(NamedTuple):
    row: dict[str, Any]
    actions: list[str]  # Sent to the text environment on the same task, they replay the episode.
    text: str
    error: str | None
    first_invalid: str | None


class _AgentCrashError(Exception):
    def __init__(self, trace: str, reason: str) -> None:
        self.trace, self.reason = trace, reason


def _guarded(meter: Meter, call: Callable[..., T], *arguments: Any) -> T:
    """A call into the agent. Its provider's failure is not its fault, and anything else is."""
    try:
        with metered(meter):
            return call(*arguments)
    except ProviderError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, ContextOverflowError):
            raise _AgentCrashError(f"Its prompt no longer fits its model. {error}", "context_overflow") from None
        inside_agent = error.__traceback__.tb_next if error.__traceback__ else None
        trace = "".join(traceback.format_exception(type(error), error, inside_agent))
        raise _AgentCrashError(trace, AGENT_ERROR) from None


def _retried(call: Callable[..., T], *arguments: Any) -> T:
    for _ in range(SHOPPER_TRIES - 1):
        try:
            return call(*arguments)
        except ProviderError:  # The client has already tried again.
            raise
        except ShopperError:
            continue
    return call(*arguments)


def _converse(agent: Agent, visit: Visit, repeat: int, actions: list[str], meter: Meter) -> None:
    agent.rng = np.random.Generator(np.random.PCG64(stable_hash("agent", visit.stage.config.split, visit.task, repeat)))
    _guarded(meter, agent.reset, agent.rng)
    while not visit.over:
        action = _guarded(meter, agent.act, visit.view())
        _retried(visit.step, action)
        # The text of an invalid object might happen to be valid. The empty string never is.
        actions.append(action if isinstance(action, str) else "" if visit.turns[-1].error else str(action))
    _guarded(meter, agent.end_visit, visit.view())


def play(agent: Agent, stage: Stage, task: int, repeat: int = 0, cap: Cap | None = None) -> Episode:
    """A crash of the agent scores as no purchase. A failure of the shopper or of a provider has no score at all."""
    visit, status, error, text = None, OK, None, None
    actions: list[str] = []
    agents, shoppers = Meter(cap), Meter(cap)
    outcome = _no_purchase(np.nan, np.nan, np.nan, UNFINISHED)
    try:
        with metered(shoppers):
            visit = _retried(Visit, stage, task)
            if isinstance(agent, Reference):
                outcome, text = agent.play(visit)
            else:
                _converse(agent, visit, repeat, actions, agents)
                outcome = visit.outcome()
    except _AgentCrashError as crash:
        assert visit is not None
        status, error = AGENT_ERROR, redact(crash.trace)
        outcome = _no_purchase(0.0, -float(visit.records["blind"][0]), visit.effort_s, crash.reason)
    except ShopperError as failure:
        outcome["reason"] = status = SIMULATOR_ERROR
        error = str(failure) if isinstance(failure, ProviderError) else redact(traceback.format_exc())
    except SpendingCapReached:
        status = UNFINISHED
    invalid = [turn.error for turn in visit.turns if turn.error] if visit else []
    row = {
        "task": task,
        "repeat": repeat,
        "visit": 0,
        "status": status,
        "reward": outcome["alignment"] - stage.config.effort_price * outcome["effort_s"] / 60,
        **outcome,
        "category": visit.aisle.category.name if visit else None,
        "invalid_actions": len(invalid),
        "agent_tokens": agents.tokens,
        "shopper_tokens": shoppers.tokens,
        "cost_usd": agents.cost_usd + shoppers.cost_usd,
        "llm_replies": shoppers.replies,
        "retried_replies": shoppers.retried_replies,
        "replaced_replies": shoppers.replaced_replies,
    }
    return Episode(row, actions, text or (transcript(visit) if visit else ""), error, next(iter(invalid), None))


def _no_purchase(alignment: float, gain: float, effort_s: float, reason: str) -> dict[str, Any]:
    return {
        "alignment": alignment,
        "gain": gain,
        "effort_s": effort_s,
        "violation": False,
        "left": False,
        "reason": reason,
    }
