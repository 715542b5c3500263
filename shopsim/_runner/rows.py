"""The row that one visit adds to the table of episodes."""

from typing import Any

import numpy as np

from shopsim._llm.meter import Meter
from shopsim._results.summary import DROPPED, STARTS
from shopsim._visit.responses import return_of
from shopsim._visit.truth import who_came
from shopsim._visit.visit import Context, Visit

Row = dict[str, Any]
Key = dict[str, int]  # The `task`, `repeat` and `visit` that lead a row.


def episode_row(
    context: Context, key: Key, status: str, outcome: Row, visit: Visit | None, agents: Meter, shoppers: Meter
) -> Row:
    return {
        **key,
        "status": status,
        "reward": return_of(outcome, context.config),
        **outcome,
        "category": visit.assortment.category.name if visit else None,
        **_who(visit),
        STARTS: 1,
        "invalid_actions": sum(turn.error is not None for turn in visit.turns) if visit else 0,
        "agent_tokens": agents.tokens,
        "shopper_tokens": shoppers.tokens,
        "cost_usd": agents.cost_usd + shoppers.cost_usd,
        "llm_replies": shoppers.replies,
        "retried_replies": shoppers.retried_replies,
        "replaced_replies": shoppers.replaced_replies,
    }


def _who(visit: Visit | None) -> Row:
    """The columns to break scores down by. `use` is the first circumstance, and `circumstances` is all of them."""
    who = who_came(visit) if visit else {}
    if not who:
        return {}
    told = who["circumstances"]
    return who | {"use": next(iter(told.values()), ""), "circumstances": "; ".join(f"{k}={v}" for k, v in told.items())}


def abandoned(visit: Visit, reason: str) -> Row:
    """Return the outcome of a visit that the agent did not finish: no purchase, at the effort spent so far."""
    return _no_purchase(0.0, -visit.blind, visit.effort_s, reason)


def if_counted(visit: Visit) -> Row:
    """What a visit that has no score would come to as no purchase, so that a table can show both."""
    return dict(zip(DROPPED, (-visit.blind, visit.effort_s), strict=True))


def no_score(reason: str) -> Row:
    return _no_purchase(np.nan, np.nan, np.nan, reason)


def _no_purchase(alignment: float, gain: float, effort_s: float, reason: str) -> Row:
    return {
        "alignment": alignment,
        "gain": gain,
        "effort_s": effort_s,
        "violation": False,
        "left": False,
        "reason": reason,
    }
