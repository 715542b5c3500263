"""The OpenEnv server's memory over many sessions: `python benchmarks/serving.py`. It needs the extra and Linux.

64 clients each connect, play one short rollout and hang up, again and again. Every fourth stops unfinished.
"""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import shopsim

os.environ.update(GRADIO_ANALYTICS_ENABLED="False", FASTMCP_CHECK_FOR_UPDATES="off")
from openenv import GenericEnvClient

SESSIONS, AT_ONCE, ROUNDS = 10_000, 64, 5


async def play(url: str, task: int, room: asyncio.Semaphore) -> None:
    async with room, GenericEnvClient(base_url=url) as env:
        await env.reset(task=task)
        await env.step({"text": "ask[What is your budget?]"})
        page = await env.step({"text": "search[black]"})
        if task % 4:
            product = re.findall(r"^\[\S+\]", page.observation["text"], re.MULTILINE)[0]
            assert (await env.step({"text": f"recommend{product}"})).done


async def measure(url: str, server: int) -> None:
    room, started, size = asyncio.Semaphore(AT_ONCE), time.perf_counter(), SESSIONS // ROUNDS
    for done in range(size, SESSIONS + 1, size):
        await asyncio.gather(*(play(url, task, room) for task in range(done - size, done)))
        resident_kb = int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{server}/status").read_text())[0])
        print(f"{done:>6} sessions: {resident_kb / 1024:.0f} MB, {done / (time.perf_counter() - started):.0f} a second")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "shopsim", "serve", "--openenv", "--port", "0", "--out", folder]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                asyncio.run(measure(server.stderr.readline().split()[-1], server.pid))
            finally:
                server.terminate()
            print(server.stderr.read(), end="")
        print(shopsim.Results.load(folder).episodes["status"].value_counts().to_string())
