"""How the commands use the two streams: results go to standard output, and all else to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, NoReturn

import typer


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Send whatever agents print, in this process or a worker, to standard error, away from the table or the JSON."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def print_report(report: dict[str, Any], for_people: Callable[[dict[str, Any]], None], as_json: bool) -> None:
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        for_people(report)


def fail(message: str) -> NoReturn:
    """End a command that ran but has no usable result, with exit status 1."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
