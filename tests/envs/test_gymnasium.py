"""Both ids and the batch keep to Gymnasium's contract."""

import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import shopsim

IDS = ["shopsim/Shop-v0", "shopsim/ShopText-v0"]
LATEST_IDS = ["shopsim/Shop-v1", "shopsim/ShopText-v1"]
RAW = "shopsim/ShopRaw-v1"


@pytest.mark.parametrize("name", [*IDS, *LATEST_IDS, RAW])
def test_check_env_has_no_complaint(name):
    env = gym.make(name, render_mode="ansi").unwrapped
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        check_env(env)
    assert [str(each.message) for each in caught if "should be `gymnasium.spaces" not in str(each.message)] == []


@pytest.mark.parametrize("name", IDS)
def test_sync_and_async_vector_environments_agree(name):
    sync = gym.make_vec(name, 2, "sync", max_steps=4)
    remote = gym.make_vec(name, 2, "async", vector_kwargs={"shared_memory": False}, max_steps=4)
    try:
        assert data_equivalence(sync.reset(seed=3)[0], remote.reset(seed=3)[0], exact=True)
        sync.action_space.seed(0)
        for _ in range(12):
            actions = sync.action_space.sample()
            here, there = sync.step(actions), remote.step(actions)
            assert data_equivalence(here[:4], there[:4], exact=True)
            assert list(here[4].get("view", [])) == list(there[4].get("view", []))
        if name == IDS[0]:
            assert np.array_equal(remote.call("action_masks"), here[4]["action_mask"])
    finally:
        remote.close()


def same_where_present(ours, theirs):
    assert ours.keys() == theirs.keys()
    for name in (name for name in theirs if not name.startswith("_")):
        present = theirs[f"_{name}"]
        assert np.array_equal(ours[f"_{name}"], present)
        if isinstance(theirs[name], dict):
            same_where_present(ours[name], theirs[name])
        else:
            assert data_equivalence(list(ours[name][present]), list(theirs[name][present]), exact=True), name


@pytest.mark.parametrize(("name", "visits"), [(IDS[0], 1), (LATEST_IDS[0], 1), (LATEST_IDS[0], 2), (RAW, 2)])
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_batch_equals_a_sync_vector_of_single_environments(name, visits, mode):
    batch = gym.make_vec(name, 5, autoreset_mode=mode, visits=visits)
    sync = gym.make_vec(name, 5, "sync", vector_kwargs={"autoreset_mode": mode}, visits=visits)
    assert (batch.observation_space, batch.action_space) == (sync.observation_space, sync.action_space)
    seed = 7 if name == IDS[0] else [7, 8, 9, 3, 3]
    assert data_equivalence(batch.reset(seed=seed)[0], sync.reset(seed=seed)[0], exact=True)
    sync.action_space.seed(1)
    endings = 0
    for _ in range(60 * visits * (3 if name == RAW else 1)):
        actions = sync.action_space.sample()
        ours, theirs = batch.step(actions), sync.step(actions)
        assert data_equivalence(ours[:4], theirs[:4], exact=True)
        same_where_present(ours[4], theirs[4])
        endings += ours[2].sum()
        if mode is AutoresetMode.DISABLED and ours[2].any():
            fresh = [env.reset(options={"reset_mask": ours[2].copy()})[0] for env in (batch, sync)]
            assert data_equivalence(*fresh, exact=True)
    assert endings > 20


def test_the_batch_takes_wrappers_and_an_array_of_tasks():
    envs = gym.wrappers.vector.RecordEpisodeStatistics(
        gym.wrappers.vector.NormalizeObservation(gym.make_vec(IDS[0], 3))
    )
    _, info = envs.reset(options={"task": np.array([17, 4, 17])})
    assert info["task"].tolist() == [17, 4, 17]
    _, rewards, ended, _, info = envs.step(np.full(3, envs.unwrapped.action_names.index("recommend_best")))
    assert ended.all()
    assert rewards[0] == rewards[2] == info["episode"]["r"][0]


def test_what_a_step_returns_is_never_overwritten():
    envs = gym.make_vec(IDS[0], 4)
    envs.reset(seed=0)
    first = envs.step(np.array([0, 17, 24, 19]))
    kept = copy.deepcopy(first)
    for _ in range(5):
        envs.step(np.array([24, 24, 1, 24]))
    assert data_equivalence(first[:4], kept[:4], exact=True)
    same_where_present(first[4], kept[4])


