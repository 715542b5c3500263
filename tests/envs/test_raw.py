"""The raw environment, and returning shoppers in the native batch."""

import copy
import pickle
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

import shopsim

RAW, RANKED, TEXT = "shopsim/ShopRaw-v1", "shopsim/Shop-v1", "shopsim/ShopText-v1"
TENTS = Path(__file__).parent.parent / "stored" / "tents.csv"
settings = st.fixed_dictionaries(
    {
        "complexity": st.sampled_from([0.0, 0.65]),
        "history_length": st.sampled_from([0, 1, 60]),
        "attention_s": st.sampled_from([60, 300]),
        "max_steps": st.sampled_from([3, 20]),
        "drift": st.sampled_from([0.15, 1.0]),
    }
)


def move(env, name):
    return env.unwrapped.action_names.index(name)


def rows(env, observation, table):
    names = env.unwrapped.feature_names[table]
    return [dict(zip(names, row, strict=True)) for row in observation[table].tolist() if row[0] >= 0]


def lane(observations, index):
    if isinstance(observations, dict):
        return {name: each[index] for name, each in observations.items()}
    return observations[index]


def any_action(rng, name):
    if rng.random() < 0.1:
        return shopsim.Custom("Watch this video.", float(rng.choice([0, 20, 500])))
    if name == RANKED:
        return int(rng.integers(-1, 35))
    return int(rng.choice([rng.integers(-1, 38), 19, 24], p=[0.7, 0.15, 0.15])), int(rng.integers(-20, 1020))


@pytest.mark.parametrize("name", [RAW, RANKED])
@examples(max_examples=30)
@given(st.integers(0, 2**63 - 1), st.sampled_from([1, 4]), settings)
def test_text_single_and_batch_agree_move_for_move(name, task, visits, settings):
    text, single = (gym.make(each, render_mode="ansi", visits=visits, **settings).unwrapped for each in (TEXT, name))
    batch, rng = gym.make_vec(name, 2, visits=visits, **settings), np.random.default_rng(task)
    told, (observation, info) = text.reset(options={"task": task})[1], single.reset(options={"task": task})
    (observations, infos), done, visits_ended = batch.reset(options={"task": [1, task]}), False, 0
    while True:
        encoded, mask = shopsim.encode(told["view"], raw=name == RAW)
        assert observation in single.observation_space
        assert data_equivalence(encoded, observation, exact=True)
        assert data_equivalence(encoded, lane(observations, 1), exact=True)
        assert mask.tolist() == info["action_mask"].tolist() == infos["action_mask"][1].tolist()
        for key in ("task", "visit", "effort_s", "cost", "refused"):
            assert told[key] == info[key] == infos[key][1]
        if done:
            break
        action = any_action(rng, name)
        if is_custom := isinstance(action, shopsim.Custom):
            action = shopsim.Custom(action.words, action.effort_s or 1.0)
            batch.charge([0, action.effort_s], action.words)
        _, reward, done, _, told = text.step(str(action if is_custom else shopsim.decode(told["view"], action)))
        observation, *stepped, _, info = single.step(action)
        actions = batch.action_space.sample() if is_custom else np.array([action, action])
        observations, rewards, dones, _, infos = batch.step(actions)
        assert [reward, done] == stepped == [rewards[1], dones[1]]
        assert ("outcome" in told) == ("outcome" in info) == ("outcome" in infos and infos["_outcome"][1])
        for key, value in info.get("outcome", {}).items():
            assert told["outcome"][key] == value == infos["outcome"][key][1]
        visits_ended += "outcome" in info
    assert visits_ended == visits
    assert single.render() == text.render()
    assert single.truth() == text.truth() == batch.truth(1)


