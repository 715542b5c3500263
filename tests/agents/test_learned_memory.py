"""The agents that learn a shopper: `vars` and `rubric`."""

import math
import runpy
from dataclasses import replace
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Fact
from shopsim.agents import rubric
from shopsim.agents.statements import Claim
from shopsim.agents.vars_memory import Card, Steering, Vars, gate, weak_reward


def verdict(value):
    return Fact(topic="verdict", relation="is", value=value)


def play(agent, task=0, **settings):
    env = gym.make("shopsim/ShopText-v0", visits=8, **settings).unwrapped
    agent.reset(np.random.default_rng(0))
    view, ended, moves = env.reset(options={"task": task})[1]["view"], False, []
    while not ended:
        moves.append(agent.act(view))
        _, _, ended, _, info = env.step(moves[-1])
        view = info["view"]
        if "outcome" in info:
            agent.end_visit(view if ended else view.past[-1])
    return moves


def test_the_vectors_follow_the_published_equations():
    steering, vectors = Steering(), [{"a": 1.0}, {"b": 1.0}]
    steering.update(vectors, [0.0, math.log(3)], [0], reward=1.0, gate=0.9)  # pi = (1/4, 3/4), grad = 0.675 (1, -1)
    assert steering.long == pytest.approx({"a": 0.00675, "b": -0.00675})
    assert steering.short == pytest.approx({"a": 0.03375, "b": -0.03375})
    assert steering.baseline == pytest.approx(0.05)
    assert steering.bonus({"a": 1.0}) == pytest.approx(0.18225)

    steering.update(vectors, [0.0, 0.0], [0], reward=-0.95, gate=0.2)  # grad = -0.1 (1, -1)
    assert steering.long["a"] == pytest.approx(0.00575)
    assert steering.short["a"] == pytest.approx(0.025375)
    assert steering.baseline == pytest.approx(0)


def test_rewards_come_from_reactions_and_the_gate_opens_when_retrieval_is_at_fault(start):
    view, _ = start()
    product = view.catalog.products(view.category)[0]
    topic, value = next((topic, value) for topic, value in product.attributes.items() if value)
    complaint = Fact(topic=topic, relation="dislikes", value=value)
    wish = Claim(None, replace(complaint, relation="prefers"))
    reaction = [verdict("poor"), complaint]
    assert [weak_reward(each) for each in ([], [verdict("great")], reaction)] == [None, 1, -0.75]
    assert weak_reward([verdict("unacceptable"), complaint]) == -1
    assert gate(-0.75, reaction, product, [wish], []) == 0.9
    assert gate(-0.75, reaction, product, [], [Claim(None, complaint)]) == 0.9
    assert gate(-0.75, reaction, product, [], [wish]) == 0.2
    assert [gate(1, [verdict("great")], product, used, []) for used in ([wish], [])] == [0.9, 0.2]


def test_only_retrieved_memories_are_believed_and_a_bad_reward_changes_which(start):
    view, _ = start()
    stated = {fact.topic for fact in view.request.facts}
    attribute = next(each for each in view.catalog.categories[view.category].attributes if each.name not in stated)
    agent, (first, second) = Vars(retrieved=1), attribute.values[:2]
    agent.reset(np.random.default_rng(0))
    before = agent.believe(view).probabilities(attribute.name)
    for value in (first, second):
        claim = Claim(view.category, Fact(topic=attribute.name, relation="prefers", value=value))
        agent.store[claim] = Card(claim, 1, 0, view.category)

    def lifted():
        after = agent.believe(view).probabilities(attribute.name)
        return [value for value in (first, second) if after[value] > before[value]]

    assert lifted() == [first]
    cards, scores, chosen = agent.retrieve(view)
    agent.steering.update([card.vector() for card in cards], scores, chosen, reward=-1.0, gate=0.9)
    assert lifted() == [second]


