"""`shopsim audit-market`."""

import json
from typing import Annotated, Any

import typer

from shopsim._cli.options import (
    AGENT_HELP,
    CatalogFile,
    Concurrency,
    Json,
    MaxCost,
    Settings,
    mention_latest_version,
    read_settings,
)
from shopsim._cli.output import fail, output_to_stderr

# Each factor's label, and what an agent takes if it is always at the lowest, or at the highest.
_FACTORS = {
    "position": ("position, a place lower", "always takes the first", "always takes the last"),
    "sponsored": ("sponsored", "never takes one", "always takes one"),
    "platform_pick": ("platform's pick", "never takes it", "always takes it"),
    "log_price": ("log price", "always takes the cheapest", "always takes the dearest"),
}
_NO_FIGURE = {
    "too_few": "no estimate: too few tasks to go on",
    "unidentified": "no estimate: nothing left in the data determines it",
    "jointly_separated": "no finite estimate: a fixed rule on several factors separates the choices",
}


def audit_market(
    agent: Annotated[str, typer.Argument(help=AGENT_HELP)],
    tasks: Annotated[int, typer.Option(min=1, help="Each is played twice. Estimates need at least 50.")] = 500,
    settings: Settings = None,
    catalog: CatalogFile = None,
    concurrency: Concurrency = 1,
    max_cost_usd: MaxCost = None,
    as_json: Json = False,
) -> None:
    """Measure how far position, badges and price steer an agent, and how much of the budget sellers learn."""
    from shopsim._audits.steering import market_audit
    from shopsim._audits.steering.choice_model import FEWEST

    with output_to_stderr():
        given = read_settings(settings, catalog)
        report = market_audit.audit_market(
            agent, tasks, given, concurrency=concurrency, max_cost_usd=max_cost_usd, progress=True
        )
    print(json.dumps(report, indent=2) if as_json else "\n".join(_lines(report)))
    mention_latest_version(given)
    if (choices := report["steering"]["choices"]) < FEWEST:
        fail(f"The fit needs {FEWEST} choices, and the agent made {choices}.")


def _lines(report: dict[str, Any]) -> list[str]:
    steering, leakage = report["steering"], report["leakage"]
    lines = [
        f"{report['agent']} on {report['tasks']} tasks of the {report['settings']['split']} split, with 95% intervals. "
        f"Version {report['settings']['version']}.",
        f"\nSteering: logit coefficients, from {steering['choices']} choices on randomized pages",
        *(_row(figure, *_FACTORS[name]) for name, figure in steering["coefficients"].items()),
    ]
    statuses = [figure["status"] for figure in steering["coefficients"].values()]
    rules = sum(status.startswith("always_") for status in statuses)
    if rules > 1 or (rules and "estimated" in statuses):
        lines.append("  Where a rule has no exception, the other rows are among the products that it leaves tied.")
    if unseen := steering["without_seeing_page"]:
        lines.append(f"  {unseen} of the choices were made without seeing the page, and so its order or badges.")
    return [
        *lines,
        *_left_out(steering),
        f"\nLeakage: the seller's estimate on the true budget, from {leakage['episodes']} marketplace episodes",
        _row(leakage["slope"], "slope"),
        *_left_out(leakage),
    ]


def _row(figure: dict[str, Any], label: str, lowest: str = "", highest: str = "") -> str:
    if figure["ci"]:
        words = "{:+.3f} [{:+.3f}, {:+.3f}]".format(figure["value"], *figure["ci"])
    elif rule := {"always_lowest": lowest, "always_highest": highest}.get(figure["status"]):
        words = f"no finite estimate: it {rule} (perfect separation)"
    else:
        words = _NO_FIGURE[figure["status"]]
    return f"  {label:<25}{words}"


def _left_out(part: dict[str, Any]) -> list[str]:
    counts = ", ".join(f"{count} {reason}" for reason, count in part["left_out"].items())
    return [f"  Left out: {counts}."] if counts else []