def test_the_arrays_say_what_the_view_says():
    env, text = gym.make(RAW).unwrapped, gym.make(TEXT)
    listings, codes = env.listings, env.code_names
    for task in range(12):
        observation, view = env.reset(options={"task": task})[0], text.reset(options={"task": task})[1]["view"]
        names = list(view.catalog.categories)
        assert names[observation["category"]] == view.category
        for row, event in zip(rows(env, observation, "history"), view.history, strict=True):
            said = (codes["kind"][row["kind"]], codes["channel"][row["channel"]], names[row["category"]])
            assert said == (event.kind, event.channel, event.category)
            assert all(row[cue] == getattr(event, cue) for cue in ("days_ago", "dwell_s", "gift", "shared_device"))
            assert event.product == (view.catalog.products(event.category)[row["product"]] if event.product else None)
        category, product = view.catalog.categories[view.category], view.catalog.products(view.category)[task * 80]
        at = listings.first[observation["category"]] + task * 80
        for attribute, has in zip(category.attributes, listings.values[at], strict=False):
            listed = product.stocked.get(attribute.name) or {product.attributes.get(attribute.name)} - {None}
            assert {attribute.values[value] for value in np.flatnonzero(has)} == set(listed)
        assert {codes["flag"][flag] for flag in np.flatnonzero(listings.flags[at])} == set(product.flags)
        assert (listings.price_cents[at], listings.rating[at]) == (product.price_cents, np.float32(product.rating))

        fact = next(each for each in rows(env, env.step((move(env, "ask_budget"), 0))[0], "facts") if each["step"])
        assert (codes["topic"][fact["topic"]], codes["relation"][fact["relation"]]) == ("budget", "at_most")
        assert listings.budget_cents[observation["category"], fact["value"]] == env.truth()["budget_cents"]
    assert view.catalog.listings is listings
    with pytest.raises(ValueError, match="read-only"):
        listings.price_cents[0] = 1


def test_words_alone_give_the_same_observation():
    plain, worded = (gym.make(TEXT, reveal_facts=each, visits=2) for each in (True, False))
    for task in range(10):
        views = [env.reset(options={"task": task})[1]["view"] for env in (plain, worded)]
        for action in ((12, 0), (20, 0), (19, 500), (24, 300)):
            views = [env.step(shopsim.decode(views[0], action))[4]["view"] for env in (plain, worded)]
            ours, theirs = (shopsim.encode(view, raw=True)[0] for view in views)
            assert all(
                sorted(ours[name].tolist()) == sorted(theirs[name].tolist()) for name in ("facts", "parting_facts")
            )


def test_the_oldest_facts_make_room_for_new_ones():
    env = gym.make(RAW, max_steps=100, attention_s=1e6)
    env.reset(options={"task": 0})
    for _ in range(70):
        observation = env.step((move(env, "ask_budget"), 0))[0]
    assert observation["facts"][:, 0].tolist() == list(range(23, 71))


@pytest.mark.parametrize("action", [(-1, 0), (37, 0), (19, 1000), (24, -1), (24, -2), (24, 2**40), (10**30, 0), None])
def test_a_masked_move_or_an_unknown_product_only_uses_a_step(action):
    env = gym.make(RAW)
    before, info = env.reset(options={"task": 3})
    after, _, ended, _, info = env.step(action or (info["action_mask"].argmin(), 0))
    before["status"][1] -= 1
    assert data_equivalence(before, after, exact=True)
    assert (info["effort_s"], ended) == (15, False)


def test_wild_actions_read_nothing_outside_an_array():
    envs, rng = gym.make_vec(RAW, 500), np.random.default_rng(0)
    envs.reset(seed=0)
    actions = rng.integers(-(2**63), 2**63 - 1, (500, 2))
    actions[::2, 0] = move(envs, "recommend")
    assert not envs.step(actions)[2].any()
    assert envs.truth(0)["task"] >= 0


@pytest.mark.parametrize("action", [3, (1, 2, 3), (1.0, 2), "ask", None])
def test_an_action_that_is_no_pair_raises(action):
    env = gym.make(RAW).unwrapped
    env.reset(seed=0)
    with pytest.raises(TypeError, match="a move and a product"):
        env.step(action)


@pytest.mark.filterwarnings("ignore:Reading")
def test_it_plays_a_catalog_of_ones_own():
    envs = gym.make_vec(RAW, 16, catalog=TENTS, labels=True, visits=2)
    (observations, info), endings = envs.reset(seed=0), 0
    for _ in range(40):
        observations, _, ended, _, info = envs.step(envs.action_space.sample(mask=info["action_mask"]))
        assert observations in envs.observation_space
        endings += ended.sum()
    assert endings > 5
    assert envs.single_action_space.nvec[1] == envs.listings.count.max() < 1000


