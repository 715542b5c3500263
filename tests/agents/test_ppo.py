"""The `ppo` agent's weights."""

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim.agents.ppo import TRAINED, Ppo


def test_the_stored_weights_of_format_1_play_alike_in_both_environments_and_beat_asking():
    agent, env, returns = Ppo(), gym.make("shopsim/Shop-v0", split="validation"), []
    for task in range(80):
        (observation, info), total, ended = env.reset(options={"task": task}), 0, False
        while not ended:
            action = np.where(info["action_mask"], agent.logits(observation), -np.inf).argmax()
            observation, reward, ended, _, info = env.step(action)
            total += reward
        returns.append(total)
    results = shopsim.compare(["ppo", "ask"], 80, split="validation", progress=False)
    assert results.episodes["reward"][:80].tolist() == pytest.approx(returns)
    assert results.paired("ppo", "ask").loc["reward", "low"] > 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda stored: {"features": stored["features"][::-1]}, "other features"),
        (lambda stored: {"actions": stored["actions"][:-1]}, "other actions"),
        (lambda stored: {"layers": 4}, "no array 'weight_3'"),
        (lambda stored: {"weight_1": stored["weight_1"].T}, "do not fit together"),
        (lambda stored: {"format": 2}, "upgrade shopsim"),
        (lambda stored: {"layers": 2}, "for each action"),
        (lambda stored: {"bias_0": stored["bias_0"] * np.nan}, "finite"),
        (lambda stored: {"bias_0": np.array([print], object)}, "pickle"),
    ],
)
def test_other_weights_are_refused(tmp_path, change, message):
    with np.load(TRAINED) as stored:
        np.savez(tmp_path / "other.npz", **{**stored, **change(stored)})
    with pytest.raises(ValueError, match=message):
        Ppo(tmp_path / "other.npz")


@pytest.mark.parametrize("kept", [0, 10, 60_000])
def test_a_file_that_was_cut_short_is_refused(tmp_path, kept):
    (tmp_path / "cut.npz").write_bytes(TRAINED.read_bytes()[:kept])
    with pytest.raises(ValueError, match="Cannot use the weights"):
        Ppo(tmp_path / "cut.npz")
