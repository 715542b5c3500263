"""Returning shoppers, and the agents that remember them."""

import copy
import dataclasses
import warnings

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest
from gymnasium.utils.env_checker import check_env

import shopsim
from shopsim._language.shopper import RulesShopper
from shopsim.agents.memory import Memory

NEED = ("category", "occasion", "budget_cents", "preferences", "forbidden_flags", "life_events", "day")


def make(**settings):
    return gym.make("shopsim/ShopText-v0", **{"visits": 6, **settings}).unwrapped


def buy(view):
    return shopsim.Recommend(shopsim.Belief(view).best())


def lifetime(env, task, act=buy):
    """The first view and the truth of each visit."""
    view, visits, ended = env.reset(options={"task": task})[1]["view"], [], False
    while not ended:
        if not view.turns:
            visits.append((view, env.truth()))
        _, _, ended, _, info = env.step(act(view))
        view = info["view"]
    return visits


def needs(visits):
    return [[truth[name] for name in NEED] for _, truth in visits]


def test_the_first_visit_is_the_single_visit_and_the_rest_do_not_depend_on_the_agent(text):
    env = make()
    for task in range(5):
        visits = lifetime(env, task)
        assert [view.visit for view, _ in visits] == list(range(6))
        assert needs(visits)[:1] == needs(lifetime(text, task))
        assert needs(visits) == needs(lifetime(env, task, lambda view: "explain[]"))
        assert needs(visits)[:3] == needs(lifetime(make(visits=3, history_noise=0), task))


def repeated_ideals(drift):
    """Of the preferences that two visits to a category share, how many have the same ideal."""
    env, same = make(drift=drift), []
    for task in range(60):
        (_, first), *later = lifetime(env, task)
        for _, truth in later:
            if truth["category"] == first["category"] and "gift" not in (first["occasion"], truth["occasion"]):
                shared = first["preferences"].keys() & truth["preferences"].keys()
                same += [first["preferences"][name]["ideal"] == truth["preferences"][name]["ideal"] for name in shared]
            assert drift or truth["life_events"] == []
            assert "baby" not in truth["life_events"] or "small_parts" in truth["persona"]["rules"]
    return np.mean(same)


def test_some_tastes_last_and_drift_changes_them():
    assert 1 > repeated_ideals(0) > repeated_ideals(1) + 0.08


def test_a_visit_ends_with_a_free_reaction_and_joins_the_history():
    env = make(history_length=200)
    first = env.reset(options={"task": 3})[1]["view"]
    budget = env.step("ask[topic=budget]")[4]["view"]
    text, _, ended, _, info = env.step(bought := buy(budget))
    view, (last,) = info["view"], info["view"].past
    assert (ended, last.done, info["outcome"]["effort_s"], view.effort_s) == (False, True, 38, 20)
    assert last.reply.facts[0].topic == "verdict"
    assert last.reply.text in text
    assert text.endswith(view.text)
    purchases = [each for each in view.history if each.kind == "purchase" and each.product.id == bought.product]
    assert [each.days_ago for each in purchases] == [env.truth()["day"]]
    assert len(view.history) == len(first.history)
    assert budget.reply.text in env.step(shopsim.Recall(budget.reply.text))[0]


@pytest.mark.parametrize("reveal", [True, False])
def test_in_hindsight_they_tell_the_occasion_and_a_true_priority(reveal):
    env = make(answer_noise=0.5, complexity=1, reveal_facts=reveal)
    for task in range(20):
        view, truth = env.reset(options={"task": task})[1]["view"], env.truth()
        *_, occasion, lead, wish = shopsim.Belief(env.step(buy(view))[4]["view"].past[0]).facts
        assert (occasion.value, lead.value) == (truth["occasion"], wish.topic)
        assert wish.value == truth["preferences"][wish.topic]["ideal"]


def test_an_entry_keeps_its_evidence_and_a_contradicted_memory_is_doubted():
    env, agent, doubts = make(answer_noise=0, drift=0), Memory(), {True: [], False: []}
    for task in range(25):
        agent.reset(None)
        view, truth = lifetime(env, task)[-1]
        for earlier in view.past:
            agent.end_visit(earlier)
        sources = [source for entry in agent.tastes.values() for source in entry.sources]
        assert not any(source.gift for source in sources)
        assert {fact for source in sources for fact in source.facts} <= {
            fact for earlier in view.past for fact in shopsim.Belief(earlier).facts
        }
        for line in agent.lines(truth["category"])[:1]:
            for relation in ("prefers", "dislikes"):
                said = shopsim.Reply(
                    text="", facts=(shopsim.Fact(topic=line.topic, relation=relation, value=line.value),)
                )
                doubts[relation == "dislikes"].append(agent.recalled(dataclasses.replace(view, request=said))[1])
    assert len(doubts[True]) > 10
    assert np.mean(doubts[True]) < np.mean(doubts[False]) - 0.1