@pytest.mark.parametrize(
    ("name", "moves"), [(IDS[0], [17, 19, 24]), (IDS[1], ["ask[budget?]", "explain[]", "recall[]"])]
)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_continues_identically_and_apart(name, moves, clone):
    env = gym.make(name)
    env.reset(seed=5)
    env.step(moves[0])
    twin = clone(env)
    played = [[each.step(move) for move in moves[1:]] + [each.reset()] for each in (env, twin)]
    assert data_equivalence(*played, exact=True)
    assert len(pickle.dumps(env)) < 100_000


def test_environments_share_one_world(text):
    views = [env.reset(seed=0)[1]["view"] for env in (text, gym.make(IDS[1], complexity=0.1), copy.deepcopy(text))]
    assert views[0].catalog is views[1].catalog is views[2].catalog is pickle.loads(pickle.dumps(views[0])).catalog
    assert len(pickle.dumps(views[0])) < 10_000


@pytest.mark.parametrize("name", IDS)
def test_misuse_raises(name):
    env = gym.make(name, max_steps=1).unwrapped
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)
    env.reset()
    assert env.step(0)[2]
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tsk": 1}, "Did you mean 'task'"),
        ({"task": -1}, "whole number"),
        ({"task": 1.5}, "whole number"),
        ({"task": 2**63}, "whole number"),
        ({"settings": {"fidelity": 0.5}}, "Make a new environment"),
        ({"settings": {"complexty": 0.5}}, "Did you mean 'complexity'"),
        ({"settings": {"complexity": 2}}, "complexity: Input should be less than or equal to 1"),
        ({"settings": {"costs": {"topics": 1}}}, "Did you mean 'topic_s'"),
    ],
)
def test_bad_options_name_the_cause(text, numeric, options, message):
    for env in (text, numeric):
        with pytest.raises(ValueError, match=message):
            env.reset(options=options)


def test_settings_given_to_a_reset_last_until_the_next(text):
    assert len(text.reset(options={"settings": {"history_length": 7}})[1]["view"].history) == 7
    assert len(text.reset()[1]["view"].history) == 60


@pytest.mark.parametrize("action", [-1, 29, 11, 10**30])
def test_a_masked_or_unknown_index_only_uses_a_step(numeric, action):
    before, _ = numeric.reset(options={"task": 3})
    after, _, ended, _, info = numeric.step(action)
    changed = [name for name, same in zip(numeric.feature_names, before == after, strict=True) if not same]
    assert (changed, info["effort_s"], ended) == (["visit.steps_left"], 20, False)


def test_a_batch_of_the_wrong_shape_or_type_raises():
    envs = gym.make_vec(IDS[0], 3)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match=r"shape \(3,\)"):
        envs.step(np.zeros(2, int))
    with pytest.raises(TypeError, match="whole numbers"):
        envs.step(np.zeros(3))


def test_both_ids_render_the_same_conversation(text, numeric):
    view = text.reset(options={"task": 8})[1]["view"]
    numeric.reset(options={"task": 8})
    for index in (12, 19, 24):
        view = text.step(shopsim.decode(view, index))[4]["view"]
        numeric.step(index)
    assert numeric.render() == text.render()
    assert [line.split(":")[0] for line in text.render().splitlines()] == ["Shopper", *["Agent", "Shopper"] * 3]


def test_importing_loads_nothing_heavy():
    code = "import shopsim, sys; print(*{'numba', 'pandas', 'faker', 'matplotlib', 'litellm'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_every_public_name_loads():
    assert [getattr(shopsim, name).__name__ for name in shopsim.__all__] == shopsim.__all__
    assert dir(shopsim) == sorted([*shopsim.__all__, "__version__"])


@pytest.mark.parametrize(("name", "version"), [*((each, 1) for each in IDS), *((each, 0) for each in LATEST_IDS)])
def test_an_id_plays_no_other_version(name, version):
    for make in (gym.make, gym.make_vec, lambda *given, **settings: gym.make(*given, visits=2, **settings)):
        with pytest.raises(ValueError, match=f"cannot play version={version}. Make {name[:-1]}{version}"):
            make(name, version=version)
