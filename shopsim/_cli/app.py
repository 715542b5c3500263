"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

import shopsim
from shopsim._cli import benchmarking, data, judging, people, serving, steering
from shopsim._cli.help_groups import ByPurpose
from shopsim._cli.options import (
    AGENT_HELP,
    CatalogFile,
    Concurrency,
    Cores,
    Json,
    MaxCost,
    OnlyVersion,
    Settings,
    Timeout,
    mention_latest_version,
    parse_settings,
    read_settings,
    read_version,
)
from shopsim._cli.output import fail, output_to_stderr, print_report

app = typer.Typer(
    cls=ByPurpose, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
_Workers = Annotated[int, typer.Option(min=1, help="Processes to use. The results do not depend on it.")]


def _print_version(asked: bool) -> None:
    if asked:
        print(shopsim.__version__)
        raise typer.Exit


@app.callback()
def _shopsim(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Score shopping agents by the alignment they gain per minute of the shopper's effort."""


@app.command()
def compare(
    agents: Annotated[list[str] | None, typer.Argument(metavar="[AGENT]...", help=AGENT_HELP)] = None,
    tasks: Annotated[int, typer.Option(min=1, help="How many shoppers each agent meets.")] = 500,
    settings: Settings = None,
    catalog: CatalogFile = None,
    workers: _Workers = 1,
    concurrency: Concurrency = 1,
    timeout_s: Timeout = None,
    max_cost_usd: MaxCost = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save episodes, transcripts and a plot here.")] = None,
    as_json: Json = False,
) -> None:
    """Run agents on the same tasks and rank them. With no agent, run every offline baseline."""
    from shopsim._cli.printing import json_summary, print_summary

    with output_to_stderr():
        how: dict[str, Any] = {"workers": workers, "concurrency": concurrency, "max_cost_usd": max_cost_usd, "out": out}
        how |= read_settings(settings, catalog)
        results = shopsim.compare(agents or None, tasks, timeout_s=timeout_s, **how)
    if as_json:
        print(json.dumps(json_summary(results), indent=2))
    else:
        print_summary(results)
    if out is not None:
        if not (out / "manifest.json").exists():
            fail(f"The results were not saved in {out}.")
        typer.echo(f"Saved the episodes, transcripts, manifest and plot in {out}", err=True)
    mention_latest_version(how)
    _require_scores(results)


def _require_scores(results: "shopsim.Results") -> None:
    if results.episodes["reward"].isna().groupby(results.episodes["task"]).any().all():
        fail("No task was scored. See the failures above.")


@app.command()
def run(
    experiment: Annotated[str, typer.Argument(help="A YAML file, or the name of a shipped experiment.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or that of the run to resume.")],
    settings: Settings = None,
    backend: Annotated[str, typer.Option(help="local or ray.")] = "local",
    workers: Cores = None,
    concurrency: Concurrency = 1,
    timeout_s: Timeout = None,
    max_cost_usd: MaxCost = None,
) -> None:
    """Run an experiment, saving as it goes, and write its report. The same command resumes it."""
    from shopsim._cli.printing import print_cells
    from shopsim._runner.experiment import read_experiment

    given = parse_settings(settings)
    how: dict[str, Any] = {"workers": workers, "concurrency": concurrency, "max_cost_usd": max_cost_usd}
    how |= {} if timeout_s is None else {"timeout_s": timeout_s}
    with output_to_stderr():
        results = shopsim.run(experiment, out, settings=given, backend=backend, **how)
    print_cells(results)
    mention_latest_version((read_experiment(experiment)[0].settings or {}) | given)
    _require_scores(results)
    typer.echo(f"Wrote {shopsim.report(out)}", err=True)


app.command()(benchmarking.bench)
app.command()(benchmarking.verify)


@app.command()
def demo(
    agent: Annotated[str, typer.Argument(help=AGENT_HELP)] = "voi",
    task: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="The task's number in the split.")] = 0,
    settings: Settings = None,
    catalog: CatalogFile = None,
) -> None:
    """Print one conversation, then what the shopper really wanted, and the score."""
    from shopsim._cli.demo import tell

    given = read_settings(settings, catalog)
    print(tell(agent, task, {"split": "test", **given}))
    mention_latest_version(given)


@app.command("agents")
def list_agents() -> None:
    """List the built-in agents and the installed plugins, and name any that is broken."""
    from shopsim._cli.roster import roster

    with output_to_stderr():
        listed = roster()
    print(listed)


@app.command()
def new_agent(name: Annotated[str, typer.Argument(help="The name of the agent and of its new folder.")]) -> None:
    """Write an installable package with a small agent and its test."""
    from shopsim._cli.scaffold import write_plugin

    print(f"Wrote {write_plugin(name)}/. To try it:\n  pip install -e ./{name}\n  shopsim compare {name} voi")


