import copy
import json
import sys
from pathlib import Path

import numpy as np
import pytest

import shopsim
from shopsim._language.shopper import RulesShopper
from shopsim._results.replay import stored_config
from shopsim._training.rollouts import rollout_of
from shopsim._training.trajectories import InexpressibleError, InNumbers, InText
from shopsim._visit.visit import Context

STORED = Path(__file__).parents[1] / "stored"
SETTINGS = {"complexity": 0.8, "effort_price": 0.4, "max_steps": 9}


class Wordy(shopsim.Agent):
    def act(self, view):
        moves = ["<think>Hm.</think> ASK[Quel est le budget, à peu près ?]", "nonsense \0", shopsim.Search("black")]
        return moves[len(view.turns)] if len(view.turns) < 3 else shopsim.Recommend(view.results[0])


class Crashes(shopsim.Agent):
    def act(self, view):
        raise KeyError("bug")


@pytest.fixture(scope="module")
def played():
    agents = {"voi": "voi", "random": "random", "wordy": Wordy, "crashes": Crashes, "oracle": "oracle"}
    return shopsim.compare(agents, tasks=4, split="train", progress=False, **SETTINGS)


@pytest.fixture
def results(played):
    return copy.deepcopy(played)


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def rollouts(results, agent):
    context = Context.of(stored_config(results.manifest), RulesShopper())
    stored = zip(results.episodes.to_dict("records"), results.transcripts, strict=True)
    return context.config, [rollout_of(context, [(row, each)]) for row, each in stored if row["agent"] == agent]


@pytest.mark.filterwarnings("error", "ignore:.*is out of date")
def test_chat_lines_hold_what_the_agent_saw_and_did(results, text, tmp_path):
    assert shopsim.export(results, tmp_path / "new" / "chat.jsonl", agents=["voi", "wordy"]) == {"exported": 8}
    exported = lines(tmp_path / "new" / "chat.jsonl")
    assert [(line["agent"], line["invalid_actions"]) for line in exported] == [("voi", 0)] * 4 + [("wordy", 1)] * 4
    assert exported[-1]["messages"][2]["content"].startswith("<think>Hm.</think>")
    for line in exported:
        system, *turns = line["messages"]
        assert system == {"role": "system", "content": shopsim.instructions(shopsim.Config(**SETTINGS))}
        seen, total = text.reset(options={"task": line["task"], "settings": SETTINGS})[0], 0
        for user, assistant in zip(turns[::2], turns[1::2], strict=True):
            assert (user, assistant["role"]) == ({"role": "user", "content": seen}, "assistant")
            seen, reward, over, _, _ = text.step(assistant["content"])
            total += reward
        assert over
        assert total == pytest.approx(line["reward"])


def test_chat_format_1_keeps_its_fields(results, tmp_path):
    shopsim.export(results, tmp_path / "chat.jsonl", agents="voi")
    (stored,), line = lines(STORED / "chat-1.jsonl"), lines(tmp_path / "chat.jsonl")[0]
    assert line["format"] == stored["format"]
    assert {name: type(line[name]) for name in stored} == {name: type(value) for name, value in stored.items()}
    for now, before in zip(line["messages"][:3], stored["messages"][:3], strict=True):
        assert (now["role"], now.keys()) == (before["role"], before.keys())


def test_unfinished_episodes_are_counted_and_reported(results, tmp_path):
    results.episodes.loc[0, ["status", "reward"]] = "simulator_error", np.nan
    with pytest.warns(UserWarning, match="Left out 5 of 8 episodes: 1 simulator_error, 4 agent_error"):
        counts = shopsim.export(results, tmp_path / "chat.jsonl", agents=["voi", "crashes"])
    assert counts == {"exported": 3, "simulator_error": 1, "agent_error": 4}
    assert [line["task"] for line in lines(tmp_path / "chat.jsonl")] == [1, 2, 3]


