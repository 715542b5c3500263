"""What research needs of the environments: seeds, settings by lane, costs, and extending them without a fork."""

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import shopsim

RAW, RANKED, TEXT = "shopsim/ShopRaw-v1", "shopsim/Shop-v1", "shopsim/ShopText-v1"


def sample(env, info):
    return env.action_space.sample(mask=info["action_mask"])


@pytest.mark.parametrize("name", [RAW, RANKED])
def test_neighboring_seeds_meet_different_shoppers(name):
    envs = gym.make_vec(name, 256)
    met = [{task for again in (seed, None, None) for task in envs.reset(seed=again)[1]["task"]} for seed in range(3)]
    assert len(set.union(*met)) == 3 * 3 * 256
    assert gym.make(name).reset(seed=2)[1]["task"] == envs.reset(seed=2)[1]["task"][0]


@pytest.mark.parametrize("name", [RAW, RANKED])
def test_sampling_with_the_mask_gives_every_valid_move_and_no_other(name):
    for env in (gym.make(name), gym.make_vec(name, 3)):
        info = env.reset(seed=0)[1]
        env.action_space.seed(0)
        actions = np.array([sample(env, info) for _ in range(600)])
        assert actions[0] in env.action_space
        moves = (actions[..., 0] if name == RAW else actions).reshape(600, -1)
        for drawn, mask in zip(moves.T, np.atleast_2d(info["action_mask"]), strict=True):
            assert set(drawn) == set(np.flatnonzero(mask))


@pytest.mark.parametrize("name", [RAW, RANKED])
def test_each_lane_plays_as_a_single_environment_with_its_own_settings(name):
    by_lane = {"complexity": np.array([0, 0.5, 1]), "effort_price": [0.1, 0.2, 0.3], "max_steps": (3, 30, 8)}
    envs = gym.make_vec(name, 3, costs={"topic_s": [1, 2, 3], "request_s": 5}, history_length=[60, 0, 9], **by_lane)
    info = envs.reset(options={"task": 7})[1]
    singles = [
        gym.make(
            name, costs={"topic_s": lane + 1, "request_s": 5}, **{key: each[lane] for key, each in by_lane.items()}
        )
        for lane in range(3)
    ]
    for env, length in zip(singles, (60, 0, 9), strict=True):
        env.reset(options={"task": 7, "settings": {"history_length": length}})
    for move in (12, 1, 19):
        actions = np.tile([move, 5], (3, 1)) if name == RAW else np.full(3, move)
        observations, rewards, _, _, info = envs.step(actions)
        for lane, env in enumerate(singles):
            observation, reward, *_ = env.step(actions[lane])
            assert reward == rewards[lane]
            for key in ("history", "facts") if name == RAW else (...,):
                assert np.array_equal(observation[key], observations[key][lane])
    assert len(set(info["effort_s"])) == 3


def test_a_curriculum_changes_only_the_lanes_that_it_resets():
    envs = gym.make_vec(RANKED, 3, costs={"request_s": [1, 2, 3]})
    envs.reset(seed=0)
    options = {"reset_mask": np.array([False, True, False]), "settings": {"costs": {"request_s": [10, 20, 30]}}}
    assert envs.reset(options=options)[1]["effort_s"].tolist() == [1, 20, 3]
    envs.step(np.full(3, 24))
    assert envs.step(np.full(3, 24))[4]["effort_s"].tolist() == [1, 20, 3]
    assert envs.reset()[1]["effort_s"].tolist() == [1, 2, 3]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"complexity": [0.1, 0.2]}, "one for each of the 3 lanes, not 2"),
        ({"complexity": [0.1, 0.2, 7]}, "complexity: Input should be less than or equal to 1"),
        ({"complexity": np.zeros((3, 2))}, "complexity: Input should be a valid number"),
        ({"fidelity": [0.1, 0.2, 0.3]}, "fidelity is the same in every lane"),
        ({"complexty": [0.1, 0.2, 0.3]}, "Did you mean 'complexity'"),
        ({"shopper": "nonsense"}, "Unknown shopper 'nonsense'"),
    ],
)
def test_bad_settings_of_a_batch_name_the_cause(settings, message):
    with pytest.raises(ValueError, match=message):
        gym.make_vec(RANKED, 3, **settings)


def test_holding_shoppers_out_leaves_the_priors_those_of_everyone():
    def scores(**settings):
        env = gym.make(TEXT, categories=["sofa"], history_length=0, **settings)
        views = (env.reset(options={"task": task})[1]["view"] for task in range(99))
        return shopsim.Belief(next(view for view in views if not view.request.facts)).scores().tolist()

    archetype = gym.make(TEXT).unwrapped._context.world.archetypes[0].name
    assert scores() == scores(styles="held_out") == scores(archetypes=[archetype])


