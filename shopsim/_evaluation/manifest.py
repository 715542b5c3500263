"""Provenance: all that is needed to run a comparison again, and to tell whether two can be paired."""

import hashlib
import inspect
from typing import Any, cast

import shopsim
from shopsim._evaluation.references import Reference
from shopsim._evaluation.registry import AgentLike, describe
from shopsim._evaluation.seat import WRAPPED_REWARD
from shopsim._evaluation.worker import Worker
from shopsim._language.shopper import RulesShopper
from shopsim._types.actions import Ask, Explain, Recommend, Show
from shopsim._types.config import FILES, Config
from shopsim._visit.agent import Agent
from shopsim._visit.returning import next_visit
from shopsim._visit.visit import Stage, Visit
from shopsim._visit.world import load_world

FORMAT = 1
_PROBES, _PROBED_VISITS = 40, 8


def tasks_of(config: Config) -> Config:
    """The settings that decide who comes and what for, with the defaults for the rest."""
    return Config(**config.model_dump(include={*FILES, "split"}))


def fingerprint(config: Config) -> str:
    """Of the world and of how the rules behave on it, so that work on speed keeps it and a change of rule does not.

    The other settings are left out, since they act on the same tasks and pairing across them is an ablation.
    """
    plain = tasks_of(config)
    stage = Stage.of(plain, RulesShopper(), load_world(plain, quiet=True))
    digest = hashlib.sha256(stage.world.digest.encode())
    for task in range(_PROBES):
        digest.update(_probe(Visit(stage, task)))
    returning = Stage.of(plain.model_copy(update={"visits": _PROBED_VISITS}), stage.shopper, stage.world)
    for task in range(_PROBES // _PROBED_VISITS):
        visit = Visit(returning, task)
        for _ in range(_PROBED_VISITS):
            digest.update(_probe(visit))
            visit = next_visit(visit)
    return digest.hexdigest()[:16]


def _probe(visit: Visit) -> bytes:
    """Plays the visit, and returns all that happened."""
    ids, topics = visit.aisle.ids, visit.aisle.topics
    shown, asked = Show([ids[visit.task % 7], ids[len(ids) // 3]]), Ask(topic=topics[visit.task % len(topics)])
    for action in (Ask(topic="priorities"), shown, asked, Explain(), Recommend(ids[9])):
        if not visit.over:
            visit.step(action)
    facts = [turn.reply.facts for turn in visit.turns if turn.reply]
    return repr((visit.history._rows, visit.request.facts, facts, visit.outcome())).encode()


def describe_agent(given: AgentLike, agent: Agent) -> dict[str, Any]:
    """Defaults are recorded too, where the agent keeps an argument under its own name."""
    kept = {name: vars(agent)[name] for name in inspect.signature(type(agent)).parameters if name in vars(agent)}
    return {
        "given": describe(given),
        "arguments": {name: value for name, value in kept.items() if isinstance(value, bool | int | float)},
        "uses_hidden_state": isinstance(agent, Reference),
    }


def make_manifest(worker: Worker) -> dict[str, Any]:
    """It builds every agent, shopper and wrapper, so that a bad one fails before any work."""
    plan = worker.plan
    worker.build_all()
    cells = [
        {
            "values": dict(cell.values),
            "settings": cell.config.model_dump(mode="json"),
            "agents": {
                label: describe_agent(given, worker.agent(number, label)) for label, given in cell.agents.items()
            },
        }
        for number, cell in enumerate(plan.cells)
    ]
    optional = {
        "sources": {path: hashlib.sha256(source).hexdigest()[:16] for path, source in plan.sources().items()},
        "wrapper": plan.wrapper and describe(cast(AgentLike, plan.wrapper)),
        "metrics": [*plan.metrics, *[WRAPPED_REWARD] * bool(plan.wrapper)],
        "sweep": {key: list(dict.fromkeys(cell.values[key] for cell in plan.cells)) for key in plan.cells[0].values},
        "cells": cells if plan.cells[0].values else None,
    }
    return {
        "format": FORMAT,
        "version": shopsim.__version__,
        "fingerprint": fingerprint(plan.cells[0].config),
        "settings": cells[0]["settings"],
        "agents": cells[0]["agents"],
        "tasks": len(plan.tasks) if plan.tasks == range(len(plan.tasks)) else list(plan.tasks),
        "repeats": int(plan.repeats),
        **{name: value for name, value in optional.items() if value},
    }
