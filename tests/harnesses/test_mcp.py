"""`shopsim serve --mcp` under the real MCP client, with a model on loopback choosing the calls."""

import asyncio
import json
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest
from doc_examples import example_of
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mock_shopping import model, return_in_text

import shopsim


def command(out, tasks=3):
    return ["-m", "shopsim", "serve", "--mcp", "--tasks", str(tasks), "--out", str(out), "--name", "mock"]


@asynccontextmanager
async def connected(out, *more):
    server = StdioServerParameters(command=sys.executable, args=[*command(out), *more])
    async with stdio_client(server, sys.__stderr__) as streams, ClientSession(*streams) as client:
        client.greeting = await client.initialize()
        yield client


async def say(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    return ("Refused: " if result.is_error else "") + result.content[0].text


def rewards(out):
    return shopsim.Results.load(out).episodes["reward"].tolist()


def test_a_harness_plays_every_task_for_the_text_environments_rewards(provider, tmp_path):
    provider.behave = model
    llm = shopsim.LLM("openai/mock", provider.url)

    async def play():
        async with connected(tmp_path / "run", "--set", "marketplace=true") as client:
            assert client.greeting.instructions.startswith(shopsim.Session(0, marketplace=True).instructions)
            listed = (await client.list_tools()).tools
            functions = [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in listed]
            tools = [{"type": "function", "function": each} for each in functions]
            assert tools[1:] == shopsim.Session(0, marketplace=True).tools
            while "No shoppers are left" not in (seen := await say(client, "next_shopper")):
                while "shopper has gone" not in seen and "You are done" not in seen:
                    ((name, arguments),) = llm.complete([{"role": "user", "content": seen}], tools=tools).calls
                    seen = await say(client, name, **json.loads(arguments))
            return rewards(tmp_path / "run")  # They are there before the server stops.

    expected = [return_in_text(task, split="test", marketplace=True) for task in range(3)]
    assert asyncio.run(play()) == pytest.approx(expected)
    assert shopsim.report(tmp_path / "run").exists()


def test_no_call_skips_restarts_or_chooses_a_task(tmp_path):
    async def play():
        async with connected(tmp_path) as client:
            assert await say(client, "explain") == "Refused: No shopper is here. Call next_shopper."
            assert (await say(client, "next_shopper", task=2)).startswith("Refused: next_shopper takes no arguments")
            assert (await say(client, "next_shopper")).endswith(shopsim.Session(0, split="test").observation)
            assert (await say(client, "next_shopper")).startswith("Refused: This shopper is still here")
            assert "the limit is 200,000" in await say(client, "ask", question="x" * 300_000)
            await say(client, "ask", topic="budget")
            for name in ("reset", "truth", "result"):
                assert (await say(client, name)).startswith("Invalid action. Unknown action")

    asyncio.run(play())
    results = shopsim.Results.load(tmp_path)
    assert results.episodes["reason"].tolist() == ["unfinished"] * 3
    unplayed = shopsim.Session(1, split="test").result()["reward"]
    assert rewards(tmp_path) == pytest.approx([return_in_text(0, steps=1, split="test"), unplayed, unplayed])


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_server_that_is_killed_goes_on_and_gives_no_second_try(tmp_path, how):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    calls = [
        ("tools/call", {"name": "next_shopper"}),
        ("tools/call", {"name": "ask", "arguments": {"topic": "budget"}}),
    ]
    with subprocess.Popen([sys.executable, *command(tmp_path)], **pipes) as server:
        for number, (method, params) in enumerate([("initialize", hello), *calls]):
            print(json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}), file=server.stdin)
            print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=server.stdin, flush=True)
            assert "result" in json.loads(server.stdout.readline())
        second = subprocess.run([sys.executable, *command(tmp_path)], input="", capture_output=True, text=True)
        assert "Another run is using" in second.stderr
        server.send_signal(how)
        server.wait(60)
    assert (tmp_path / "manifest.json").exists() == (how == signal.SIGTERM)

    async def play():
        async with connected(tmp_path) as client:
            assert (await say(client, "next_shopper")).endswith(shopsim.Session(1, split="test").observation)

    asyncio.run(play())
    assert rewards(tmp_path)[0] == pytest.approx(return_in_text(0, steps=1, split="test"))
    other = subprocess.run([sys.executable, *command(tmp_path, 4)], input="", capture_output=True, text=True)
    assert "differ in tasks" in other.stderr


def test_the_page_works(cli, tmp_path):
    done = cli(*json.loads(example_of("mcp"))["mcpServers"]["shopsim"]["args"], input="")
    assert (done.returncode, done.stdout, len(rewards(tmp_path / "run"))) == (0, "", 50)