@pytest.mark.parametrize("name", [RAW, RANKED, TEXT])
def test_the_two_objectives_add_up_to_the_reward(name):
    plain, split = gym.make(name, visits=2), shopsim.multi_objective(gym.make(name, visits=2))
    plain.action_space.seed(0)
    for seed in range(5):
        split.reset(seed=seed)
        plain.reset(seed=seed)
        done, minutes, effort_s = False, 0, 0
        while not done:
            action = plain.action_space.sample()
            (_, reward, done, _, info), vector = plain.step(action), split.step(action)[1]
            assert vector in split.reward_space
            assert vector @ [1, plain.unwrapped.config.effort_price] == pytest.approx(reward, abs=1e-6)
            minutes, effort_s = minutes + info["cost"], effort_s + info.get("outcome", {}).get("effort_s", 0)
        assert minutes == pytest.approx(effort_s / 60)
    with pytest.raises(ValueError, match="-v1 id"):
        shopsim.multi_objective(gym.make("shopsim/Shop-v0"))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_so_do_those_of_a_batch(mode):
    plain, split = (gym.make_vec(RANKED, 30, visits=2, autoreset_mode=mode) for _ in range(2))
    split = shopsim.multi_objective(split)
    info = plain.reset(seed=0)[1]
    split.reset(seed=0)
    for _ in range(30):
        actions = sample(plain, info)
        _, rewards, _, _, info = plain.step(actions)
        assert split.step(actions)[1] @ [1, plain.config.effort_price] == pytest.approx(rewards, abs=1e-6)


class WithVideos(gym.Wrapper):
    def step(self, action):
        return self.env.step(shopsim.Custom("Here is a video.", 40) if action == "video" else action)


class Videos(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(shopsim.Belief(view).best()) if view.turns else "video"


def test_a_wrappers_own_move_costs_real_effort_and_can_be_refused():
    env = WithVideos(gym.make(TEXT, render_mode="ansi", attention_s=200))
    env.reset(options={"task": 0})
    _, reward, _, _, info = env.step("video")
    assert (reward, info["effort_s"], info["refused"]) == (pytest.approx(-0.35 * 55 / 60), 55, False)
    assert env.render().splitlines()[1] == "Agent:   Here is a video.  (40 s)"
    while not info["refused"]:
        info = env.step("video")[4]
    assert env.step("video")[4]["outcome"]["reason"] == "out_of_patience"


@pytest.mark.slow
def test_a_wrappers_own_move_is_scored_and_replayed(tmp_path):
    results = shopsim.compare([Videos, "blind"], 5, wrapper=WithVideos, version=1, out=tmp_path, progress=False)
    assert results.paired("Videos", "blind").loc["effort_s", "difference"] == 40
    page = shopsim.report(tmp_path).read_text(encoding="utf-8")
    assert "Here is a video." in page
    assert "does not replay" not in page


@pytest.mark.parametrize("effort_s", [-1, float("nan"), float("inf"), "5", True, None])
def test_a_custom_move_cannot_refund_effort(effort_s):
    text, raw = gym.make(TEXT), gym.make(RAW).unwrapped
    for env in (text, raw):
        env.reset(seed=0)
    info = text.step(shopsim.Custom("A gift card.", effort_s))[4]
    assert (info["effort_s"], info["view"].error[:21]) == (15, "effort_s must be from")
    with pytest.raises(ValueError, match="effort_s must be from 0"):
        raw.step(shopsim.Custom("A gift card.", effort_s))


class Parrot(shopsim.Shopper):
    def __init__(self, word="Squawk"):
        self.word = word

    def understand(self, question, category):
        return ["budget"]

    def say(self, speech):
        return self.word


@pytest.mark.slow
def test_a_shopper_is_a_class_or_an_instance(tmp_path):
    assert gym.make(TEXT, shopper=Parrot).reset()[1]["view"].query == "Squawk"
    env = gym.make(TEXT, shopper=Parrot("Hello"))
    assert env.reset(options={"settings": {"complexity": 0}})[1]["view"].query == "Hello"
    assert env.reset(options={"settings": {"shopper": Parrot("Bye")}})[1]["view"].query == "Bye"
    results = shopsim.compare("ask", 2, shopper=Parrot("Cracker"), out=tmp_path, progress=False)
    assert "Cracker" in results.transcripts[0]["text"]
    assert shopsim.Results.load(tmp_path).manifest["settings"]["shopper"].endswith("test_controls:Parrot")
    assert shopsim.report(tmp_path).exists()
    with pytest.raises(ValueError, match="shopper"):
        gym.make(TEXT, shopper=object())


def test_a_row_of_a_data_set_may_name_its_split():
    env = shopsim.ToolEnv()
    assert env.reset(task=3, split="test") == shopsim.ToolEnv(split="test").reset(task=3) != env.reset(task=3)
    with pytest.raises(ValueError, match="split"):
        env.reset(task=3, split="dev")