@app.command()
def check_agent(
    agent: Annotated[str, typer.Argument(help=AGENT_HELP)],
    tasks: Annotated[int, typer.Option(min=2, help="How many shoppers it meets, three times each.")] = 30,
    timeout_s: Annotated[float, typer.Option(help="A call that takes longer counts as a hang.")] = 30.0,
    settings: Settings = None,
    catalog: CatalogFile = None,
) -> None:
    """Look for invalid actions, crashes, stray randomness, carried state and hangs. Exits with 1 if it finds one.

    Check an agent that remembers shoppers with --set visits=3, so that they come back.
    """
    from shopsim._audits.conformance import find_problems

    given = read_settings(settings, catalog)
    with output_to_stderr():
        report = find_problems(agent, tasks, timeout_s, given)
    print(report or f"{agent} passes on {tasks} tasks.")
    mention_latest_version(given)
    if report:
        raise typer.Exit(1)


@app.command()
def report(
    results: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that run or compare --out wrote.")],
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Where to write. By default, DIR/report.")] = None,
) -> None:
    """Write one HTML page on saved results, with its figures and tables, and print its path."""
    print(shopsim.report(results, out))


@app.command()
def export(
    results: Annotated[Path, typer.Argument(metavar="RESULTS_DIR", help="A folder that compare --out wrote.")],
    out: Annotated[str, typer.Argument(help="A new file for chat, or a new Minari id such as shopsim/voi-v0.")],
    format: Annotated[str, typer.Option(help="chat, minari (the numeric spaces) or minari-text.")] = "chat",
    agents: Annotated[list[str] | None, typer.Option("--agent", help="Export only this one. Repeatable.")] = None,
) -> None:
    """Replay saved episodes and write them as training data."""
    counts = shopsim.export(results, out, format=format, agents=agents or None)
    typer.echo(f"Exported {counts['exported']} of {sum(counts.values())} episodes to {out}", err=True)


@app.command()
def audit_shopper(
    shopper: Annotated[str, typer.Argument(help="As in the shopper setting, such as \"llm(model='...')\".")] = "rules",
    agents: Annotated[list[str] | None, typer.Option("--agent", help="An agent to rank. Repeatable.")] = None,
    tasks: Annotated[int, typer.Option(min=2, help="How many shoppers each agent meets.")] = 50,
    real_turns: Annotated[Path | None, typer.Option(help="A table of real shoppers' turns to compare with.")] = None,
    settings: Settings = None,
    concurrency: Concurrency = 1,
    max_cost_usd: MaxCost = None,
    as_json: Json = False,
) -> None:
    """Measure how well a shopper understands, how faithfully it speaks, and how far it moves the scores."""
    from shopsim._audits.shopper_audit import AGENTS, audit
    from shopsim._cli.printing import print_audit

    with output_to_stderr():
        given = read_settings(settings)
        report = audit(shopper, agents or AGENTS, tasks, concurrency, max_cost_usd, given, real_turns)
    print_report(report, print_audit, as_json)
    mention_latest_version(given)


@app.command()
def probe(
    answerer: Annotated[
        str, typer.Argument(help="retrieval, options_only or \"llm(model='...', aid='reminder')\".")
    ] = "retrieval",
    tasks: Annotated[int, typer.Option(min=1, help="How many shoppers. Each gives about 17 probes a context.")] = 50,
    tokens: Annotated[list[int] | None, typer.Option(help="A context's length, 2000 to 250000. Repeatable.")] = None,
    position: Annotated[list[str] | None, typer.Option(help="Of the cues: start, middle or end. Repeatable.")] = None,
    split: Annotated[str, typer.Option(help="Tune on train or validation. Test has its own wordings.")] = "test",
    settings: OnlyVersion = None,
    concurrency: Annotated[int, typer.Option(min=1, help="Probes at once, for language models.")] = 1,
    max_cost_usd: MaxCost = None,
    as_json: Json = False,
) -> None:
    """Test whether a model, or plain retrieval, finds a shopper's preferences in long past conversations."""
    from shopsim._audits.memory_probe import probe_run as probing
    from shopsim._cli.probing import print_probes

    shapes = tokens or (2_000, 8_000, 32_000), position or ("start", "middle", "end")
    given = read_version(settings)
    with output_to_stderr():
        report = probing.probe(answerer, tasks, *shapes, split, concurrency, max_cost_usd, given.get("version", 0))
    print_report(report, print_probes, as_json)
    mention_latest_version(given)
    if not any(report["counts"][status] for status in ("answered", "unreadable", "too_long")):
        fail("No probe was scored.")


app.add_typer(data.catalog, name="catalog")
app.add_typer(data.personas, name="personas")
app.command()(serving.serve)
app.command()(people.play)
app.command()(people.study)
app.command()(people.calibrate)
app.command()(judging.test_judge)
app.command()(steering.audit_market)


@app.command()
def validate(
    split: Annotated[str, typer.Option(help="Tune on validation. Use test for published figures.")] = "validation",
    tasks: Annotated[int, typer.Option(min=20, help="Fewer than the default may fail by chance.")] = 4000,
    settings: Settings = None,
    catalog: CatalogFile = None,
    workers: Cores = None,
) -> None:
    """Check that the problem is neither trivial nor gameable. Exits with 1 if a check fails."""
    from shopsim._audits.validity.trial import Trial
    from shopsim._cli.printing import print_checks
    from shopsim._runner.workers.backends import default_workers

    workers = workers or default_workers()
    given = read_settings([f"split={split}", *(settings or ())], catalog)
    passed = print_checks(Trial(tasks, workers, given))
    mention_latest_version(given)
    if not passed:
        raise typer.Exit(1)
