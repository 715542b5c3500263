"""What must hold for every task and every sequence of moves."""

import gc
import types

import gymnasium as gym
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import shopsim
from shopsim._visit.visit import Visit

tasks = st.integers(0, 2**63 - 1)
moves = st.lists(st.integers(-1, 23) | st.integers(29, 34), max_size=9).map(lambda some: [*some, 24 + len(some) % 5])
shares = st.sampled_from([0.0, 0.3, 0.6, 1.0])
settings = st.fixed_dictionaries(
    {
        "complexity": shares,
        "history_noise": shares,
        "answer_noise": shares,
        "effort_price": shares,
        "history_length": st.sampled_from([0, 1, 60, 200]),
        "attention_s": st.sampled_from([20, 60, 150]),
        "max_steps": st.sampled_from([3, 20]),
    }
)


@pytest.fixture(scope="module", params=[0, 1], ids="v{}".format)
def version(request):
    return request.param


@pytest.fixture(scope="module")
def text(version):
    return gym.make(f"shopsim/ShopText-v{version}", render_mode="ansi").unwrapped


@pytest.fixture(scope="module")
def numeric(version):
    return gym.make(f"shopsim/Shop-v{version}", render_mode="ansi").unwrapped


@given(tasks, moves, settings)
def test_the_same_moves_give_the_same_outcome_everywhere(text, numeric, task, moves, settings):
    options, batch = {"task": task, "settings": settings}, gym.make_vec(numeric.spec.id, 2)
    view = text.reset(options=options)[1]["view"]
    observation, info = numeric.reset(options=options)
    observations, infos = batch.reset(options={**options, "task": [1, task]})
    for index in [*moves, None]:
        encoded, mask = shopsim.encode(view)
        assert observation in numeric.observation_space
        assert encoded.tolist() == observation.tolist() == observations[1].tolist()
        assert mask.tolist() == info["action_mask"].tolist() == infos["action_mask"][1].tolist()
        if view.done:
            break
        _, text_reward, ended, _, text_info = text.step(str(shopsim.decode(view, index)))
        observation, reward, terminated, _, info = numeric.step(index)
        observations, rewards, terminations, _, infos = batch.step(np.array([0, index]))
        view = text_info["view"]
        assert (text_reward, ended) == (reward, terminated) == (rewards[1], terminations[1])
    assert text_info["outcome"].pop("defects") == []
    assert text_info["outcome"] == info["outcome"] == {name: infos["outcome"][name][1] for name in info["outcome"]}


@given(tasks, moves, settings)
def test_rewards_sum_to_the_formula(numeric, task, moves, settings):
    numeric.reset(options={"task": task, "settings": settings})
    total = 0
    for index in moves:
        _, reward, ended, truncated, info = numeric.step(index)
        total += reward
        if ended:
            break
    outcome = info["outcome"]
    assert total == pytest.approx(outcome["alignment"] - settings["effort_price"] * outcome["effort_s"] / 60)
    assert outcome["gain"] == outcome["alignment"] - numeric.truth()["blind_alignment"]
    assert (outcome["alignment"] == 0) == (outcome["violation"] or outcome["left"])
    assert [type(value) for value in outcome.values()] == [float, float, float, bool, bool, str]
    assert not truncated


@given(tasks, st.integers(0, 2**32), st.sets(st.sampled_from(["budget", "brand", "household", "occasion", "color"])))
def test_changing_what_is_hidden_and_untold_leaves_the_view_equal(text, task, seed, asked):
    rng = np.random.default_rng(seed)
    visit, twin = Visit(text._context, task), Visit(text._context, task)
    need, dialogue = twin.records["need"][0], twin.records["dialogue"][0]
    told = asked | {fact.topic for fact in visit.request.facts}
    for index, attribute in enumerate(visit.assortment.category.attributes):
        if attribute.name not in told:
            need["ideal"][index], need["level"][index] = rng.integers(len(attribute.values)), rng.integers(4)
            need["weight"][index] = rng.random()
            dialogue["unformed"] ^= int(rng.integers(2)) << index
    for topic, field, count in (("budget", "budget", 12), ("brand", "avoided", 64), ("occasion", "occasion", 3)):
        need[field] = need[field] if topic in told else rng.integers(count)
    need["forbidden"] ^= int(rng.integers(8)) << 2  # Ethics are never asked here.
    for number, circumstance in enumerate(visit.assortment.category.circumstances):
        if circumstance.name not in told and "household" not in told:
            need["circumstances"][number] = rng.integers(len(circumstance.values))
    if visit.assortment.category.circumstances and told - {"color", "budget", "brand"}:
        need["occasion"] = visit.records["need"]["occasion"][0]  # A circumstance comes with word of any gift.
    twin.blind, twin.task, twin.causes = 0.123, 5, twin.causes[::-1]
    for each in (visit, twin):
        each.records["dialogue"]["attention_s"] = 1e9 + rng.integers(1000)
        each.records["dialogue"]["manner"]["volunteers"] = 0  # So that they tell only what is asked.

    product = visit.assortment.ids[seed % 400]
    looks = [shopsim.Search("black"), shopsim.Inspect(product), shopsim.Recall("bought"), "nonsense"]
    for action in [*(shopsim.Ask(topic=topic) for topic in sorted(asked)), *looks]:
        visit.step(action)
        twin.step(action)
        assert visit.view() == twin.view()
    for ours, theirs in zip(shopsim.encode(visit.view()), shopsim.encode(twin.view()), strict=True):
        assert np.array_equal(ours, theirs)