def test_other_words_are_reported(results, tmp_path):
    results.transcripts[1]["text"] += " Cheers!"
    with pytest.warns(UserWarning, match="1 episodes replayed to the same reward, but not in the words"):
        shopsim.export(results, tmp_path / "chat.jsonl", agents="voi")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda results: results.manifest.update(fingerprint="0"), "rules have changed"),
        (lambda results: results.manifest["settings"].update(catalog="gone.csv"), "no catalog file at 'gone.csv'"),
        (lambda results: results.manifest["settings"].update(effort_price=0.1), "was stored"),
        (lambda results: results.episodes.update(results.episodes[["alignment"]] + 1e-7), "its alignment is"),
        (lambda results: results.transcripts[3]["actions"].pop(), "Task 3 of voi .* do not end the visit"),
        (lambda results: results.transcripts[3]["actions"].append("explain[]"), "ends before its actions"),
        (lambda results: results.transcripts[3].pop("actions"), "not a list of strings"),
        (lambda results: results.transcripts.pop(3), "no transcript"),
    ],
)
def test_results_that_do_not_replay_write_nothing(results, tmp_path, edit, message):
    edit(results)
    with pytest.raises(ValueError, match=message):
        shopsim.export(results, tmp_path / "chat.jsonl", agents="voi")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agents": None}, "take no actions: oracle. Name the agents to export, from: voi, random, wordy, crashes"),
        ({"agents": "vo"}, "Did you mean 'voi'"),
        ({"agents": 3}, "Unknown agent"),
        ({"agents": []}, "agents is empty"),
        ({"agents": "crashes"}, "nothing to export: 4 agent_error"),
        ({"format": "minary"}, "Did you mean 'minari'"),
        ({"format": "minari"}, "Install shopsim's extra"),
        ({"results": "nowhere"}, "does not hold whole results"),
        ({"results": 3}, "what compare returned"),
        ({"out": None}, "a file's path"),
        ({"out": "taken"}, "already exists"),
        ({"out": "taken/chat.jsonl"}, "Cannot write"),
    ],
)
def test_mistakes_are_named(results, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "h5py", None)
    Path("taken").write_text("mine")
    with pytest.raises(ValueError, match=message):
        shopsim.export(**{"results": results, "out": "chat.jsonl", "agents": "voi", **arguments})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"taken": "mine"}


def test_numeric_trajectories_make_the_very_same_moves(results, text):
    config, played = rollouts(results, "voi")
    form = InNumbers(config)
    for rollout in played:
        _, observations, indices, infos = form.express(rollout)
        view = text.reset(options={"task": rollout.task, "settings": SETTINGS})[1]["view"]
        for step, index in enumerate(indices):
            observation, mask = shopsim.encode(view)
            assert np.array_equal(observation, observations[step])
            assert np.array_equal(mask, infos["action_mask"][step])
            assert str(shopsim.decode(view, index)) == rollout.actions[step]
            view = text.step(rollout.actions[step])[-1]["view"]
        assert view.done


@pytest.mark.parametrize(
    ("form", "agent", "message"),
    [(InNumbers, "random", "stands for 'recommend"), (InNumbers, "wordy", "stands for 'ask"), (InText, "wordy", "NUL")],
)
def test_a_move_outside_the_spaces_is_never_swapped_for_another(results, form, agent, message):
    config, played = rollouts(results, agent)
    with pytest.raises(InexpressibleError, match=message):
        form(config).express(played[0])


@pytest.mark.slow
def test_the_command_warns_of_the_test_split(cli, tmp_path):
    shopsim.compare(["blind", "oracle"], tasks=3, progress=False, out=tmp_path / "run")
    run = cli("export", "run", "chat.jsonl", "--agent", "blind")
    assert (run.returncode, run.stdout) == (0, "")
    assert "test split" in run.stderr
    assert "Exported 3 of 3 episodes to chat.jsonl" in run.stderr
    assert len(lines(tmp_path / "chat.jsonl")) == 3
