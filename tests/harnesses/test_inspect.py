"""The task inside the real Inspect AI, against a model on loopback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pytest
from doc_examples import example_of
from fake_provider import error, tool_call
from inspect_ai.agent import react
from loopback import only_loopback
from mock_shopping import model, played_in_text, return_in_text

import shopsim


@pytest.fixture
def evaluate(provider, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "none")
    provider.behave = model

    def evaluate(task_args, **options):
        where = {"model": "openai-api/local/mock", "model_base_url": provider.url, "log_dir": str(tmp_path)}
        with only_loopback():
            return inspect_ai.eval("shopsim/shop", task_args=task_args, display="none", **where, **options)[0]

    return evaluate


def rewards(log):
    return [sample.scores["outcome"].value["reward"] for sample in log.samples]


@pytest.mark.parametrize(("native_tools", "visits"), [(True, 1), (False, 1), (True, 2)])
def test_it_gives_the_text_environments_rewards(evaluate, provider, native_tools, visits):
    log = evaluate({"tasks": 4, "native_tools": native_tools, "visits": visits})
    assert log.status == "success"
    assert rewards(log) == pytest.approx([return_in_text(task, split="test", visits=visits) for task in range(4)])
    offered = [tool["function"]["name"] for tool in provider.requests[0].get("tools", ())]
    expected = shopsim.Session(0, visits=visits).tools
    assert offered == [tool["function"]["name"] for tool in expected if native_tools]


def test_gain_per_minute_is_a_ratio_of_sums_and_the_log_becomes_results(evaluate):
    log = evaluate({"tasks": 6}, epochs=2)
    outcomes = [played_in_text(task, split="test")[2] for task in range(6)]
    ratio = sum(each["gain"] for each in outcomes) / sum(each["effort_s"] / 60 for each in outcomes)
    assert ratio != pytest.approx(sum(each["gain"] / (each["effort_s"] / 60) for each in outcomes) / 6, abs=0.001)
    assert log.results.scores[0].metrics["gain_per_min"].value == pytest.approx(ratio)

    stored = inspect_ai.log.read_eval_log(log.location)
    results = shopsim.Results.from_sessions({"mock": [sample.metadata["shopsim"] for sample in stored.samples]})
    assert results.summary().loc["mock", ["episodes", "gain_per_min"]].tolist() == pytest.approx([12, ratio])
    assert results.paired("mock", "blind", against=shopsim.compare("blind", 6, version=1))["tasks"].iloc[0] == 6


@pytest.mark.parametrize("stop", ["limit", "overflow", "error"])
def test_a_sample_that_stops_early_is_no_purchase(evaluate, provider, stop):
    failure = error(400, "maximum context length" if stop == "overflow" else "Bad request")
    provider.behave = lambda request: failure if len(request["messages"]) > 2 and stop != "limit" else model(request)
    log = evaluate({"tasks": [3]}, **({"message_limit": 4} if stop == "limit" else {"fail_on_error": False}))
    assert rewards(log) == pytest.approx([return_in_text(3, steps=1, split="test")])
    assert log.samples[0].metadata["shopsim"]["reason"] == "unfinished"


@pytest.mark.parametrize("arguments", ['{"topic": "budget", "question": null}', '{"topic": 7}', '{"topic": "bud'])
def test_an_odd_call_is_played_as_a_session_plays_it(evaluate, provider, arguments):
    provider.behave = lambda request: tool_call("ask", arguments)
    session = shopsim.Session(0, split="test", max_steps=2)
    while not session.done:
        session.call("ask", arguments)
    assert rewards(evaluate({"tasks": 1, "max_steps": 2})) == [session.result()["reward"]]


def test_one_of_inspects_own_agents_can_take_the_models_place(evaluate, provider):
    provider.behave = lambda request: "Bye." if "is over" in str(request["messages"][-1]) else model(request)

    @inspect_ai.solver.solver
    def agent():
        async def solve(state, generate):
            return await inspect_ai.agent.as_solver(react(tools=state.tools, submit=False))(state, generate)

        return solve

    assert rewards(evaluate({"tasks": 2}, solver=agent())) == pytest.approx(
        [return_in_text(task, split="test") for task in range(2)]
    )


def test_the_command_line_takes_settings_and_names_a_bad_one(provider, tmp_path):
    provider.behave = model
    command = [Path(sys.executable).with_name("inspect"), "eval", "shopsim/shop", "--model", "openai-api/local/mock"]
    command += ["--model-base-url", provider.url, "--log-format", "json", "--display", "plain", "-T", "tasks=1"]
    how = {"cwd": tmp_path, "env": os.environ | {"LOCAL_API_KEY": "none"}, "capture_output": True, "text": True}
    assert "gain_per_min" in subprocess.run([*command, "-T", "effort_price=0.5"], **how, check=True).stdout
    (log,) = (json.loads(path.read_text()) for path in tmp_path.glob("logs/*_*.json"))
    reward = log["samples"][0]["scores"]["outcome"]["value"]["reward"]
    assert reward == pytest.approx(return_in_text(0, split="test", effort_price=0.5))
    failed = subprocess.run([*command, "-T", "complexty=1"], **how)
    assert "Did you mean" in failed.stdout + failed.stderr


def test_the_page_works(provider, tmp_path):
    provider.behave = model
    code = example_of("inspect").replace("openai/gpt-6-luna", "openai-api/local/mock")
    env = os.environ | {"LOCAL_API_KEY": "none", "LOCAL_BASE_URL": provider.url}
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, len(provider.requests)) == (0, 30), done.stderr
