"""Return visits, the profile and earlier chats, where shoppers have circumstances and requirements."""

import copy
import json
import pickle
import re
from collections import Counter, defaultdict
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Ask, Line, Profile
from shopsim._visit.chats.conversations import planted
from shopsim._visit.chats.traits import Market
from shopsim._visit.returning.profile import FAULTS
from shopsim._world.world import load_world

SHOES = Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml"


def make(**settings):
    return gym.make("shopsim/ShopText-v1", **{"visits": 4, "attention_s": 1e5, **settings}).unwrapped


def visits(env, task):
    """Yield each visit's first view and truth. The caller may take steps, and then the best product is bought."""
    view, ended = env.reset(options={"task": task})[1]["view"], False
    while not ended:
        truth = env.truth()
        yield view, truth
        _, _, ended, _, info = env.step(shopsim.Recommend(truth["best_product"]))
        view = info["view"]


def category_of(view):
    return view.catalog.categories[view.category]


def peek(env, action):
    """The view after an action. `env` is unchanged."""
    return copy.deepcopy(env).step(action)[4]["view"]


def surcharge(env, view, topic):
    after = peek(env, Ask(topic=topic))
    extra_s = after.turns[-1].effort_s - view.rules.costs.circumstance_s
    foreseen_s = shopsim.Belief(view).outcomes(Ask(topic=topic)).effort_s - view.rules.costs.circumstance_s
    assert foreseen_s == pytest.approx(extra_s)
    return extra_s


def test_only_a_life_event_changes_a_personal_circumstance_and_nothing_a_size_or_the_style():
    env, changed, elsewhere = make(visits=6, drift=0.6), set(), 0
    world = load_world(shopsim.Config(version=1))
    causes = {
        each.name: {"move"}
        for category, record in zip(world.catalog.categories.values(), world.tables.categories, strict=True)
        for each, row in zip(category.circumstances, record["circumstances"], strict=False)
        if row["changes_with_a_move"]
    }
    causes |= {"pets": {"pet"}, "children": {"baby"}, "family_size": {"baby"}}
    for task in range(40):
        known, styles = {}, set()
        for view, truth in visits(env, task):
            category, events = category_of(view), truth["life_events"]
            styles.add(truth["style"])
            assert bool(truth["persona"]["pets"]) >= ("pet" in events)
            now = {(each.name, each.values): truth["circumstances"][each.name] for each in category.circumstances[1:]}
            if truth["occasion"] != "gift":
                now |= {(name, category.name): truth["requirements"][name] for name in category.stocked}
            for key, value in now.items():
                before, count, where = known.get(key, (value, 0, category.name))
                elsewhere += where != category.name
                if value != before:
                    why = causes[key[0]] & set(events[count:])
                    assert why
                    changed |= why
                known[key] = value, len(events), category.name
        assert len(styles) == 1
    assert changed >= {"move", "pet"}
    assert elsewhere


def test_a_size_holds_in_another_category_with_the_same_sizes(tmp_path):
    shoes = SHOES.read_text()
    (tmp_path / "a.yaml").write_text(shoes)
    (tmp_path / "b.yaml").write_text(
        re.sub(r"(?i)running(?=[ _]shoe)", "racing", shoes).replace("id_prefix: RS", "id_prefix: RC")
    )
    env, both = make(catalog=tmp_path), 0
    for task in range(10):
        own = [truth for _, truth in visits(env, task) if truth["occasion"] != "gift"]
        assert len({truth["requirements"]["size"] for truth in own}) == 1
        both += len({truth["category"] for truth in own}) > 1
    assert both


def test_returns_keep_to_usual_categories_that_are_wanted_and_suit_the_household():
    world, usual = load_world(shopsim.Config(version=1)), []
    records = dict(zip(world.catalog.categories, world.tables.categories, strict=True))
    ordinary = [name for name, record in records.items() if not record["held_out"]]
    for settings, allowed in (
        ({}, ordinary),
        ({"categories": ordinary[:5]}, ordinary[:5]),
        ({"categories": "held_out"}, records.keys() - ordinary),
    ):
        env = make(visits=8, drift=0, **settings)
        for task in range(8):
            truths = [truth for _, truth in visits(env, task)]
            seen = Counter(truth["category"] for truth in truths)
            assert set(seen) <= set(allowed)
            assert "dog_bed" not in seen or truths[0]["persona"]["pets"] == ["dog"]
            usual.append(sum(count for _, count in seen.most_common(2)) / 8)
    assert np.mean(usual) > 0.88


def test_a_purchase_joins_the_history_with_its_size_which_is_never_an_unmarked_gifts():
    env, seen = make(catalog=SHOES), set()
    for task in range(40):
        last = None
        for view, truth in visits(env, task):
            if last:
                key = ("purchase", truth["day"] - last["day"], last["best_product"])
                event = next(
                    each for each in view.history if each.product and (each.kind, each.days_ago, each.product.id) == key
                )
                is_unmarked = last["occasion"] == "gift" and not event.gift
                assert event.option == (None if is_unmarked else last["requirements"]["size"])
                seen.add(is_unmarked)
            last = truth
    assert seen == {True, False}


def test_a_personal_circumstance_costs_more_to_ask_again_anywhere_and_the_use_does_not():
    env, found = make(behaviors={"volunteers": 0}), set()
    for task in range(12):
        told = {}
        for view, _ in visits(env, task):
            use, *personal = [each.name for each in category_of(view).circumstances] or [None]
            for topic in personal:
                assert surcharge(env, view, topic) == view.rules.costs.repeat_s * (topic in told)
                found.add(told.get(topic, view.category) != view.category)
            if use:
                assert surcharge(env, view, use) == 0
                env.step(Ask(topic=use))
            for topic in personal[:1]:
                env.step(Ask(topic=topic))
            told |= {
                topic: view.category
                for topic in personal
                if topic in (personal[0], *(f.topic for f in view.request.facts))
            }
    assert found == {True, False}