def test_vars_learns_the_same_from_words_and_forgets_at_reset():
    agent, reader, fixed = Vars(retrieved=1), Vars(retrieved=1), Vars(learning=False)
    moves = play(agent)
    assert any(agent.steering.long.values())
    assert play(reader, reveal_facts=False) == moves
    assert (reader.store, reader.steering) == (agent.store, agent.steering)
    play(reader, task=1)
    assert play(reader) == moves
    assert reader.steering == agent.steering
    play(fixed)
    assert fixed.store
    assert fixed.steering == Steering()


def test_the_reaction_to_a_recommendation_is_a_reward():
    class Hasty(Vars):
        def act(self, view):
            super().act(view)
            return shopsim.Recommend(view.catalog.products(view.category)[-1])  # The dearest, which disappoints.

    play(agent := Hasty())
    assert agent.steering.baseline < 0


@pytest.mark.parametrize("spec", ["vars(retrieved=0)", "vars(learning='no')", "rubric(verifying=2)"])
def test_bad_arguments_are_refused(spec):
    with pytest.raises(ValueError, match="must be"):
        shopsim.make_agent(spec)


def test_a_criterion_must_hold_on_choices_and_tell_them_from_what_was_passed_over(start):
    assert rubric.merit(0.8, [0.7, 0.8]) == pytest.approx(0.8 * 0.880797 * 0.5)
    view, _ = start()
    products = view.catalog.products(view.category)
    brand = products[0].brand
    own, other = ([each.id for each in products if (each.brand == brand) == same] for same in (True, False))
    criterion = rubric.Criterion(words="", check=rubric.Check("brand", (brand,)), weight=1)

    def verified(chosen, passed_over):
        evidence = rubric.Evidence({}, dict.fromkeys(chosen, 1.0), dict.fromkeys(passed_over, 1.0), [])
        result = rubric.verify(view, criterion, evidence)
        return result.holds, result.confirmed

    assert verified(own[:2], other[:2]) == (1, True)
    assert verified([own[0], *other[:3]], other[3:5]) == (0.25, False)
    assert verified([own[0], other[0]], own[1:3]) == (0.5, False)
    assert verified([], other[:2]) == (None, False)


def test_a_returned_product_was_passed_over(start):
    view = next(view for view, _ in map(start, range(50)) if any(each.kind == "return" for each in view.history))
    returned = {each.product.id for each in view.history if each.kind == "return"}
    carted = {each.product.id for each in view.history if each.kind in ("cart", "purchase")}
    evidence = rubric.evidence_in(view)
    assert evidence.chosen.keys() == carted - returned
    assert returned <= evidence.passed_over.keys()
    assert not evidence.chosen.keys() & evidence.passed_over.keys()


def test_the_judge_scores_any_products_by_criteria_that_were_not_refuted(start):
    judge, (view, _) = shopsim.make_agent("rubric"), start()
    whole = judge.judge(view)
    best = int(whole.scores.argmax())
    stranger = next(each for each in view.catalog if each.category != view.category)
    assert judge.judge(view, [stranger, whole.products[best]]).scores.tolist() == [0, whole.scores[best]]
    assert 2 <= len({each.words for each in whole.criteria}) == len(whole.criteria) <= 10
    assert all(each.confirmed or each.holds is None for each in whole.criteria)
    assert {each.words for each in rubric.induce(view, verifying=False)} - {each.words for each in whole.criteria}

    bare, _ = start(history_length=0)
    assert judge.judge(bare).criteria == ()
    assert judge.act(bare) == shopsim.Recommend(shopsim.Belief(bare).best())


def test_the_judge_agrees_with_true_utility_more_than_chance(start):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "rubric_judge.py"))
    agreement, correlation = benchmark["pairwise_agreement"], benchmark["rank_correlation"]
    assert agreement(np.array([1, 2, 2]), np.array([0, 0, 1])) == 0.75
    assert correlation(np.array([1, 30, 2]), np.array([0, 1, 2])) == pytest.approx(0.5)
    judge, figures = shopsim.make_agent("rubric"), []
    for view, truth in map(start, range(25)):
        figures.append(agreement(judge.judge(view).scores, np.array([*truth["alignments"].values()])))
    assert np.mean(figures) > 0.53
