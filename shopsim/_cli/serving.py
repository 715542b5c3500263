"""`shopsim serve`."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from shopsim._cli.options import CatalogFile, Settings, parse_settings
from shopsim._cli.output import output_to_stderr
from shopsim._types.errors import InputError

TASKS, PORT, MAX_SESSIONS = 500, 8000, 128


def serve(
    mcp: Annotated[bool, typer.Option("--mcp", help="Play a list of tasks as MCP tools, over stdio.")] = False,
    openenv: Annotated[bool, typer.Option("--openenv", help="Serve OpenEnv sessions on loopback.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save the results here. --mcp needs it.")] = None,
    name: Annotated[str, typer.Option(help="The agent's label in the results.")] = "agent",
    settings: Settings = None,
    catalog: CatalogFile = None,
    tasks: Annotated[
        int | None, typer.Option(min=1, max=10**5, help=f"For --mcp: how many shoppers. [{TASKS}]")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"For --openenv. 0 is any free one. [{PORT}]")
    ] = None,
    max_sessions: Annotated[
        int | None, typer.Option(min=1, max=4096, help=f"For --openenv: how many at once. [{MAX_SESSIONS}]")
    ] = None,
) -> None:
    """Let an agent in another program play. It is version 1, with the split test for --mcp and train for --openenv."""
    from shopsim._harnesses.contest import Contest
    from shopsim._harnesses.session_store import SessionStore, identity_of
    from shopsim._runner.session import session_context

    if mcp == openenv:
        raise InputError("Give one of --mcp and --openenv.")
    if not find_spec(extra := "mcp" if mcp else "openenv"):
        raise InputError(f"--{extra} needs the extra of that name: pip install 'shopsim[{extra}]'.")
    if not name.strip():
        raise InputError("--name is empty. Give the agent a label, or leave it out.")
    given = parse_settings(settings) | ({} if catalog is None else {"catalog": catalog})
    if mcp:
        if out is None:
            raise InputError("--mcp needs --out DIR, since the protocol has no place for a score.")
        if port is not None or max_sessions is not None:
            raise InputError("--mcp serves one client over stdio, so it takes neither --port nor --max-sessions.")
        from shopsim._harnesses import mcp_server

        with output_to_stderr():
            contest = Contest(session_context({"split": "test", **given}), range(tasks or TASKS), out, name)
        mcp_server.serve(contest)
    else:
        if tasks is not None:
            raise InputError("--openenv takes no --tasks. The trainer names a task at each reset.")
        os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")  # OpenEnv imports both, and both would call home.
        os.environ.setdefault("FASTMCP_CHECK_FOR_UPDATES", "off")
        from shopsim._harnesses import openenv_server

        context = session_context(given)
        store = SessionStore(out, name, identity_of(context.config) | {"server": "openenv"}) if out else None
        openenv_server.serve(context, store, PORT if port is None else port, max_sessions or MAX_SESSIONS)
