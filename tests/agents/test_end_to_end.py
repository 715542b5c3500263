"""The `end_to_end` agent and its weights."""

from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim.agents import raw_inputs, raw_network
from shopsim.agents.end_to_end import TRAINED, EndToEnd


@pytest.mark.slow
def test_the_stored_weights_beat_asking_with_no_ranker(monkeypatch):
    asking = shopsim.compare("vqra_ask", 150, version=1, split="validation", progress=False)
    monkeypatch.setattr(shopsim, "Belief", None)
    results = shopsim.compare("end_to_end", 150, version=1, split="validation", progress=False)
    assert not results.episodes["invalid_actions"].any()
    assert results.paired("end_to_end", "vqra_ask", against=asking).loc["reward", "low"] > 0


def test_its_codes_are_those_of_the_environment():
    env = gym.make("shopsim/ShopRaw-v1").unwrapped
    codes, moves = env.code_names, env.action_names
    for name in ("budget", "brand", "household", "ethics", "occasion", "priorities", "guide", "verdict"):
        assert codes["topic"][getattr(raw_inputs, name.upper())] == name
    for name in ("prefers", "no_preference", "unsure", "requires", "wonders"):
        assert codes["relation"][getattr(raw_inputs, name.upper())] == name
    assert (codes["kind"][raw_inputs.VIEW], codes["occasion"][raw_inputs.GIFT]) == ("view", "gift")
    chosen = (raw_network.SHOW, raw_network.RECOMMEND, raw_network.FIRST_EXPLAIN)
    assert [moves[each] for each in chosen] == ["show", "recommend", "explain_attribute_0"]
    assert len(moves) == raw_network.RECOMMEND_SHOWN


@pytest.mark.filterwarnings("ignore:Reading")
@pytest.mark.parametrize(
    "settings",
    [
        {"catalog": Path(__file__).parent.parent / "stored" / "tents.csv"},
        {"history_length": 0, "max_steps": 2},
        {"reveal_facts": False, "attention_s": 30},
    ],
)
def test_it_plays_what_it_never_trained_on(settings):
    episodes = shopsim.compare("end_to_end", 10, version=1, progress=False, **settings).episodes
    assert set(episodes["status"]) == {"ok"}
    assert not (episodes["invalid_actions"].any() or episodes["left"].any())


def test_on_version_0_it_says_what_to_set(start):
    with pytest.raises(ValueError, match="Set version=1"):
        EndToEnd().act(start()[0])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda stored: {"format": 2}, "upgrade shopsim"),
        (lambda stored: {"categories": stored["categories"][1:]}, "wrong shape"),
        (lambda stored: {"choices": stored["choices"] * np.nan}, "not finite"),
        (lambda stored: {"cues": np.array([print], object)}, "pickle"),
    ],
)
def test_other_weights_are_refused(tmp_path, change, message):
    with np.load(TRAINED) as stored:
        np.savez(tmp_path / "other.npz", **{**stored, **change(stored)})
    with pytest.raises(ValueError, match=message):
        EndToEnd(tmp_path / "other.npz")


@pytest.mark.parametrize("kept", [0, 10, 60_000])
def test_a_file_that_was_cut_short_is_refused(tmp_path, kept):
    (tmp_path / "cut.npz").write_bytes(TRAINED.read_bytes()[:kept])
    with pytest.raises(ValueError, match="Cannot use the weights"):
        EndToEnd(tmp_path / "cut.npz")


def test_a_run_on_version_0_is_refused_before_it_starts():
    with pytest.raises(ValueError, match="end_to_end does not play version 0"):
        shopsim.compare("end_to_end", 2, progress=False)
