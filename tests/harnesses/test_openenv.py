"""`shopsim serve --openenv` under the real OpenEnv client."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager

import gymnasium as gym
import httpx
import pytest
from doc_examples import example_of
from mock_shopping import as_text, model, played_in_text, return_in_text
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

import shopsim

os.environ.update(GRADIO_ANALYTICS_ENABLED="False", FASTMCP_CHECK_FOR_UPDATES="off")
from openenv import GenericEnvClient


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "shopsim", "serve", "--openenv", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:"), url + server.stderr.read()
            yield url
        finally:
            server.terminate()
        assert (server.stderr.read(), server.wait(60)) == ("", 0)


@pytest.fixture(scope="module")
def url():
    with serving("--max-sessions", 64) as url:
        yield url


def exchange(socket, kind, **data):
    socket.send(json.dumps({"type": kind, "data": data} if kind != "state" else {"type": kind}))
    return json.loads(socket.recv())["data"]


def test_a_model_gets_the_text_environments_rewards(url, provider):
    provider.behave = model
    llm = shopsim.LLM("openai/mock", provider.url)
    with GenericEnvClient(base_url=url).sync() as env:
        for task in range(3):
            step, rewards = env.reset(task=task), []
            assert step.observation["instructions"] == shopsim.Session(task).instructions
            while not step.done:
                assert env.state()["result"] is None
                step = env.step({"text": llm.complete([{"role": "user", "content": step.observation["text"]}]).text})
                rewards.append(step.reward)
            assert rewards == pytest.approx(played_in_text(task)[1])
            assert env.state()["result"]["reward"] == pytest.approx(sum(rewards))
            assert env.step({"text": "explain[]"}).reward == 0
        assert env.reset(seed=7).observation["text"] == gym.make("shopsim/ShopText-v1").reset(seed=7)[0]
    assert httpx.get(f"{url}/schema").json()["action"]["required"] == ["text"]


def test_64_sessions_at_once_mix_nothing_and_one_more_is_refused(url):
    async def play(env, task):
        steps = [await env.reset(task=task)]
        while not steps[-1].done:
            steps.append(await env.step({"text": as_text(steps[-1].observation["text"])}))
        return [each.observation["text"] for each in steps], [each.reward for each in steps[1:]]

    async def play_all():
        async with AsyncExitStack() as stack:
            envs = [await stack.enter_async_context(GenericEnvClient(base_url=url)) for _ in range(64)]
            played = await asyncio.gather(*(play(env, task) for task, env in enumerate(envs)))
            with connect(f"ws{url[4:]}/ws") as extra:
                assert "capacity: 64/64" in json.loads(extra.recv())["data"]["message"]
            return played

    for task, (observations, rewards) in enumerate(asyncio.run(play_all())):
        expected = played_in_text(task)
        assert (observations, rewards) == (expected[0], pytest.approx(expected[1]))


def test_bad_input_is_named_and_takes_no_step(url):
    with connect(f"ws{url[4:]}/ws") as socket:
        assert "Reset first" in exchange(socket, "step", text="explain[]")["message"]
        exchange(socket, "reset", task=3)
        for data, message in (
            ({"task": -1}, "whole number"),
            ({"split": "test"}, "reset argument"),
            ({"seed": "a"}, "seed"),
        ):
            assert message in exchange(socket, "reset", **data)["message"]
        assert "the limit is 200,000" in exchange(socket, "step", text="x" * 300_000)["message"]
        assert exchange(socket, "step", text=3)["code"] == "VALIDATION_ERROR"
        state = exchange(socket, "state")
        assert (state["step_count"], state["total_reward"]) == (0, shopsim.Session(3).result()["reward"])
        while not exchange(socket, "step", text="ask[\ud800 budget]")["done"]:
            pass
        assert exchange(socket, "state")["result"]["done"]
        with pytest.raises(ConnectionClosedError, match="too big"):
            exchange(socket, "step", text="x" * 4_000_000)
    assert "WebSocket" in httpx.post(f"{url}/reset", json={}).json()["detail"]
    with pytest.raises(InvalidStatus):
        connect(f"ws{url[4:]}/ws", origin="http://localhost:1")


def test_a_client_that_vanishes_frees_its_place_and_is_unfinished(tmp_path):
    vanish = """
import json, os, sys
from websockets.sync.client import connect
socket = connect(sys.argv[1])
for message in ({"type": "reset", "data": {"task": 5}}, {"type": "step", "data": {"text": "ask[topic=budget]"}}):
    socket.send(json.dumps(message))
    socket.recv()
os._exit(0)
"""
    with serving("--max-sessions", 1, "--out", tmp_path, "--set", "visits=2") as url:
        subprocess.run([sys.executable, "-c", vanish, f"ws{url[4:]}/ws"], check=True)
        time.sleep(1)
        with GenericEnvClient(base_url=url).sync() as env:
            env.reset(task=6)
            stopped = env.step({"text": "ask[topic=budget]"}).reward
            step = env.reset(task=6)
            while not step.done:
                step = env.step({"text": as_text(step.observation["text"])})
    shoppers = shopsim.Results.load(tmp_path).episodes.groupby(["task", "repeat"])
    assert shoppers["reason"].last().eq("unfinished").to_dict() == {(5, 0): True, (6, 0): True, (6, 1): False}
    session = shopsim.Session(5, visits=2)
    session.step("ask[topic=budget]")
    expected = [session.result()["reward"], stopped, return_in_text(6, visits=2)]
    assert shoppers["reward"].sum().tolist() == pytest.approx(expected)


def test_the_page_works(url, capsys):
    exec(example_of("openenv").replace("http://127.0.0.1:8000", url))
    assert float(capsys.readouterr().out.split()[-1]) < 0
