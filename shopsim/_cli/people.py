"""`shopsim play`, `shopsim study` and `shopsim calibrate`."""

import secrets
import sys
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from shopsim._cli.options import AGENT_HELP, CatalogFile, Json, Settings, mention_latest_version, read_settings
from shopsim._cli.output import output_to_stderr, print_report
from shopsim._types.errors import InputError, within

_STUDY, _FITTED = Path("study.sqlite"), Path("calibrated.yaml")


def play(
    task: Annotated[
        int | None, typer.Option(min=0, max=2**63 - 1, help="By default any, or 0 with piped input.")
    ] = None,
    settings: Settings = None,
    catalog: CatalogFile = None,
) -> None:
    """Be the agent against the simulated shopper. Then see the truth, and how the baselines did."""
    from shopsim._cli.playing import play_visit

    task = task if task is not None else secrets.randbelow(10_000) if sys.stdin.isatty() else 0
    given = read_settings(settings, catalog)
    play_visit(task, {"split": "test", **given})
    mention_latest_version(given)


def study(
    agents: Annotated[list[str] | None, typer.Argument(metavar="[AGENT]...", help=AGENT_HELP)] = None,
    db: Annotated[Path, typer.Option(metavar="FILE", help="The records. The same command resumes.")] = _STUDY,
    participants: Annotated[int, typer.Option(min=1, max=10_000, help="How many links to print.")] = 20,
    conversations: Annotated[int, typer.Option(min=1, max=100, help="For each participant.")] = 3,
    consent: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own consent text, in UTF-8.")] = None,
    host: Annotated[str, typer.Option(help="Any other lets other machines in, without encryption.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any that is free.")] = 8000,
    settings: Settings = None,
    catalog: CatalogFile = None,
) -> None:
    """Serve a web page on which people are the shoppers, and print a link for each."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise InputError("A study needs the extra of that name: pip install 'shopsim[study]'.")
    from shopsim._study import server
    from shopsim._study.study import AGENTS, CONSENT, Study

    text, given = _consent(consent) if consent else CONSENT, read_settings(settings, catalog)
    with server.listen(host, port) as listener:
        with output_to_stderr():
            running = Study(db, agents or AGENTS, given, conversations, text)
        mention_latest_version(given)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        typer.echo(f"Recording in {db}. Give each participant one of these links. Stop with Ctrl+C.", err=True)
        print("\n".join(f"{address}/p/{token}" for token in running.store.invite(participants)), flush=True)
        with closing(running.store), suppress(KeyboardInterrupt), output_to_stderr():
            server.serve(running, listener)


def _consent(path: Path) -> str:
    from shopsim._importers.files.raw import decode, read_bytes

    with within(path):
        if text := decode(read_bytes(path), None)[0].replace("\r\n", "\n").strip():
            return text
        raise InputError("It is empty.")


def calibrate(
    db: Annotated[Path, typer.Argument(help="The records of a study.")] = _STUDY,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new settings file, for --set.")] = _FITTED,
    judge: Annotated[str, typer.Option(help="As in test-judge.")] = "offline",
    as_json: Json = False,
) -> None:
    """Fit the costs and the answer noise to a study, and report where people and the simulator disagree."""
    import yaml

    from shopsim._catalog.documents import YAML
    from shopsim._cli.calibrated import print_calibration
    from shopsim._importers.files.writing import suffix_of, write_new
    from shopsim._study import calibration

    suffix_of(out, YAML)
    if out.exists():
        raise InputError(f"{out} exists, and is never overwritten. Give another --out.")
    with output_to_stderr():
        report = calibration.calibrate(db, judge)
    heading = "# shopsim settings, format 1. Fitted to {turns} turns of {participants} participants.\n".format(**report)
    write_new(out, (heading + yaml.safe_dump(report["settings"], sort_keys=False)).encode())
    print_report(report, print_calibration, as_json)
    typer.echo(f"Wrote {out}. Use it as in: shopsim compare --set {out}", err=True)
