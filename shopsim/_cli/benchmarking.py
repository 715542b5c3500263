"""`shopsim bench` and `shopsim verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import shopsim
from shopsim._cli.options import AGENT_HELP, Concurrency, Cores, MaxCost, Timeout, parse_settings
from shopsim._cli.output import fail, output_to_stderr

if TYPE_CHECKING:
    import pandas as pd

_DEFAULT_AGENTS = ["voi"]


def bench(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or that of the run to resume.")],
    agents: Annotated[list[str] | None, typer.Argument(metavar="[AGENT]...", help=f"{AGENT_HELP} [voi]")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Play about 200 visits, not 8,700.")] = False,
    secret: Annotated[str | None, typer.Option(metavar="PHRASE", help="Draw tasks that nobody can look up.")] = None,
    backend: Annotated[str, typer.Option(help="local or ray.")] = "local",
    workers: Cores = None,
    concurrency: Concurrency = 1,
    timeout_s: Timeout = None,
    max_cost_usd: MaxCost = None,
    settings: Annotated[list[str] | None, typer.Option("--set", hidden=True)] = None,
    tasks: Annotated[str | None, typer.Option(hidden=True)] = None,
    catalog: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Play the standard suite, and print each track's score beside the baselines'. The same command resumes it."""
    from shopsim._bench.bench import refuse_settings, title_of
    from shopsim._bench.scores import PROFILE

    refuse_settings([*parse_settings(settings), *["tasks"] * bool(tasks), *["catalog"] * bool(catalog)])
    how: dict[str, Any] = {"workers": workers, "concurrency": concurrency, "max_cost_usd": max_cost_usd}
    how |= {} if timeout_s is None else {"timeout_s": timeout_s}
    with output_to_stderr():
        table = shopsim.bench(agents or _DEFAULT_AGENTS, out, quick=quick, secret=secret, backend=backend, **how)
    _print_scores(table, title_of({"quick": quick, "secret": secret is not None}))
    if table["stored"].any():
        print("* A stored baseline" + (", on the public tasks." if secret else "."))
    typer.echo(f"Saved the results of each track in {out}, and the figure as {out / PROFILE}", err=True)


def verify(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that bench, run or compare --out wrote.")],
    secret: Annotated[str | None, typer.Option(metavar="PHRASE", help="The one that bench was given.")] = None,
) -> None:
    """Replay every action, without the agent. Exits with 1 if a score, a setting or the list of tasks differs."""
    import pandas as pd

    from shopsim._bench.bench import title_of
    from shopsim._bench.replay_check import MismatchError
    from shopsim._bench.suite import check_secret
    from shopsim._bench.verify import is_suite, verified_record
    from shopsim._cli.printing import print_cells

    try:
        if is_suite(folder):
            check_secret(secret)
            record = verified_record(folder, secret)
            _print_scores(pd.DataFrame(record["scores"]).assign(stored=False), title_of(record))
            print("Verified: it has the suite's tasks and settings, and its actions give these scores.")
        else:
            shopsim.verify(folder, secret=secret)
            print_cells(shopsim.Results.load(folder))
            print("Verified: its actions give these scores, on the tasks that it lists. It is no run of the suite.")
    except MismatchError as error:
        fail(f"Not verified. {error}")


def _print_scores(table: "pd.DataFrame", title: str) -> None:
    from shopsim._bench.scores import HEADINGS, ranked, with_margin
    from shopsim._bench.suite import TRACKS
    from shopsim._cli.table_parts import print_table
    from shopsim._results.frontier import one_line

    print(f"{title}. Gain per minute, with half the width of its 95% interval. Version 1.")
    for division, heading in HEADINGS.items():
        if len(own := table[table["division"] == division]):
            rows = []
            for agent in ranked(own):
                scores = own[own["agent"] == agent]
                label = one_line(agent) + " *" * bool(scores["stored"].any())
                rows.append((label, *map(with_margin, scores.to_dict("records"))))
            print(f"\n{heading}")
            print_table([track.name.replace("_", " ") for track in TRACKS], rows, tight=False)
    print("\nDivisions are ranked apart, since their agents are handed different things.")
    for name, failed in table[~table["stored"]].groupby("agent")["failed"].sum().items():
        if failed:
            print(f"{one_line(name)} had a failure in {failed} visits. Each that had not ended is no purchase.")
