"""The real Stable-Baselines3."""

import subprocess
import sys

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

import shopsim
from shopsim.agents.ppo import Ppo


@pytest.mark.parametrize(("settings", "env_id"), [({}, "shopsim/Shop-v0"), ({"version": 1}, "shopsim/Shop-v1")])
def test_the_adapter_equals_a_dummy_vec_env_of_single_environments(settings, env_id):
    ours = shopsim.make_sb3_env(8, threads=2, complexity=0.7, **settings)
    theirs = VecMonitor(DummyVecEnv([lambda: gym.make(env_id, complexity=0.7)] * 8))
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.seed(5) == theirs.seed(5)
    if settings:  # Version 1 spreads a seed over its lanes.
        theirs.unwrapped._seeds = ours.batch._streams(5).tolist()
    assert (ours.reset() == theirs.reset()).all()
    endings = 0
    for actions in np.random.default_rng(0).integers(0, ours.action_space.n, (60, 8)):
        assert np.array_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        (*arrays, infos), (*expected, expected_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        for lane in np.flatnonzero(arrays[2]):
            info, other = infos[lane], expected_infos[lane]
            assert (info["task"], info["outcome"]) == (other["task"], other["outcome"])
            assert info["episode"] == pytest.approx({name: other["episode"][name] for name in "rl"}, abs=1e-6)
            assert (info["terminal_observation"] == other["terminal_observation"]).all()
            endings += 1
    assert endings > 50


@pytest.mark.parametrize("version", [0, 1])
def test_options_and_wrappers_work(version):
    env = VecNormalize(shopsim.make_sb3_env(4, version=version))
    env.set_options({"task": np.arange(4), "settings": {"complexity": 0}})
    env.reset()
    assert [truth["task"] for truth in env.env_method("truth", indices=[1, 3])] == [1, 3]
    assert MaskablePPO("MlpPolicy", env, n_steps=16).learn(64).num_timesteps == 64
    with pytest.raises(ValueError, match="shape"):
        env.step(np.zeros(3, int))


def test_a_brief_training_beats_random(tmp_path):
    command = [sys.executable, "-m", "shopsim.experiments.train_ppo", "--out", tmp_path, "--steps", "300000"]
    subprocess.run([*command, "--tasks", "20"], check=True)
    results = shopsim.compare({"ppo": f"ppo('{tmp_path / 'ppo.npz'}')", "random": "random"}, 300)
    assert results.paired("ppo", "random").loc["reward", "low"] > 0.15
    curve = pd.read_csv(tmp_path / "curve.csv")["validation_return"]
    assert curve.iloc[-1] > curve.iloc[0] + 0.03

    observations, info = gym.make_vec("shopsim/Shop-v0", 200).reset(seed=1)
    logits = np.array(list(map(Ppo(tmp_path / "ppo.npz").logits, observations)))
    actions, _ = MaskablePPO.load(tmp_path / "model.zip").predict(observations, None, None, True, info["action_mask"])
    assert (np.where(info["action_mask"], logits, -np.inf).argmax(axis=1) == actions).all()
    assert subprocess.run(command, capture_output=True).returncode == 2  # The folder is taken.