def test_asking_again_costs_extra_and_the_belief_foresees_it():
    costs = []

    def act(view):
        if len(view.turns) == 2:
            costs.append([turn.effort_s for turn in view.turns])
            return buy(view)
        question = shopsim.Ask(topic=("ethics", "occasion")[len(view.turns)])
        assert shopsim.Belief(view).outcomes(question).effort_s.max() == (9 if view.past and not view.turns else 6)
        return question

    lifetime(make(visits=3, attention_s=1e4), 0, act)
    assert costs == [[6, 6], [9, 6], [9, 6]]


def test_the_numeric_environment_plays_the_same_visits():
    numeric, text = gym.make("shopsim/Shop-v0", visits=3), make(visits=3)
    numeric.reset(options={"task": 2})
    view, outcomes, ended = text.reset(options={"task": 2})[1]["view"], [], False
    for action in np.random.default_rng(0).integers(0, 29, 100):
        observation, reward, ended, _, info = numeric.step(action)
        _, same_reward, _, _, same = text.step(shopsim.decode(view, action))
        view = same["view"]
        assert same.get("outcome", {}).pop("defects", []) == []
        assert (reward, info.get("outcome")) == (same_reward, same.get("outcome"))
        assert (observation == shopsim.encode(view)[0]).all()
        outcomes += ["outcome" in info]
        if ended:
            break
    assert (ended, sum(outcomes)) == (True, 3)
    returning = gym.make("shopsim/Shop-v0", visits=2).unwrapped
    with warnings.catch_warnings(action="error"):
        check_env(returning)
    assert gym.make_vec("shopsim/Shop-v0", 2, "sync", visits=2).reset(seed=0)[0].shape == (2, 175)


class SlowToReturn(RulesShopper):
    requests = 0

    def say(self, speech):
        self.requests += speech.kind == "request"
        return "" if speech.kind == "request" and self.requests == 2 else super().say(speech)


def test_a_failure_to_open_the_next_visit_can_be_retried():
    env, plain = make(shopper=f"{__file__}:SlowToReturn"), make()
    action = buy(env.reset(options={"task": 1})[1]["view"])
    plain.reset(options={"task": 1})
    twin = copy.deepcopy(plain)
    with pytest.raises(shopsim.ShopperError):
        env.step(action)
    assert env.step(action) == plain.step(action) == twin.step(action)


class Crashing(shopsim.Agent):
    def act(self, view):
        assert view.visit != 1
        return buy(view)


@pytest.mark.slow
def test_results_have_a_row_for_each_visit(tmp_path):
    agents = {"crash": Crashing, "memory": "memory", "flat": "flat_memory", "browse": "browse"}
    results = shopsim.compare(agents, 2, visits=3, progress=False)
    assert results.episodes["visit"].tolist() == [0, 1, 2] * 8
    assert results.episodes["status"].tolist() == ["ok", "agent_error", "ok"] * 2 + ["ok"] * 18
    assert results.paired("memory", "flat")["tasks"].iloc[0] == 2
    ran = shopsim.run({"agents": agents, "tasks": 2, "settings": {"visits": 3}}, tmp_path, workers=1, progress=False)
    pd.testing.assert_frame_equal(ran.episodes, results.episodes)


def test_remembering_agents_start_alike_and_read_words_as_well_as_facts():
    rewards = [
        shopsim.compare(["flat_memory", "memory"], 3, visits=3, reveal_facts=reveal, progress=False).episodes["reward"]
        for reveal in (True, False)
    ]
    assert rewards[0][:9:3].tolist() == rewards[0][9::3].tolist()
    assert (rewards[0] == rewards[1]).mean() > 0.8


def test_what_was_said_of_a_gift_does_not_last(text):
    lasting = {}
    for task in range(40):
        text.reset(options={"task": task, "settings": {"complexity": 0}})
        text.step("ask[topic=occasion]")
        view, agent = text.step("ask[topic=priorities]")[4]["view"], Memory()
        agent.reset(None)
        agent.end_visit(view)
        lasting.setdefault(text.truth()["occasion"] == "gift", []).append(len(agent.tastes))
    assert set(lasting[True]) == {0}
    assert np.mean(lasting[False]) > 0.8


def test_a_guess_moves_the_belief_by_its_strength(start):
    view, _ = start(0)
    attribute = view.catalog.categories[view.category].attributes[0]
    wanted, other = attribute.values[:2]
    guess = shopsim.Fact(topic=attribute.name, relation="prefers", value=wanted)
    before, after = (shopsim.Belief(view, guesses={guess: each}).probabilities(attribute.name) for each in (1, 5))
    assert after[wanted] / after[other] == pytest.approx(5 * before[wanted] / before[other])
    with pytest.raises(ValueError, match="from 1"):
        shopsim.Belief(view, guesses={guess: 0})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: make(visits=101), "100"),
        (lambda: make().reset(options={"settings": {"visits": 2}}), "cannot change"),
        (lambda: gym.make_vec("shopsim/Shop-v0", 2, visits=2), "vectorization_mode"),
        (lambda: shopsim.compare("blind", 1, visits=2, wrapper=gym.Wrapper), "visits=1"),
    ],
)
def test_what_plays_one_visit_says_so(call, message):
    with pytest.raises(ValueError, match=message):
        call()