def test_nothing_hidden_can_be_reached_from_a_view(text):
    task = 987_654_321
    text.reset(options={"task": task})
    view = text.step("search[black]")[4]["view"]
    list(view.history), shopsim.Belief(view)
    visit, seen, stack = text._visit, {}, [view]
    while stack:
        thing = stack.pop()
        if id(thing) not in seen and not isinstance(thing, type | types.ModuleType | types.FunctionType):
            seen[id(thing)] = thing
            stack += [*gc.get_referents(thing), *([thing.base] if isinstance(thing, np.ndarray) else [])]
    tables = visit.context.world.tables
    hidden = [
        visit,
        visit.records,
        visit.causes,
        visit.context.settings,
        tables.truths,
        tables.holders,
        tables.archetypes,
    ]
    assert [thing for thing in hidden if id(thing) in seen] == []
    assert not any(isinstance(thing, int) and thing in (task, visit._wording) for thing in seen.values())
    assert all(item.values == () for item in view.catalog._items)


@given(st.text() | st.from_regex(r"(ask|show|search|recommend|inspect|recall)\[.*\]", fullmatch=True))
def test_no_string_raises(text, action):
    text.reset(options={"task": 1})
    observation, *_, info = text.step(action)
    assert observation
    assert info["view"].steps_left == 19


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.binary(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["color", "max_price_cents", 1]), inner)
    ),
    max_leaves=4,
)
kinds = [shopsim.Search, shopsim.Inspect, shopsim.Recall, shopsim.Ask, shopsim.Show, shopsim.Recommend]


@given(junk, junk)
def test_no_malformed_object_raises(text, first, second):
    typed = [shopsim.Ask(topic=first), shopsim.Search("", first), shopsim.Search(page=second), shopsim.Action()]
    text.reset(options={"task": 1})
    for action in [first, *typed, *(kind(first) for kind in kinds)]:
        view = text.step(action)[4]["view"]
        assert view.error is None or view.turns[-1].effort_s == 0
    assert text.render().count("Agent:") == 11


@given(tasks, settings)
def test_a_task_is_the_same_person_under_every_setting(text, task, settings):
    def person(settings, env=text):
        env.reset(options={"task": task, "settings": settings})
        truth = env.truth()
        wants = {name: (each["ideal"], each["weight"]) for name, each in truth["preferences"].items()}
        same = (
            "persona",
            "category",
            "budget_cents",
            "occasion",
            "alignments",
            "circumstances",
            "requirements",
            "style",
        )
        return wants, [truth.get(name) for name in same]

    assert person({}) == person(settings) == person({}, gym.make(text.spec.id, fidelity=0.5).unwrapped)


@given(tasks, moves)
def test_the_shortlist_is_what_scoring_every_product_gives(text, task, moves):
    view = text.reset(options={"task": task, "settings": {"attention_s": 10_000}})[1]["view"]
    for index in moves[:-1]:
        view = text.step(shopsim.decode(view, index))[4]["view"]
    shown = {turn.action.products[0] for turn in view.turns if isinstance(turn.action, shopsim.Show)}
    cued, plain, blind = (shopsim.Belief(view, history_weights=w) for w in (shopsim.cue_weights(view), [1] * 60, None))
    unseen = [cued.products[i] for i in np.argsort(-cued.scores(), kind="stable") if cued.products[i] not in shown]
    expected = [cued.best(), *unseen[:2], plain.best(), blind.best()]
    assert [shopsim.decode(view, 24 + slot).product for slot in range(5)] == expected


def test_the_splits_share_no_person(numeric):
    people = []
    for split in ("train", "validation", "test"):
        envs = gym.make_vec(numeric.spec.id, 3000, split=split)
        envs.reset(options={"task": np.arange(3000)})
        people += envs._batch.states["visit"]["need"]["person"].tolist()
    assert len(set(people)) == 9000
