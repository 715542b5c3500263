"""The raw environment under the real Stable-Baselines3, TorchRL and MO-Gymnasium, and its own training script."""

import subprocess
import sys
import time

import gymnasium as gym
import mo_gymnasium
import numpy as np
import pandas as pd
import pytest
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from torchrl.envs import GymWrapper

import shopsim
from shopsim.agents.end_to_end import TRAINED
from shopsim.agents.raw_network import CHOOSER, READER
from shopsim.experiments import train_end_to_end

RAW = "shopsim/ShopRaw-v1"


@pytest.mark.parametrize("algorithm", [PPO, MaskablePPO])
def test_it_trains_under_stable_baselines3(algorithm):
    envs = shopsim.make_sb3_env(8, raw=True, visits=2)
    model = algorithm("MultiInputPolicy", envs, n_steps=64, n_epochs=1, seed=0)
    before = model.policy.action_net.weight.detach().clone()
    model.learn(1024)
    assert len(model.ep_info_buffer) > 8
    assert not torch.equal(before, model.policy.action_net.weight)


@pytest.mark.parametrize("name", [RAW, "shopsim/Shop-v1"])
@pytest.mark.parametrize("lanes", [None, 4])
def test_it_rolls_out_under_torchrl(name, lanes):
    env = gym.make_vec(name, lanes, autoreset_mode="SameStep") if lanes else gym.make(name)
    wrapped = GymWrapper(env, categorical_action_encoding=True)
    wrapped.set_seed(0)
    steps = wrapped.rollout(60, break_when_any_done=False)
    assert steps.batch_size == ((lanes, 60) if lanes else (60,))
    assert steps["next", "terminated"].sum() >= (lanes or 1)
    assert steps["next", "reward"].min() < 0


def test_mo_gymnasium_weighs_the_two_objectives_into_the_usual_reward():
    plain, split = gym.make(RAW), shopsim.multi_objective(gym.make(RAW))
    weighted = mo_gymnasium.wrappers.LinearReward(split, np.array([1, plain.unwrapped.config.effort_price]))
    for env in (plain, weighted):
        env.reset(seed=0)
    for action in ((12, 0), (24, 100)):
        assert weighted.step(action)[1] == pytest.approx(plain.step(action)[1], abs=1e-6)


def test_numpy_and_pytorch_play_the_stored_weights_alike():
    envs = gym.make_vec(RAW, 200, split="validation")
    network = train_end_to_end.TorchNetwork(envs.listings)
    with np.load(TRAINED) as stored:
        for name in READER | CHOOSER:
            network.weights[name].data.copy_(torch.tensor(stored[name]))
    episodes = shopsim.compare("end_to_end", 200, version=1, split="validation", progress=False).episodes
    assert train_end_to_end.validation_return(network, envs) == pytest.approx(episodes["reward"].mean(), abs=0.005)


def training(out, *options):
    return [sys.executable, "-m", "shopsim.experiments.train_end_to_end", "--out", out, *options]


def test_a_brief_training_resumes_after_a_kill_and_beats_the_blind_guess(tmp_path):
    command = training(tmp_path, "--steps", "200000")
    with subprocess.Popen(command) as first:
        while first.poll() is None and not (tmp_path / "checkpoint.pt").exists():
            time.sleep(0.1)
        first.kill()
    early = pd.read_csv(tmp_path / "curve.csv")
    subprocess.run(command, check=True)
    curve = pd.read_csv(tmp_path / "curve.csv")
    assert len(early) < len(curve) == 12
    assert curve.iloc[0].tolist() == early.iloc[0].tolist()
    results = shopsim.compare(
        {"ours": f"end_to_end('{tmp_path / 'end_to_end.npz'}')", "blind": "blind"}, 300, version=1
    )
    assert results.paired("ours", "blind").loc["reward", "low"] > 0.05
    refused = subprocess.run([*command, "--seed", "1"], capture_output=True, text=True)
    assert (refused.returncode, "'seed':" in refused.stderr) == (2, True)


def test_it_also_trains_from_rewards_alone(tmp_path):
    subprocess.run(training(tmp_path, "--steps", "50000", "--no-labels"), check=True)
    curve = pd.read_csv(tmp_path / "curve.csv")["validation_return"]
    assert curve.iloc[-1] > curve.iloc[0]
