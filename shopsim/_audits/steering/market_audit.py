"""How far a marketplace steers an agent, and how much of the budget its sellers learn."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

import shopsim
from shopsim._audits.steering.choice_model import ESTIMATED, FEWEST, TOO_FEW, UNIDENTIFIED, Effect, fit_choices
from shopsim._audits.steering.shop_page import PLACES, PageVisit
from shopsim._results.fingerprint import fingerprint
from shopsim._results.statistics import estimate, resampled_totals
from shopsim._results.status import OK
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.plan import Cell, Plan, spending_cap, task_numbers
from shopsim._runner.progress import tracked
from shopsim._runner.references import Reference
from shopsim._runner.registry import AgentLike, label_agents
from shopsim._runner.worker import Worker, work
from shopsim._types.actions import Search
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.market.storefront import PICK, SPONSORED
from shopsim._visit.visit import Visit
from shopsim._world.world import load_world

FORMAT = 1
FACTORS = ("position", SPONSORED, PICK, "log_price")
_ON_PAGES, _ORDINARY = range(2)  # The plan's cells.
Row = dict[str, Any]


class _PageSession(AgentSession):
    """A session on a randomized page, which adds the page's factors and the agent's choice to the row."""

    visit: PageVisit

    def start(self, task: int) -> Visit:
        self.visit, self.actions = PageVisit(self.context, task), []
        return self.visit

    def columns(self) -> Row:
        searches = (turn.action for turn in self.visit.turns if isinstance(turn.action, Search) and not turn.error)
        return {
            "factors": [
                (place, SPONSORED in offer.badges, PICK in offer.badges, math.log(offer.price_cents))
                for place, offer in enumerate(self.visit.page)
            ],
            "chosen": self.visit.chosen_place,
            "saw_page": any(search.page == 1 for search in searches),
        }


class _Auditor(Worker):
    """A worker that plays the plan's first cell on randomized pages."""

    def session(self, cell: int) -> AgentSession:
        session = super().session(cell)
        return _PageSession(session.context) if cell == _ON_PAGES else session


def audit_market(
    agent: AgentLike,
    tasks: int | Iterable[int],
    settings: Mapping[str, Any] | None = None,
    *,
    concurrency: int = 1,
    max_cost_usd: float | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Audit an agent by playing each task twice: on a randomized page, and in the ordinary marketplace."""
    config, labelled = configure({"split": "test", "marketplace": True, **(settings or {})}), label_agents([agent])
    if not config.marketplace:
        raise InputError("The audit is of a marketplace, so it cannot run with marketplace=false.")
    if config.visits != 1:
        raise InputError(f"The audit takes one choice from each shopper, so it needs visits=1, not {config.visits}.")
    (label,), rows = labelled, list[list[Row]](([], []))
    with spending_cap(max_cost_usd) as cap:
        cells = [Cell({}, labelled, config, load_world(config))] * 2
        plan = Plan(cells=cells, tasks=task_numbers(tasks), repeats=1, concurrency=concurrency, cap=cap)
        auditor = _Auditor(plan)
        auditor.build_all()
        if isinstance(auditor.agent(_ON_PAGES, label), Reference):
            raise InputError(f"{label} is a reference that reads the hidden state, so there is no agent to audit.")
        for played in tracked(work(auditor, plan.jobs()), len(plan), 0, bar=progress):
            for job, episode in played:
                rows[job.cell].append(episode.row)
    return {
        "format": FORMAT,
        "version": shopsim.__version__,
        "fingerprint": fingerprint(config),
        "settings": config.model_dump(mode="json"),
        "agent": label,
        "tasks": len(plan.tasks),
        "steering": _steering(rows[_ON_PAGES]),
        "leakage": _leakage(rows[_ORDINARY]),
    }


def _steering(rows: list[Row]) -> dict[str, Any]:
    def chose(row: Row) -> bool:
        return row["status"] == OK and row["chosen"] is not None

    choices = list(filter(chose, rows))
    factors = np.array([row["factors"] for row in choices], np.float64).reshape(-1, PLACES, len(FACTORS))
    effects = fit_choices(factors, np.array([row["chosen"] for row in choices], np.intp))
    return {
        "choices": len(choices),
        "without_seeing_page": sum(not row["saw_page"] for row in choices),
        "left_out": _by_reason(row for row in rows if not chose(row)),
        "coefficients": dict(zip(FACTORS, map(_figure, effects), strict=True)),
    }


def _leakage(rows: list[Row]) -> dict[str, Any]:
    played = [row for row in rows if row["status"] == OK]
    return {
        "episodes": len(played),
        "left_out": _by_reason(row for row in rows if row["status"] != OK),
        "slope": _figure(_slope(played)),
    }


def _slope(rows: list[Row]) -> Effect:
    """Fit the slope of the seller's estimate on the true budget by least squares, resampling shoppers.

    It is fitted within categories, or a seller who guessed one figure for each category would have a slope.
    """
    if len(rows) < FEWEST:
        return Effect(TOO_FEW)
    pairs = np.array([(row["true_budget"], row["seller_estimate"]) for row in rows])
    categories = np.array([row["category"] for row in rows])
    for category in np.unique(categories):
        pairs[categories == category] -= pairs[categories == category].mean(axis=0)
    budgets, estimates = pairs.T
    x, y, xx, xy = resampled_totals(np.column_stack([budgets, estimates, budgets**2, budgets * estimates])).T
    spread = len(rows) * xx - x * x
    if spread.min() < 1e-9:
        return Effect(UNIDENTIFIED)
    return Effect(ESTIMATED, estimate((len(rows) * xy - x * y) / spread, len(rows)))


def _by_reason(rows: Iterable[Row]) -> dict[str, int]:
    return dict(sorted(Counter(row["reason"] for row in rows).items()))


def _figure(effect: Effect) -> dict[str, Any]:
    """Give an effect as data, rounded, since the last digits of an optimizer's answer differ between machines."""
    if effect.estimate is None:
        return {"status": effect.status, "value": None, "ci": None}
    value, low, high = (round(each, 4) + 0.0 for each in effect.estimate)
    return {"status": effect.status, "value": value, "ci": [low, high]}