def test_labels_are_the_true_alignments_and_come_when_a_visit_starts():
    env, envs = gym.make(RAW, labels=True, visits=2).unwrapped, gym.make_vec(RAW, 2, labels=True)
    info = env.reset(options={"task": 5})[1]
    for _ in range(2):
        labels = info["labels"]
        assert labels.tolist() == pytest.approx(list(env.truth()["alignments"].values()))
        assert "labels" not in env.step((move(env, "ask_budget"), 0))[4]
        info = env.step((move(env, "recommend"), labels.argmax()))[4]
        assert info["outcome"]["alignment"] == 1
    assert envs.reset(seed=0)[1]["_labels"].all()
    assert "labels" not in envs.step(np.array([[24, 0], [12, 0]]))[4]
    assert envs.step(np.array([[12, 0], [12, 0]]))[4]["_labels"].tolist() == [True, False]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: gym.make(RAW, labels=True, split="test"), "only for the train split, not test"),
        (lambda: gym.make(RAW, labels=True).reset(options={"settings": {"split": "validation"}}), "only for the train"),
        (lambda: gym.make_vec(RAW, 70_000, labels=True), "1,000 products .* 70,000 lanes, .* 280 MB"),
        (lambda: gym.make(RAW, labels="no"), "True or False"),
        (lambda: gym.make(RAW, version=0), "Set version=1"),
        (lambda: gym.make(RAW).reset(options={"settings": {"history_length": 61}}), "room for 60 events"),
        (lambda: shopsim.encode(gym.make("shopsim/ShopText-v0").reset()[1]["view"], raw=True), "Set version=1"),
        (lambda: shopsim.decode(gym.make("shopsim/ShopText-v0").reset()[1]["view"], (1, 2)), "Set version=1"),
    ],
)
def test_bad_input_names_the_cause(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.parametrize("name", [RAW, RANKED])
def test_threads_and_copies_change_nothing(name):
    one, three = (gym.make_vec(name, 20, visits=3, threads=threads) for threads in (1, 3))
    one.action_space.seed(0)
    batches = [one, three]
    for envs in batches:
        envs.reset(seed=0)
    for step in range(60):
        if step == 25:
            batches += [copy.deepcopy(three), pickle.loads(pickle.dumps(three))]
        actions = one.action_space.sample()
        first, *others = (envs.step(actions)[:4] for envs in batches)
        assert all(data_equivalence(first, other, exact=True) for other in others)


def test_a_parting_word_reaches_the_next_visit():
    env = gym.make(RAW, visits=2).unwrapped
    first, occasion = env.reset(options={"task": 1})[0], env.truth()["occasion"]
    second, _, ended, _, info = env.step((move(env, "recommend"), 0))
    assert (ended, info["visit"], rows(env, first, "parting_facts")) == (False, 1, [])
    assert second["status"][env.feature_names["status"].index("last_category")] == first["category"]
    told = {env.code_names["topic"][fact["topic"]]: fact["value"] for fact in rows(env, second, "parting_facts")}
    assert env.code_names["occasion"][told["occasion"]] == occasion


def test_the_ranker_uses_what_was_said_at_an_earlier_visit():
    def second_alignment(questions):
        envs = gym.make_vec(RANKED, 1500, visits=2, history_length=0, attention_s=1e4)
        envs.reset(options={"task": np.arange(1500)})
        for name in (*questions, "recommend_best", "recommend_best"):
            info = envs.step(np.full(1500, move(envs, name)))[4]
        return info["outcome"]["alignment"].mean(), info["outcome"]["alignment"] - info["outcome"]["gain"]

    (silent, blind), (asked, same_blind) = map(
        second_alignment, ([], ["ask_circumstance_0", "ask_attribute_0", "ask_budget", "ask_brand", "ask_priorities"])
    )
    assert asked > silent + 0.02
    assert blind == pytest.approx(same_blind)
