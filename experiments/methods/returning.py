"""What remembering a shopper is worth, how long a wrong inference survives, and when a profile pays."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import shopsim
from shopsim._catalog.layout import copy_records
from shopsim._envs.text import TextEnv
from shopsim._results.statistics import Floats, estimate, mean, resampled_totals
from shopsim._rules import entry_points
from shopsim.agents.memory import WORTH_A_LINE, Memory
from shopsim.agents.particulars import for_a_guest
from shopsim.agents.remembering import Remembering
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial, play, ratio

RETURNS_FOLLOWED = 4


def remembering(trial: Trial) -> Iterator[Point]:
    lead = trial.column("reward", agent="memory") - trial.column("reward", agent="voi")
    for visit, leads in enumerate(lead.T, 1):
        yield Point("Return, less voi's", "memory", mean(leads), "Visit", visit)
    yield Point("Return, less voi's, over all visits", "memory", mean(lead.mean(axis=1)))


def _usual_self(env: TextEnv) -> dict[str, object]:
    """What the shopper would want for themselves in this visit's category, and their circumstances."""
    visit = env._current()
    records, category = copy_records(visit.records), visit.assortment.category
    entry_points.usual_self(records, visit.context.world.tables)
    need = records["need"][0]
    wants = zip(category.attributes, need["ideal"], need["level"], strict=False)
    lives = zip(category.circumstances, need["circumstances"], strict=False)
    tastes: dict[str, object] = {each.name: each.values[ideal] if level else None for each, ideal, level in wants}
    return tastes | {each.name: each.values[value] for each, value in lives}


def _inferences(agent: Remembering, view: shopsim.View) -> set[tuple[str, object]]:
    """What the agent holds of the shopper in this category: their circumstances and sizes, and its confident tastes."""
    held: set[tuple[str, object]] = {(fact.topic, fact.value) for fact in agent.particulars.last_told(view)}
    for (category, topic), entry in agent.tastes.items():
        if category == view.category and entry.confidence >= WORTH_A_LINE:
            held.add((topic, entry.values[int((entry.prior * (entry.lift - 1)).round(9).argmax())]))
    return {(topic, value) for topic, value in held if value is not None}


def _follow_wrong_inferences(name: str, env: TextEnv, task: int) -> Floats:
    """Count, at each return to a category, the inferences that the agent holds and that are untrue of the shopper.

    Row 0 has how many were wrong and how many were held. Row k has how many of those that had been wrong for k returns
    still were, and how many were looked at.
    """
    agent, counts = shopsim.make_agent(name), np.zeros((1 + RETURNS_FOLLOWED, 2))
    assert isinstance(agent, Remembering)
    ages: dict[str, dict[tuple[str, object], int]] = {}

    def look(view: shopsim.View) -> None:
        if for_a_guest(view):
            return
        held, usual, before = _inferences(agent, view), _usual_self(env), ages.get(view.category, {})
        wrong = {(topic, value) for topic, value in held if usual[topic] != value}
        counts[0] += len(wrong), len(held)
        for inference, age in before.items():
            if age <= RETURNS_FOLLOWED:
                counts[age] += inference in wrong, 1
        ages[view.category] = {inference: before.get(inference, 0) + 1 for inference in wrong}

    play(env, task, agent, look)
    return counts


def tiers(trial: Trial) -> Iterator[Point]:
    names, forgetful = ("memory", "flat_memory"), trial.column("reward", agent="voi")
    returns = {name: trial.column("reward", agent=name) for name in names}
    for name in names:
        for start in range(0, forgetful.shape[1], 3):
            lead = (returns[name] - forgetful)[:, start : start + 3].mean(axis=1)
            yield Point("Return, less voi's", name, mean(lead), "Visits", f"{start + 1} to {start + 3}")
    lead = (returns["memory"] - returns["flat_memory"]).mean(axis=1)
    yield Point("Return, less flat_memory's, over all visits", "memory", mean(lead))
    for name in names:
        counts = np.array(trial.each_shopper(partial(_follow_wrong_inferences, name)))
        yield Point("Share of its inferences that are wrong", name, ratio(counts[:, 0]))
        survived, followed = np.split(resampled_totals(np.hstack([counts[:, 1:, 0], counts[:, 1:, 1]])), 2, axis=1)
        for age, shares in enumerate((survived / np.maximum(followed, 1)).cumprod(axis=1).T, 1):  # Kaplan-Meier.
            surviving = estimate(shares, len(counts))
            yield Point("Wrong inferences that survive", name, surviving, "Further visits to the category", age)


def _told_for_free(env: TextEnv, task: int) -> list[float]:
    """The oracle: `memory`, handed the shopper's true personal circumstances at every visit."""
    agent = Memory()

    def tell(view: shopsim.View) -> None:
        facts = [shopsim.Fact(topic=name, relation="is", value=it) for name, it in env.truth()["circumstances"].items()]
        agent.particulars.learn(view, facts, gift=False)

    return play(env, task, agent, tell)


def confirming(trial: Trial) -> Iterator[Point]:
    plain = trial.column("reward", agent="memory")
    returns = {
        "With a profile": trial.column("reward", agent="memory(profile=True)"),
        "Oracle: told for free": np.array(trial.each_shopper(_told_for_free)),
    }
    for line, theirs in returns.items():
        so_far = (theirs - plain).cumsum(axis=1)
        for visits in range(4, plain.shape[1] + 1, 4):
            yield Point("Return so far, less memory's", line, mean(so_far[:, visits - 1]), "Visits", visits)
    shown = ~np.isnan(trial.column("profile_lines", agent="memory(profile=True)"))
    yield Point("Profiles shown to a shopper", "With a profile", mean(shown.sum(axis=1).astype(np.float64)))
