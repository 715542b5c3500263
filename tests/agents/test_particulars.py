"""What the agents that remember make of circumstances, sizes and the other facts of version 1."""

from dataclasses import replace
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Ask, Fact
from shopsim.agents.rubric import induce
from shopsim.agents.statements import claims_in

SHOES = Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml"
GIFT = Fact(topic="occasion", relation="is", value="gift")
SIZE = Fact(topic="size", relation="requires", value="US 12")
CLIMATE = Fact(topic="climate", relation="is", value="cold")
USE = Fact(topic="running", relation="is", value="speed work")


def make(**settings):
    return gym.make("shopsim/ShopText-v1", catalog=SHOES, visits=3, **settings).unwrapped


def having_said(*facts, visit=0):
    view = make(history_length=0).reset(options={"task": 0})[1]["view"]
    return replace(view, request=shopsim.Reply(text="", facts=facts), visit=visit)


def after(name, *visits):
    agent = shopsim.make_agent(name)
    agent.reset(np.random.default_rng(0))
    for number, facts in enumerate(visits):
        agent.end_visit(having_said(*facts, visit=number))
    return agent


def lift(agent, fact, *today):
    """How much likelier the agent finds a fact at a later visit than it would of a stranger."""
    view = having_said(*today, visit=2)
    own, strangers = (
        belief.probabilities(fact.topic)[fact.value] for belief in (agent.believe(view), shopsim.Belief(view))
    )
    return own / strangers


@pytest.mark.parametrize("name", ["memory", "flat_memory", "vars"])
def test_circumstances_and_sizes_are_remembered_and_the_latest_stands(name):
    agent = after(name, [SIZE, CLIMATE, USE])
    assert min(lift(agent, SIZE), lift(agent, CLIMATE)) > 3
    assert lift(agent, USE) > 1.3
    assert lift(agent, SIZE, GIFT) == pytest.approx(1, abs=0.05)
    assert lift(after(name, [CLIMATE], [replace(CLIMATE, value="hot")]), CLIMATE) < 0.5


@pytest.mark.parametrize("name", ["memory", "flat_memory", "vars"])
def test_only_the_flat_store_takes_a_gifts_use_and_size_for_their_own(name):
    agent = after(name, [GIFT, SIZE, CLIMATE, USE])
    assert lift(agent, CLIMATE) > 3
    for fact in (SIZE, USE):
        assert (lift(agent, fact) > 1.3) == (name == "flat_memory")


def test_a_requirement_is_a_wish_and_what_was_taken_back_is_dropped():
    view = having_said()
    product = view.catalog.products(view.category)[0].id
    mistaken, true = (Fact(topic="width", relation="prefers", value=value) for value in ("wide", "narrow"))
    required = Fact(topic="terrain", relation="requires", value="trail")
    firmer = Fact(topic="cushioning", relation="wants_less", value="maximal", product=product)
    said = [required, mistaken, replace(mistaken, relation="takes_back", product=product)]
    said += [replace(true, product=product), firmer, Fact(topic="ride", relation="wonders")]
    disliked = replace(firmer, relation="dislikes", product=None)
    assert [claim.fact for claim in claims_in(having_said(*said))] == [required, true, disliked]
    for name in ("memory", "flat_memory", "vars"):
        agent = after(name, said)
        assert min(lift(agent, required), lift(agent, true)) > 1 > lift(agent, mistaken)


def test_memory_does_not_ask_a_size_again():
    env, returns = make(), 0
    for task in range(4):
        agent, view = after("memory"), env.reset(options={"task": task})[1]["view"]
        if env.truth()["occasion"] == "gift":
            continue
        env.step(Ask(topic="size"))
        view = env.step(shopsim.Recommend(env.truth()["best_product"]))[4]["view"]
        agent.end_visit(view.past[0])
        if env.truth()["occasion"] != "gift":
            returns += 1
            while view.visit == 1:
                action = agent.act(view)
                assert action != Ask(topic="size")
                view = env.step(action)[4]["view"]
    assert returns


def test_rubric_goes_by_the_size_in_the_cart_and_the_one_that_it_was_told():
    env, right = make(), []
    for task in range(12):
        view = env.reset(options={"task": task})[1]["view"]
        if env.truth()["occasion"] != "gift":
            sizes = [each.check.values for each in induce(view) if each.check.topic == "size"]
            right += [size == (env.truth()["requirements"]["size"],) for size in sizes]
    assert len(right) > 3 and np.mean(right) > 0.7
    view = having_said(visit=1)
    for value in ("US 6", "US 12"):
        chosen = after("rubric", [replace(SIZE, value=value)]).act(view).product
        assert value in view.catalog[chosen].stocked["size"]
