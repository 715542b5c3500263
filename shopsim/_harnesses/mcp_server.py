"""`shopsim serve --mcp`: a contest as the tools of a Model Context Protocol server, over standard input and output."""

import asyncio
import os
import signal
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

import shopsim
from shopsim._harnesses.contest import Contest
from shopsim._llm.failures import redact
from shopsim._types.errors import InputError, ShopperError


def serve(contest: Contest) -> None:
    """Serve until the client hangs up or the process is told to stop, then write the results."""

    async def list_tools(request: Any, parameters: Any) -> Any:
        listed = [
            types.Tool(name=each["name"], description=each["description"], input_schema=each["parameters"])
            for each in contest.tools
        ]
        return types.ListToolsResult(tools=listed)

    async def call_tool(request: Any, call: Any) -> Any:
        # Nothing here waits, so calls that come together are played one at a time.
        try:
            text, is_error = contest.call(call.name, call.arguments or {}), False
        except (InputError, ShopperError) as error:
            text, is_error = redact(str(error)), True
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=is_error)

    server = Server(
        "shopsim",
        version=shopsim.__version__,
        instructions=contest.instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )

    def stop() -> None:
        contest.close()
        os._exit(0)  # The thread that reads standard input cannot be interrupted.

    async def run() -> None:
        loop = asyncio.get_running_loop()
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop))
        try:
            async with stdio_server() as (reading, writing):
                await server.run(reading, writing, server.create_initialization_options())
        finally:
            contest.close()

    asyncio.run(run())
