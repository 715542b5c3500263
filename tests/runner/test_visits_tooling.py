"""Figures, reports, sweeps, checks and training data, where shoppers come back."""

import copy
import json

import gymnasium as gym
import pandas as pd
import pytest

import shopsim
from shopsim._audits import isolated_run
from shopsim._audits.conformance import find_problems
from shopsim._language.shopper import RulesShopper
from shopsim._report.diagnosis import diagnose
from shopsim._report.findings import find
from shopsim._report.page import page
from shopsim._report.run_cells import read_cells
from shopsim._report.tables import tables
from shopsim._results.plots import plot_visits
from shopsim._results.replay import stored_config, unplayed_visits
from shopsim._runner.experiment import Experiment, cells_of
from shopsim._runner.plan import Plan
from shopsim._training.rollouts import rollout_of
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context

SETTINGS = {"visits": 3, "split": "train"}


class Buyer(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(shopsim.Belief(view).best())


class CrashesOnReturn(Buyer):
    def act(self, view):
        assert view.visit != 1
        return super().act(view)


class NeverForgets(Buyer):
    regular = False

    def act(self, view):
        return shopsim.Ask(topic="budget") if view.visit and self.regular and not view.turns else super().act(view)

    def end_visit(self, view):
        self.regular |= view.visit > 0


@pytest.fixture(scope="module")
def results():
    agents = {"ask": "ask", "buyer": Buyer, "crash": CrashesOnReturn, "oracle": "oracle"}
    return shopsim.compare(agents, 4, progress=False, **SETTINGS)


@pytest.fixture(scope="module")
def findings(results):
    return find(results)


def test_the_figure_has_the_same_shoppers_at_every_visit(results):
    episodes = results.episodes.query("agent == 'ask'").copy()
    episodes.loc[(episodes["task"] == 0) & (episodes["visit"] == 2), "status"] = "simulator_error"
    figure = plot_visits(shopsim.Results(episodes, results.manifest, []))
    means = episodes.query("task > 0").groupby("visit")[["reward", "effort_s", "alignment"]].mean()
    for axes, metric in zip(figure.axes, means, strict=True):
        assert list(axes.lines[0].get_xdata()) == [1, 2, 3]
        assert list(axes.lines[0].get_ydata()) == pytest.approx(means[metric].tolist())
    with pytest.raises(ValueError, match="one visit"):
        plot_visits(shopsim.Results(episodes.query("visit == 0"), results.manifest, []))


def test_the_report_has_the_truth_of_every_visit(findings):
    made = tables(findings)
    assert "Visit by visit" in page(findings, made, {"frontier": b"", "visits": b""})
    assert len(made["visits"].frame) == 12
    assert findings.losses.astray == findings.losses.table["undiagnosed"].sum() == 0
    assert set(findings.breakdowns.table["by"]) == {"category", "complexity", "attention", "occasion"}
    assert [story["visit"] for story in findings.stories] == [1, 2, 3] * 16
    assert all("turns" in story for story in findings.stories if story["agent"] != "oracle")


def test_a_replay_meets_the_needs_that_are_drawn_without_one(findings):
    (cell,) = findings.cells
    for episode in cell.episodes.query("agent == 'ask' and visit == 2").itertuples():
        replayed, drawn = truth(cell.replay(episode)[0]), truth(list(unplayed_visits(cell.context, episode.task))[-1])
        for name in ("preferences", "occasion", "attention_s", "best_product", "budget_cents"):
            assert replayed[name] == drawn[name]


def test_a_complaint_about_the_purchase_comes_too_late_to_be_known(findings):
    (cell,), complaints = findings.cells, 0
    for episode in cell.episodes.query("agent == 'buyer' and alignment > 0").itertuples():
        visits = cell.replay(episode)
        complaints += any(fact.relation == "dislikes" for fact in visits[-1].turns[-1].reply.facts)
        stated = {
            visits[0].assortment.category.attributes[each.attribute].name for each, _ in diagnose(visits) if each.stated
        }
        assert stated <= {fact.topic for fact in visits[0].request.facts}
    assert complaints


def test_no_visit_replays_after_one_that_went_astray(results, tmp_path):
    edited = copy.deepcopy(results)
    edited.transcripts[1]["actions"].insert(0, "explain[]")
    (cell,) = read_cells(edited)
    assert [bool(cell.replay(row)) for row in cell.episodes[:4].itertuples()] == [True, False, False, True]
    with pytest.raises(ValueError, match="Task 0 of ask does not replay at visit 2"):
        shopsim.export(edited, tmp_path / "chat.jsonl", agents="ask")


def test_a_shopper_is_exported_whole_or_not_at_all(results, tmp_path):
    with pytest.warns(UserWarning, match="Left out 4 of 8"):
        counts = shopsim.export(results, tmp_path / "chat.jsonl", agents=["ask", "crash"])
    assert counts == {"exported": 4, "agent_error": 4}
    line, env = (
        json.loads((tmp_path / "chat.jsonl").read_text().splitlines()[0]),
        gym.make("shopsim/ShopText-v0", **SETTINGS),
    )
    texts = [message["content"] for message in line["messages"][1:]]
    opening = env.reset(options={"task": 0})[0]
    observations, rewards, ends, *_ = zip(*map(env.step, texts[1::2]), strict=True)
    assert texts[::2] == [opening, *observations[:-1]]
    assert ends[-1]
    assert line["reward"] == pytest.approx(sum(rewards))


def test_a_rollout_has_the_efforts_and_rewards_of_the_environment(results):
    stored = list(zip(results.episodes[:3].to_dict("records"), results.transcripts, strict=False))
    rollout = rollout_of(Context.of(stored_config(results.manifest), RulesShopper()), stored)
    env = gym.make("shopsim/ShopText-v0", **SETTINGS)
    _, first = env.reset(options={"task": 0})
    _, rewards, _, _, infos = zip(*map(env.step, rollout.actions), strict=True)
    assert rollout.efforts_s == [info["effort_s"] for info in (first, *infos)]
    assert rollout.rewards == list(rewards)


def test_tools_play_every_visit_and_stopping_early_saves_nothing(results):
    env, config = shopsim.ToolEnv(**SETTINGS), shopsim.Config()
    rows = results.episodes.query("agent == 'buyer' and task == 0")
    for _ in range(2):
        env.reset(task=0)
        for visit, place in enumerate(rows.index):
            requests = (3 - visit) * config.effort_price * config.costs.request_s / 60
            assert env.get_reward() == pytest.approx(rows["reward"].iloc[:visit].sum() - requests)
            text = env.recommend(results.transcripts[place]["actions"][0].removeprefix("recommend[")[:-1])
            assert ("no more tool calls" in text) == (visit == 2)
        assert "no more tool calls" in env.explain()
        assert env.get_reward() == pytest.approx(rows["reward"].sum())


@pytest.mark.parametrize(
    ("agent", "words"),
    [(CrashesOnReturn, "Crash on task 0 and 1 more. At visit 2: "), (NeverForgets, "step 1 of visit 2 of task 1")],
)
def test_the_check_plays_every_visit(agent, words, monkeypatch):
    def here(agent, config, tasks, timeout_s, seed):  # A fresh process takes seconds to start.
        built, context = agent(), Context.of(config, RulesShopper())
        return [isolated_run._log_task(built, context, task) for task in tasks]

    monkeypatch.setattr("shopsim._audits.conformance.run_isolated", here)
    assert find_problems(agent, 2, 30, {}) is None
    assert words in find_problems(agent, 2, 30, SETTINGS)


def test_cells_with_different_numbers_of_visits_keep_their_own_rows(results):
    cells = cells_of(Experiment(agents=["ask", "blind"], sweep={"visits": [3, 1, 2]}), None)
    plan = Plan(cells=cells, tasks=[4, 9], repeats=2)
    assert [row for job in sorted(plan.jobs()) for row in range(len(plan))[plan.rows(job)]] == list(range(48))

    episodes = results.episodes.query("agent == 'ask'")
    episodes = pd.concat([episodes.query("visit == 0").assign(cell=0), episodes.assign(cell=1)])
    described = [{**results.manifest, "values": {"visits": visits}} for visits in (1, 3)]
    swept = shopsim.Results(episodes, results.manifest | {"cells": described}, list(range(16)))
    assert [cell.transcripts for _, cell in swept.cells()] == [[0, 1, 2, 3], list(range(4, 16))]
    assert len(plot_visits(swept).axes[0].lines) == 2


def test_pairing_across_numbers_of_visits_says_what_is_paired():
    one, two = (shopsim.compare(["blind"], 3, progress=False, visits=visits) for visits in (1, 2))
    with pytest.warns(UserWarning, match="only the first 1 are paired"):
        assert two.paired("blind", "blind", against=one).loc["alignment", "difference"] == 0
