import json
from pathlib import Path

import gymnasium as gym
import numpy as np
import pandas as pd
import pytest

import shopsim
from shopsim._language.shopper import RulesShopper

STORED = Path(__file__).parents[1] / "stored"


def compare(agents, tasks=30, **settings):
    return shopsim.compare(agents, tasks, progress=False, **settings)


class Cautious(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(shopsim.Belief(view).best()) if view.turns else shopsim.Ask(topic="budget")


class Crashing(Cautious):
    def act(self, view):
        if view.turns and self.rng.random() < 0.5:
            raise KeyError("oops")
        return super().act(view)


class Dawdling(shopsim.Agent):
    def act(self, view):
        return "explain[]" if len(view.turns) < 4 else shopsim.Recommend(view.catalog.products(view.category)[-1])


class Mute(RulesShopper):
    """Says nothing about the budget of a laptop, and has one other hiccup in every `period` replies."""

    def __init__(self, period=10**9):
        self.period, self.calls = period, 0

    def say(self, speech):
        self.calls += 1
        if self.calls % self.period == 0:
            raise TimeoutError
        return "" if speech.kind == "answer" and speech.category.name == "laptop" else super().say(speech)


@pytest.fixture(scope="module")
def results():
    return compare({"mine": Cautious, "vqra": "vqra", "random": "random", "slow": Dawdling, "browse": "browse"}, 80)


def test_the_headline_is_a_ratio_of_sums(results):
    own, row = results.episodes.query("agent == 'browse'"), results.summary().loc["browse"]
    assert row["gain_per_min"] == pytest.approx(own["gain"].sum() / (own["effort_s"].sum() / 60))
    assert row["gain_per_min_low"] < row["gain_per_min"] < row["gain_per_min_high"]
    half_width = 1.96 * own["reward"].std() / np.sqrt(80)
    assert row["reward_high"] - row["reward_low"] == pytest.approx(2 * half_width, rel=0.1)


def test_wasting_time_does_not_rank_a_loser_higher(results):
    summary = results.summary()
    assert summary.loc["slow", "gain_per_min"] > summary.loc["random", "gain_per_min"]
    assert list(summary.index[-2:]) == ["random", "slow"]


def test_paired_differences(results):
    paired, summary = results.paired("mine", "vqra"), results.summary()
    for metric in paired.index:
        assert paired.loc[metric, "difference"] == pytest.approx(
            summary.loc["mine", metric] - summary.loc["vqra", metric]
        )
    assert (results.paired("mine", "mine")[["difference", "low", "high"]] == 0).all(axis=None)


def test_repeats_do_not_narrow_the_interval_of_a_deterministic_agent():
    once, thrice = (compare("blind", repeats=repeats).summary().loc["blind"] for repeats in (1, 3))
    assert thrice["episodes"] == 90
    assert thrice["reward_low"] == pytest.approx(once["reward_low"])


def test_only_results_from_one_world_pair(results):
    assert results.paired("vqra", "vqra", against=compare("vqra", history_noise=1, fidelity=0.5))["tasks"].iloc[0] == 30
    with pytest.raises(ValueError, match="different versions, catalogs, personas, splits or rules"):
        results.paired("vqra", "vqra", against=compare("vqra", split="train"))


def test_a_crash_scores_as_no_purchase_and_spares_the_others(capsys):
    results = compare([Crashing, Cautious])
    crashed, summary = results.episodes.query("status == 'agent_error'"), results.summary()
    assert 5 < len(crashed) == summary.loc["Crashing", "agent_errors"] < 25
    assert (crashed["alignment"] == 0).all()
    assert crashed["reward"].tolist() == pytest.approx([-0.3 * 26 / 60] * len(crashed))
    assert summary["episodes"].tolist() == [30, 30]
    assert capsys.readouterr().err.count("KeyError: 'oops'") == 1


def test_a_failing_shopper_leaves_the_state_unchanged():
    env, plain = (gym.make("shopsim/ShopText-v0", shopper=name) for name in (f"{__file__}:Mute(2)", "rules"))
    assert env.reset(options={"task": 1}) == plain.reset(options={"task": 1})
    with pytest.raises(shopsim.ShopperError, match="TimeoutError"):
        env.step("explain[]")
    assert env.step("explain[]") == plain.step("explain[]")


def test_a_simulator_failure_is_counted_and_leaves_both_sides():
    results = compare([Cautious, "blind"], 60, shopper=f"{__file__}:Mute(7)")
    laptops, summary = len(results.episodes.query("agent == 'blind' and category == 'laptop'")), results.summary()
    assert summary.loc["Cautious", "simulator_errors"] == laptops > 0
    assert summary["episodes"].tolist() == [60 - laptops] * 2
    assert results.paired("Cautious", "blind")["tasks"].iloc[0] == 60 - laptops
    assert results.episodes.query("status == 'simulator_error'")["reward"].isna().all()


def test_saved_results_load_whole_and_replay(results, tmp_path):
    results.save(tmp_path / "run")
    loaded = shopsim.Results.load(tmp_path / "run")
    pd.testing.assert_frame_equal(loaded.episodes, results.episodes)
    assert (loaded.manifest, loaded.transcripts) == (results.manifest, results.transcripts)
    assert (tmp_path / "run" / "frontier.png").read_bytes().startswith(b"\x89PNG")
    env = gym.make("shopsim/ShopText-v0", render_mode="ansi", **loaded.manifest["settings"])
    for transcript, reward in zip(loaded.transcripts[:320:7], loaded.episodes["reward"][:320:7], strict=True):
        env.reset(options={"task": transcript["task"]})
        assert sum(env.step(action)[1] for action in transcript["actions"]) == pytest.approx(reward)
        assert env.render() == transcript["text"]
    with pytest.raises(ValueError, match="already holds results"):
        compare("blind", out=tmp_path / "run")


def test_stored_results_of_format_1_open():
    results = shopsim.Results.load(STORED / "results-1")
    assert results.summary().loc["oracle", "alignment"] == 1
    assert [(each["agent"], each["task"]) for each in results.transcripts][::3] == [("vqra_ask", 0), ("oracle", 0)]


def test_a_folder_that_is_not_results_says_so(tmp_path):
    with pytest.raises(ValueError, match="does not hold whole results"):
        shopsim.Results.load(tmp_path)
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ValueError, match="Upgrade shopsim"):
        shopsim.Results.load(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agents": ["blind", "blind"]}, "Two agents"),
        ({"agents": [Cautious()]}, "not an instance"),
        ({"agents": []}, "no agent"),
        ({"tasks": 0}, "whole number"),
        ({"tasks": [1, 1]}, "twice"),
        ({"workers": 0}, "whole number"),
        ({"shopper": "rule"}, "Did you mean 'rules'"),
        ({"personas": "nowhere.yaml"}, "no personas file"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare(**{"agents": "blind", **arguments})


def test_an_agent_that_forgets_to_return_is_told_so(capsys):
    class Forgetful(shopsim.Agent):
        def act(self, view):
            shopsim.Explain()

    assert compare(Forgetful, 2).summary().loc["Forgetful", "invalid_actions"] == 40
    assert capsys.readouterr().err.count("not NoneType") == 1