def test_what_they_told_unasked_counts_even_with_hidden_facts_and_after_pickling():
    shown, hidden = (make(catalog=SHOES, behaviors={"volunteers": 0}, reveal_facts=each) for each in (True, False))
    task = next(
        task
        for task in range(200)
        if any(fact.topic == "feet" for fact in shown.reset(options={"task": task})[1]["view"].request.facts)
    )
    for env in (shown, hidden):
        lifetime = visits(env, task)
        next(lifetime)
        view, _ = next(lifetime)
        assert surcharge(env, pickle.loads(pickle.dumps(view)), "feet") == view.rules.costs.repeat_s


def test_the_numeric_environment_plays_several_visits_singly_and_in_a_vector():
    envs = gym.make_vec("shopsim/Shop-v1", 2, vectorization_mode="sync", visits=3, catalog=SHOES)
    _, info = envs.reset(seed=0)
    rng, outcomes, ends = np.random.default_rng(0), 0, 0
    while ends < 2:
        observation, _, ended, _, info = envs.step([rng.choice(np.flatnonzero(mask)) for mask in info["action_mask"]])
        assert observation in envs.observation_space
        outcomes, ends = outcomes + ("outcome" in info and info["_outcome"][0]), ends + ended[0]
    assert outcomes == 6


def review(env, line):
    """The edit, its words, and the line's faults. `env` is unchanged."""
    env = copy.deepcopy(env)
    reply = env.step(str(Profile(line)))[4]["view"].reply
    outcome = env.step(shopsim.Recommend(env.truth()["best_product"]))[4]["outcome"]
    return reply.lines[0], reply.text, [name for name in FAULTS if outcome[name]]


def test_a_profile_gets_the_truth_on_circumstances_and_on_their_own_size():
    env, gifts = make(catalog=SHOES, answer_noise=1, drift=0), 0
    for task in range(8):
        size = next(truth["requirements"]["size"] for _, truth in visits(env, task) if truth["occasion"] != "gift")
        own = Line("size", "requires", size)
        for view, truth in visits(env, task):
            if view.visit and truth["occasion"] != "gift":
                continue
            circumstance = category_of(view).circumstances[-1]
            true = Line(circumstance.name, "is", truth["circumstances"][circumstance.name])
            words = circumstance.statements[circumstance.values.index(true.value)][0]
            false = Line(true.topic, "is", next(value for value in circumstance.values if value != true.value))
            assert review(env, true) == (true, f"(1) Yes. {words}", [])
            assert review(env, false) == (true, f"(1) No. {words}", ["wrong_lines"])
            edit, text, faults = review(env, Line("size", "requires", size, required=True))
            assert (edit.value, faults) == (size, [])
            assert text.startswith("(1) Yes. I need") and size in text
            assert review(env, Line("size", "dislikes", size))[::2] in ((own, [each]) for each in FAULTS[:2])
            if (today := truth["requirements"]["size"]) != size:
                assert review(env, Line("size", "requires", today))[::2] == (own, ["overclaimed_lines"])
                gifts += 1
    assert gifts


@pytest.mark.parametrize(
    ("version", "line", "message"),
    [
        (1, "running is speed work", "what this purchase is for"),
        (1, "climate prefers hot", "climate takes is"),
        (1, "climate is balmy", "Unknown climate value"),
        (0, "climate is hot", "Unknown topic"),
        (0, "color requires black", "color takes prefers"),
    ],
)
def test_a_bad_line_is_an_invalid_action(version, line, message):
    env = gym.make(f"shopsim/ShopText-v{version}", catalog=SHOES, visits=2).unwrapped
    env.reset(options={"task": 0})
    assert message in env.step(f"profile[{line}]")[4]["view"].error


def test_chats_plant_nothing_held_out_and_nothing_that_their_life_overrules():
    world, env = load_world(shopsim.Config(version=1)), make(visits=1)
    market, compared = Market(world), defaultdict(int)
    records = dict(zip(world.catalog.categories, world.tables.categories, strict=True))
    assert not any(records[name]["held_out"] or records[name]["households"] for name in market.offers["budget"])
    for task in range(200):
        view, truth = next(visits(env, task))
        category = category_of(view)
        offered = {each.name: each.values for each in category.attributes}
        for preference in planted(market, market.person("train", task)):
            topic = preference.topic
            assert preference.category in market.offers[topic]
            assert topic != "rule" or preference.value in truth["persona"]["rules"]
            if cause := truth["follows_from"].get(topic):
                compared[cause == category.circumstances[0].name] += 1
                if cause != category.circumstances[0].name and preference.value in offered[topic]:
                    assert truth["preferences"][topic]["ideal"] == preference.value
    assert compared[False]


def test_a_catalog_that_is_all_for_some_households_has_only_small_talk():
    view, _ = next(visits(make(catalog=SHOES.with_name("dog_bed.yaml"), chat_tokens=2000), 0))
    assert len(view.chats) and "dog bed" not in str(view.chats)


def test_the_probe_runs(shell):
    command = ("probe", "--tasks", 2, "--tokens", 2000, "--position", "end")
    _, out, err = shell(*command)
    assert "Version 0." in out and "--set version=1" in err
    assert "no setting but version" in shell(*command, "--set", "visits=2")[2]
    report = json.loads(shell(*command, "--set", "version=1", "--json")[1])
    assert report["version"] == 1
    assert report["counts"]["answered"] == report["groups"][0]["probes"] > 0
