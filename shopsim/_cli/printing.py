"""Tables and reports for the terminal."""

import math
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from shopsim._evaluation.results import Results
from shopsim._evaluation.validate import CHECKS, Trial

_JSON_FIGURES = ("alignment", "gain", "effort_s", "gain_per_min")
_HEADERS = ("gain/min", "95% interval", "gain", "alignment", "effort s", "return", "violation", "left", "errors")


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def json_summary(results: Results) -> dict[str, Any]:
    agents = [
        {
            "agent": agent,
            "episodes": int(row["episodes"]),
            **{name: _number(row[name]) for name in _JSON_FIGURES},
            "gain_per_min_ci": [_number(row["gain_per_min_low"]), _number(row["gain_per_min_high"])],
            **{name: _number(row[name]) for name in ("reward", "violation_rate", "left_rate")},
            "errors": int(row["agent_errors"] + row["simulator_errors"]),
        }
        for agent, row in results.summary().iterrows()
    ]
    return {"agents": agents, "manifest": results.manifest}


def print_summary(results: Results) -> None:
    summary, manifest = results.summary(), results.manifest
    table = Table("agent", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in _HEADERS:
        table.add_column(header, justify="right")
    for agent, row in summary.iterrows():
        cells = (
            f"{agent}{' *' * row['uses_hidden_state']}",
            f"{row['gain_per_min']:.3f}",
            f"[{row['gain_per_min_low']:.3f}, {row['gain_per_min_high']:.3f}]",
            f"{row['gain']:.3f}",
            f"{row['alignment']:.3f}",
            f"{row['effort_s']:.1f}",
            f"{row['reward']:.3f}",
            f"{row['violation_rate']:.1%}",
            f"{row['left_rate']:.1%}",
            str(row["agent_errors"] + row["simulator_errors"]),
        )
        table.add_row(*map(Text, cells))
    # As wide as it needs to be, since a narrow terminal would cut digits off.
    Console(width=1000).print(table)
    tasks = results.episodes["task"].nunique()
    print(
        f"\n{tasks} tasks of the {manifest['settings']['split']} split. Agents with negative gain are ranked by return."
    )
    if summary["uses_hidden_state"].any():
        print("* A reference that uses hidden state.")
    if crashes := summary["agent_errors"].sum():
        print(f"{crashes} of the errors are crashes of an agent, each scored as no purchase.")
    if failures := summary["simulator_errors"].sum():
        print(f"{failures} of the errors are failures of the simulator. Those tasks are left out for every agent.")


def print_checks(trial: Trial) -> bool:
    """Run the checks, printing each finding as it comes. Returns whether all passed."""
    print(f"{trial.tasks} tasks of the {trial.settings['split']} split. Brackets are paired 95% intervals.")
    failed = []
    for number, check in enumerate(CHECKS, 1):
        print(f"\n{number}. {check.__doc__}", flush=True)
        for finding in check(trial):
            print(f"   {'pass' if finding.holds else 'FAIL'}  {finding.claim}: {finding.figure}", flush=True)
            failed += [number] * (not finding.holds and number not in failed)
    print(f"\nFailed: {', '.join(map(str, failed))}." if failed else f"\nAll {len(CHECKS)} checks pass.")
    return not failed
