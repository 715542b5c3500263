"""Version 1's needs: circumstances, requirements and the history that fits them."""

from collections import Counter

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Ask, Recommend, Show


@pytest.fixture(scope="module")
def env():
    return gym.make("shopsim/ShopText-v1").unwrapped


@pytest.fixture(scope="module")
def visits(env):
    """The first view and the truth of some tasks."""
    return [(env.reset(options={"task": task})[1]["view"], env.truth()) for task in range(300)]


def restart(env, truth, **settings):
    return env.reset(options={"task": truth["task"], "settings": settings})[1]["view"]


def offers(product, name):
    return product.stocked.get(name) or (product.attributes[name],)


def test_everyone_requires_the_essentials_and_about_half_one_thing_more(visits):
    others = []
    for view, truth in visits:
        category = view.catalog.categories[view.category]
        assert truth["requirements"].keys() >= set(category.essentials)
        assert all(truth["preferences"][name]["formed"] for name in truth["requirements"])
        assert sum(alignment > 0 for alignment in truth["alignments"].values()) >= 12
        others.append(len(truth["requirements"]) - len(category.essentials))
    assert max(others) == 1
    assert 0.3 < np.mean(others) < 0.6


def test_a_product_that_misses_a_requirement_is_a_violation_and_draws_that_complaint(env, visits):
    checked = 0
    for view, truth in visits[:80]:
        for name in view.catalog.categories[view.category].essentials[:1]:
            if any(
                each.name == name and each.scale == "graded"
                for each in view.catalog.categories[view.category].attributes
            ):
                continue
            wanted = truth["requirements"][name]
            wrong = [each for each in view.catalog.products(view.category) if wanted not in offers(each, name)]
            assert not any(truth["alignments"][each.id] for each in wrong)
            restart(env, truth)
            reply = env.step(Show(wrong[0]))[4]["view"].reply
            outcome = env.step(Recommend(wrong[0]))[4]["outcome"]
            assert (outcome["violation"], outcome["alignment"]) == (True, 0)
            assert (outcome["reason"] == "missed_requirement") == any(f.relation == "requires" for f in reply.facts)
            checked += outcome["reason"] == "missed_requirement"
    assert checked > 10


def test_a_circumstance_is_told_truthfully_however_noisy_the_answers(env, visits):
    for _, truth in visits[:40]:
        restart(env, truth, answer_noise=1, complexity=1, attention_s=10_000)
        for name, value in truth["circumstances"].items():
            reply = env.step(Ask(topic=name))[4]["view"].reply
            assert shopsim.Fact(topic=name, relation="is", value=value) in reply.facts


def test_a_belief_infers_from_the_use_what_the_shopper_could_not_say(env, visits):
    chances = {True: [], False: []}
    for view, truth in visits[:60]:
        use = view.catalog.categories[view.category].circumstances[0].name
        restart(env, truth, complexity=1, behaviors={"volunteers": 0})
        view = env.step(Ask(topic=use))[4]["view"]
        for name in (name for name, cause in truth["follows_from"].items() if cause == use):
            for knows, found in chances.items():
                ideal = truth["preferences"][name]["ideal"]
                found.append(shopsim.Belief(view, circumstances=knows).probabilities(name)[ideal])
    assert np.mean(chances[True]) > 0.7 > 0.5 > np.mean(chances[False])


def test_about_half_of_the_requests_give_a_circumstance(visits):
    gives = [any(fact.topic in truth["circumstances"] for fact in view.request.facts) for view, truth in visits]
    assert 0.4 < np.mean(gives) < 0.65


def test_circumstances_agree_with_the_household(visits):
    pairs = [(truth["circumstances"].get("pets"), truth["persona"]["pets"]) for _, truth in visits]
    assert all(pets == ([] if told == "none" else [told]) for told, pets in pairs if told)
    assert len({told for told, _ in pairs}) == 4


def test_held_out_categories_come_only_when_asked_for(visits):
    held_out = gym.make("shopsim/ShopText-v1", categories="held_out").unwrapped
    kept_back = {held_out.reset(options={"task": task})[1]["view"].category for task in range(60)}
    ordinary = {view.category for view, _ in visits} | {
        event.category for view, _ in visits[:60] for event in view.history
    }
    assert (len(kept_back), len(ordinary), len(kept_back | ordinary)) == (5, 15, 20)


def test_only_the_named_categories_and_archetypes_come():
    results = shopsim.compare("blind", 20, progress=False, version=1, categories=["tent"], archetypes=["student"])
    assert set(results.episodes["category"]) | set(results.episodes["archetype"]) == {"tent", "student"}


def test_their_own_browsing_mostly_keeps_to_their_requirements(visits):
    kept = Counter()
    for view, truth in visits:
        for event, cause in zip(view.history, truth["history_causes"], strict=True):
            if event.kind == "view" and event.category == view.category:
                for name in view.catalog.categories[view.category].essentials:
                    kept[cause, truth["requirements"][name] in offers(event.product, name)] += 1
    share = {cause: kept[cause, True] / (kept[cause, True] + kept[cause, False]) for cause, _ in list(kept)}
    assert share["present_need"] > 0.75 > 0.6 > share["curiosity"]


def test_unreliable_cues_tell_less_of_the_signal(env):
    def lead(cue_reliability):
        weights = {True: [], False: []}
        for task in range(30):
            view = env.reset(options={"task": task, "settings": {"cue_reliability": cue_reliability}})[1]["view"]
            for weight, cause in zip(
                shopsim.cue_weights(view, order=False), env.truth()["history_causes"], strict=True
            ):
                weights[cause.endswith("need")].append(weight)
        return np.mean(weights[True]) / np.mean(weights[False])

    assert lead(1) > 2 > 1.3 > lead(0)


@pytest.mark.parametrize(
    "setting",
    [
        {"categories": ["sofa"]},
        {"styles": "held_out"},
        {"archetypes": ["student"]},
        {"cue_reliability": 0.5},
        {"behaviors": {"skips": 0}},
        {"costs": {"dismay_s": 5}},
    ],
    ids=str,
)
def test_version_0_refuses_a_later_setting_by_name(setting):
    with pytest.raises(ValueError, match=rf"{next(iter(setting))}\S* is a setting of version 1"):
        gym.make("shopsim/ShopText-v0", **setting)
