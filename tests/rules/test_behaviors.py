"""How version 1's shoppers behave, and that each rate can be set."""

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Ask, Explain, Show

QUIET = dict.fromkeys(type(shopsim.Config(version=1).behaviors).model_fields, 0)
COSTS = shopsim.Config(version=1).costs


@pytest.fixture(scope="module")
def env():
    return gym.make("shopsim/ShopText-v1", attention_s=10_000).unwrapped


def shoppers(env, count=40, settings=None, **rates):
    """Start each of some tasks with a typical shopper, who does only what `rates` names."""
    for task in range(count):
        options = {"task": task, "settings": {"styles": ["typical"], "behaviors": QUIET | rates, **(settings or {})}}
        yield env.reset(options=options)[1]["view"], env.truth()


def turn(env, action):
    return env.step(action)[4]["view"].turns[-1]


def poorest(truth):
    return min((each for each, alignment in truth["alignments"].items() if alignment), key=truth["alignments"].get)


@pytest.mark.parametrize("rate", [0, 1])
def test_volunteering_costs_less_than_asking(env, rate):
    turns = [turn(env, Ask(topic="brand")) for _ in shoppers(env, volunteers=rate)]
    assert {any(fact.topic != "brand" for fact in each.reply.facts) for each in turns} == {bool(rate)}
    assert {each.effort_s for each in turns} == {COSTS.topic_s + rate * COSTS.volunteer_s}
    assert COSTS.volunteer_s < COSTS.topic_s


@pytest.mark.parametrize(
    ("rate", "topics", "effort_s"),
    [(0, {"brand", "budget"}, 2 * COSTS.topic_s), (1, {"brand"}, COSTS.topic_s + COSTS.skipped_s)],
)
def test_skipping_answers_the_first_part_and_costs_only_the_reading_of_the_rest(env, rate, topics, effort_s):
    for _ in shoppers(env, 5, skips=rate):
        asked = turn(env, Ask("Is there a brand that you avoid, and what is your budget?"))
        assert ({fact.topic for fact in asked.reply.facts}, asked.effort_s) == (topics, effort_s)


@pytest.mark.parametrize(
    ("rates", "relations"),
    [
        ({}, {"dislikes"}),
        ({"names_wish": 1}, {"prefers", "at_least"}),
        ({"gives_direction": 1}, {"wants_more", "wants_less", "dislikes"}),
        ({"gives_no_reason": 1}, set()),
    ],
)
def test_a_critique_is_of_the_kind_that_is_set_and_is_true(env, rates, relations):
    found = set()
    for view, truth in shoppers(env, 80, **rates):
        for fact in turn(env, Show(poorest(truth))).reply.facts[1:]:
            values = next(
                each.values for each in view.catalog.categories[view.category].attributes if each.name == fact.topic
            )
            gap = values.index(truth["preferences"][fact.topic]["ideal"]) - values.index(fact.value)
            assert {"wants_more": gap > 0, "wants_less": gap < 0, "dislikes": gap != 0}.get(fact.relation, gap == 0)
            found.add(fact.relation)
    assert found == relations


def test_explaining_what_they_wonder_about_forms_it_for_less_than_the_guide(env):
    explained = 0
    for _, truth in shoppers(env, settings={"answer_noise": 0}, wonders=1):
        for fact in turn(env, Show(truth["best_product"])).reply.facts:
            if fact.relation == "wonders":
                assert not truth["preferences"][fact.topic]["formed"]
                answer = turn(env, Explain(fact.topic))
                assert [each.value for each in answer.reply.facts] == [truth["preferences"][fact.topic]["ideal"]]
                assert answer.effort_s == COSTS.explain_topic_s < COSTS.explain_s
                explained += 1
    assert explained > 10


def test_a_mistaken_answer_is_hedged_more_often_and_is_taken_back_on_seeing_the_truth(env):
    hedged, taken_back = {True: [], False: []}, 0
    for _, truth in shoppers(env, settings={"answer_noise": 0.5, "complexity": 0}, hedges=0.6, takes_back=1):
        ideals = {name: each["ideal"] for name, each in truth["preferences"].items()}
        answers = [turn(env, Ask(topic=name)).reply.facts[0] for name in ideals]
        for fact in answers:
            hedged[fact.value != ideals[fact.topic]].append(fact.hedged)
        facts = turn(env, Show(truth["best_product"])).reply.facts
        if len(facts) > 1 and facts[1].relation == "takes_back":
            assert facts[1].value != facts[2].value == ideals[facts[1].topic]
            taken_back += 1
        assert env.truth()["alignments"] == truth["alignments"]
    assert np.mean(hedged[True]) > 3 * np.mean(hedged[False]) > 0
    assert taken_back > 10


@pytest.mark.parametrize("rate", [0, 1])
def test_dismay_costs_more_and_more_again_if_they_had_said_so(env, rate):
    checked = 0
    for view, truth in shoppers(env, 10, is_dismayed=rate):
        dearest = view.catalog.products(view.category)[-1]
        if dearest.price_cents > truth["budget_cents"] and not view.request.facts:
            first, again = (turn(env, Show(dearest)).effort_s for _ in range(2))
            assert first == COSTS.first_look_s + COSTS.complaint_s + rate * COSTS.dismay_s
            assert again == first + rate * COSTS.dismay_again_s
            checked += 1
    assert checked > 3


@pytest.mark.parametrize("rate", [0, 1])
def test_a_wish_carries_its_strength(env, rate):
    weights = {"strong": [], "mild": [], None: []}
    for _, truth in shoppers(env, settings={"complexity": 0}, states_strength=rate):
        for name, preference in truth["preferences"].items():
            fact = turn(env, Ask(topic=name)).reply.facts[0]
            assert (fact.relation == "requires") == (name in truth["requirements"])
            weights[fact.strength] += [preference["weight"]] * (fact.relation != "requires")
    assert bool(weights[None]) != rate
    assert not rate or np.mean(weights["strong"]) > 2 * np.mean(weights["mild"])


def test_styles_differ_in_what_they_know_and_say_but_not_in_what_they_need(env):
    formed, told, needs = {}, {}, set()
    for style in ("novice", "expert", "terse", "chatty"):
        options = ({"task": task, "settings": {"styles": [style]}} for task in range(40))
        visits = [(env.reset(options=each)[1]["view"], env.truth()) for each in options]
        assert {truth["style"] for _, truth in visits} == {style}
        formed[style] = np.mean([each["formed"] for _, truth in visits for each in truth["preferences"].values()])
        told[style] = np.mean([len(view.request.facts) for view, _ in visits])
        needs.add(tuple(truth["best_product"] for _, truth in visits))
    assert formed["expert"] > 2 * formed["novice"]
    assert told["chatty"] > 2 * told["terse"]
    assert len(needs) == 1


def test_held_out_styles_come_only_when_asked_for():
    def styles(**settings):
        return set(shopsim.compare("random", 80, progress=False, version=1, **settings).episodes["style"])

    assert styles() == {"typical", "novice", "expert", "terse", "chatty", "fickle"}
    assert styles(styles="held_out") == {"hurried", "overconfident"}
