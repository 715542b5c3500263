"""`Session`, and the results made from sessions."""

import json
import pickle
import shutil
from pathlib import Path

import pandas as pd
import pytest
from mock_shopping import as_text, next_call, played_in_text

import shopsim
from shopsim._harnesses.contest import Contest
from shopsim._language.shopper import RulesShopper
from shopsim._runner.session import OVER, session_context

STORED = Path(__file__).parents[1] / "stored"


class Script(shopsim.Agent):
    def act(self, view):
        return as_text(view.text)


class Silent(RulesShopper):
    def understand(self, question, category):
        raise OSError("no line")


def finished(task, **settings):
    session = shopsim.Session(task, **settings)
    while not session.done:
        session.step(as_text(session.observation))
    return session


@pytest.mark.parametrize("settings", [{}, {"visits": 3}, {"marketplace": True, "defect_price": 0.1}])
def test_it_plays_as_the_text_environment_does(settings):
    observations, rewards, _ = played_in_text(4, **settings)
    session, tool_env = shopsim.Session(4, **settings), shopsim.ToolEnv(version=1, **settings)
    seen = [session.observation]
    assert tool_env.reset(task=4) == seen[0]
    while not session.done:
        name, arguments = next_call(session.observation)
        seen.append(session.call(name, json.dumps(arguments) if len(seen) % 2 else arguments))
        getattr(tool_env, name)(**arguments)
        session = pickle.loads(pickle.dumps(session))
        result = session.result()
        assert result["reward"] == tool_env.get_reward() == pytest.approx(sum(v["reward"] for v in result["visits"]))
    assert (seen, result["reward"], result["done"]) == (observations, pytest.approx(sum(rewards)), True)
    assert (session.step("explain[]"), session.result()) == (OVER, json.loads(json.dumps(result, allow_nan=False)))


def test_it_is_version_1_unless_told():
    for settings, version in (({}, 1), ({"version": 0}, 0)):
        session, config = shopsim.Session(0, **settings), shopsim.Config(version=version)
        assert (session.instructions, session.tools) == (shopsim.instructions(config), shopsim.tools(config))


@pytest.mark.parametrize("visits", [1, 3])
@pytest.mark.parametrize("questions", [0, 1])
def test_stopping_never_beats_running_out_of_steps(visits, questions):
    session = shopsim.Session(2, max_steps=3, visits=visits)
    for _ in range(questions):
        session.step("ask[topic=budget]")
    stopped = session.result()
    while not session.done:
        session.step("recall[]")
    failed = session.result()
    assert (stopped["reason"], failed["reason"], stopped["alignment"]) == ("unfinished", "out_of_steps", 0)
    for name in ("reward", "gain", "effort_s"):
        assert stopped[name] == pytest.approx(failed[name])
    assert stopped["reward"] < 0


@pytest.mark.parametrize(
    ("name", "arguments"), [("reset", {}), ("ask", "{oops"), ("ask", [1]), ("show", None), (None, None)]
)
def test_a_bad_call_is_an_invalid_action(name, arguments):
    session = shopsim.Session(0)
    assert session.call(name, arguments).startswith("Invalid action.")
    assert session.result()["visits"][0]["invalid_actions"] == 1


def test_misuse_is_named():
    session = shopsim.Session(0)
    for misuse, message in (
        (lambda: shopsim.Session(None), "needs a task"),
        (lambda: shopsim.Session("7"), "whole number"),
        (lambda: shopsim.Session(0, complexty=1), "Did you mean"),
        (lambda: session.step({"name": "explain"}), "use call"),
        (lambda: session.call("ask", {"topic": {"budget"}}), "only JSON"),
    ):
        with pytest.raises(ValueError, match=message):
            misuse()
    assert session.result()["visits"][0]["actions"] == []


def test_a_failed_shopper_is_no_score_until_a_step_succeeds():
    session = shopsim.Session(0, shopper=Silent)
    with pytest.raises(shopsim.ShopperError, match="no line"):
        session.step("ask[What is your budget?]")
    assert (session.result()["reward"], session.result()["reason"]) == (None, "simulator_error")
    table = shopsim.Results.from_sessions({"a": [session.result(), finished(1, shopper=Silent).result()]}).summary()
    assert table.loc["a", ["episodes", "simulator_errors"]].tolist() == [1, 1]
    session.step("ask[topic=budget]")
    assert session.result()["reward"] < 0


@pytest.mark.parametrize("settings", [{"visits": 2}, {"marketplace": True, "defect_price": 0.1}])
def test_sessions_become_the_results_that_compare_gives(settings):
    ours = shopsim.Results.from_sessions({"a": (finished(n, split="test", **settings).result() for n in (2, 0, 1))})
    theirs = shopsim.compare({"a": Script}, 3, version=1, progress=False, **settings)
    pd.testing.assert_frame_equal(ours.episodes, theirs.episodes)
    assert ours.transcripts == theirs.transcripts
    assert ours.manifest | {"agents": None} == theirs.manifest | {"agents": None}


@pytest.mark.slow
def test_uneven_and_unfinished_sessions_get_a_report_and_an_export(tmp_path):
    mine = [finished(7), finished(7), finished(9), shopsim.Session(9), shopsim.Session(9)]
    sessions = {"mine": mine, "idle": [shopsim.Session(7), shopsim.Session(9)]}
    results = shopsim.Results.from_sessions({name: [each.result() for each in own] for name, own in sessions.items()})
    assert results.episodes["repeat"].tolist() == [0, 1, 0, 1, 2, 0, 0]
    results.save(tmp_path)
    assert "unfinished" in shopsim.report(tmp_path).read_text()
    with pytest.warns(UserWarning, match="Left out 4"):
        assert shopsim.export(tmp_path, tmp_path / "chat.jsonl")["exported"] == 3


def test_sessions_that_make_no_one_table_are_refused():
    one = shopsim.Session(0).result()
    for given, message in (
        ([one], "under each agent's label"),
        ({"a": []}, "no sessions"),
        ({"a": one}, "not all of what"),
        ({"a": [{"reward": 1.0}]}, "not all of what"),
        ({"a": [one | {"visits": []}]}, "not all of what"),
        ({"a": [one | {"task": None}]}, "task: Input should be a valid integer"),
        ({"a": [one | {"visits": [one["visits"][0] | {"effort_s": None}]}]}, "must be numbers"),
        ({"a": [one | {"format": 2}]}, "Upgrade shopsim"),
        ({"a": [one, shopsim.Session(1, effort_price=0.1).result()]}, "differ in effort_price"),
        ({"a": [one], "b": [shopsim.Session(1).result()]}, "a lacks the tasks 1"),
    ):
        with pytest.raises(ValueError, match=message):
            shopsim.Results.from_sessions(given)


def test_a_servers_stored_sessions_of_format_1_go_on(tmp_path):
    shutil.copy(STORED / "sessions-1.sqlite", tmp_path / "sessions.sqlite")
    contest = Contest(session_context({"version": 0}), range(2), tmp_path, "a")
    assert contest.call("next_shopper", {}).endswith(shopsim.Session(1, version=0).observation)
    contest.close()
    assert shopsim.Results.load(tmp_path).episodes["effort_s"].tolist() == [26, 20]


@pytest.mark.parametrize(
    ("arguments", "message"), [((), "Give one of"), (("--mcp", "--openenv"), "Give one of"), (("--mcp",), "needs")]
)
def test_serve_names_what_it_lacks(shell, arguments, message):
    status, _, said = shell("serve", *arguments)
    assert status == 2
    assert message in said
