"""The manifest of a run: all that is needed to run it again, and to tell whether two runs can be paired."""

import hashlib
import inspect
from typing import Any, cast

import shopsim
from shopsim._results.fingerprint import DRAW_THE_TASKS, fingerprint, words_digest
from shopsim._results.results import FORMAT
from shopsim._runner.agent_session import WRAPPED_REWARD
from shopsim._runner.references import Reference
from shopsim._runner.registry import AgentLike, describe
from shopsim._runner.worker import Worker
from shopsim._visit.agent import Agent
from shopsim._world.sources import require_unchanged


def describe_agent(given: AgentLike, agent: Agent) -> dict[str, Any]:
    """Describe an agent for the manifest, with each number or flag that it keeps under its argument's name."""
    kept = {name: vars(agent)[name] for name in inspect.signature(type(agent)).parameters if name in vars(agent)}
    return {
        "given": describe(given),
        "arguments": {name: value for name, value in kept.items() if isinstance(value, bool | int | float)},
        "uses_hidden_state": isinstance(agent, Reference),
    }


def make_manifest(worker: Worker) -> dict[str, Any]:
    """Describe the worker's plan. Every agent, shopper and wrapper is built, so that a bad one fails early."""
    plan = worker.plan
    worker.build_all()
    cells: list[dict[str, Any]] = [
        {
            "values": dict(cell.values),
            "settings": cell.config.model_dump(mode="json"),
            "agents": {
                label: describe_agent(given, worker.agent(number, label)) for label, given in cell.agents.items()
            },
        }
        for number, cell in enumerate(plan.cells)
    ]
    if not plan.cells[0].values.keys().isdisjoint(DRAW_THE_TASKS):  # Each cell then has tasks of its own.
        for described, cell in zip(cells, plan.cells, strict=True):
            described["fingerprint"] = fingerprint(cell.config)
    optional = {
        "sources": {path: hashlib.sha256(source).hexdigest()[:16] for path, source in plan.sources().items()},
        "wrapper": plan.wrapper and describe(cast(AgentLike, plan.wrapper)),
        "metrics": [*plan.metrics, *[WRAPPED_REWARD] * bool(plan.wrapper)],
        "sweep": {key: list(dict.fromkeys(cell.values[key] for cell in plan.cells)) for key in plan.cells[0].values},
        "cells": cells if plan.cells[0].values else None,
    }
    stamp = fingerprint(plan.cells[0].config)
    for cell in plan.cells:  # It read the files again, and so did each cell.
        require_unchanged(cell.world.catalog._source)
    return {
        "format": FORMAT,
        "version": shopsim.__version__,
        "fingerprint": stamp,
        "words": words_digest(plan.cells[0].world.catalog),
        "settings": cells[0]["settings"],
        "agents": cells[0]["agents"],
        "tasks": len(plan.tasks) if plan.tasks == range(len(plan.tasks)) else list(plan.tasks),
        "repeats": int(plan.repeats),
        **{name: value for name, value in optional.items() if value},
    }
