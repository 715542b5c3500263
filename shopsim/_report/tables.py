"""The report's tables."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from shopsim._report.diagnosis import CAUSES
from shopsim._report.findings import Findings
from shopsim._report.formats import Column, Table
from shopsim._results.plots import METRIC_NAMES, VISIT_METRICS
from shopsim._results.summary import COUNTED, REPORTED

TABLES = ("summary", "measures", "visits", "differences", "steps", "losses", "breakdowns", "failures")
_AGENT = Column("agent", "Agent")
_DIFFERENCE = Column("difference", "Difference", "+.3f", ("low", "high"))
_P = Column("p_adjusted", "Adjusted p", ".4f")
_STYLES = {"effort_s": ".1f", "violation_rate": ".1%", "left_rate": ".1%"}


def metric(name: str, *, interval: bool = False) -> Column:
    style = _STYLES.get(name, ".3f") if name in METRIC_NAMES else ",.4g"
    return Column(name, METRIC_NAMES.get(name, name), style, (f"{name}_low", f"{name}_high") if interval else None)


def summary_of(findings: Findings, place: int) -> Table:
    summary, own = findings.cells[place].summary, findings.manifest.get("metrics", [])
    failed = summary["agent_errors"] + summary["simulator_errors"] + summary["unfinished"]
    columns = [
        _AGENT,
        *(metric(name, interval=name in ("gain_per_min", "reward", *own)) for name in (*METRIC_NAMES, *own)),
        *[Column(COUNTED, "Gain per minute, all tasks", ".3f")] * findings.has_dropped_tasks,
        Column("episodes", "Scored", ",.0f", is_aside=True),
        Column("failed_episodes", "Failed", ",.0f", is_aside=True),
    ]
    return Table(summary.assign(failed_episodes=failed).reset_index(), columns)


def tables(findings: Findings) -> dict[str, Table]:
    """Make those of `TABLES` that have any rows. With a sweep, the swept values lead each row."""
    summaries = [summary_of(findings, place) for place in range(len(findings.cells))]
    summary = pd.concat([each.frame.assign(cell=place) for place, each in enumerate(summaries)], ignore_index=True)
    compared = findings.differences
    within = compared["cell"] == compared["baseline_cell"]
    before = [next(iter(findings.cells[place].values.values())) for place in compared.loc[~within, "baseline_cell"]]
    steps = compared[~within].assign(baseline=pd.Series(before, compared.index[~within], dtype=object))
    figure = [Column("metric", "Metric", names=METRIC_NAMES), _DIFFERENCE, _P]
    causes = [Column(cause, CAUSES[cause][0], ".3f") for cause in findings.causes]
    found = {
        "summary": _by_cell(findings, summary, summaries[0].columns),
        "measures": _measures(findings, summary),
        "visits": _visits(findings),
        "differences": _by_cell(findings, compared[within], [_AGENT, Column("baseline", "Less"), *figure]),
        "steps": _by_cell(findings, steps, [_AGENT, Column("baseline", "Less itself at"), *figure]),
        "losses": _by_cell(findings, findings.losses.table, [_AGENT, Column("lost", "Lost", ".3f"), *causes]),
        "breakdowns": Table(
            findings.breakdowns.table,
            [
                *(Column("by", "By"), Column("level", "Level"), _AGENT, Column("tasks", "Tasks", ",d")),
                *(metric("gain_per_min", interval=True), metric("alignment"), metric("effort_s")),
            ],
        ),
        "failures": _by_cell(
            findings,
            findings.failures,
            [_AGENT, Column("status", "Status"), Column("reason", "Reason"), Column("episodes", "Episodes", ",d")],
        ),
    }
    return {name: replace(table, references=findings.references) for name, table in found.items() if len(table.frame)}


def _measures(findings: Findings, summary: pd.DataFrame) -> Table:
    """Tabulate the measures of profiles, responses and the marketplace, for the agents and cells that have any."""
    names = [name for names in REPORTED.values() for name in names if name in summary]
    figures = [name + end for name in names for end in ("", "_low", "_high")]
    frame = summary.loc[summary[names].notna().any(axis=1), ["cell", "agent", *figures]]
    columns = [metric(name, interval=True)._replace(header=name.replace("_", " ").capitalize()) for name in names]
    return _by_cell(findings, frame, [_AGENT, *columns])


def _visits(findings: Findings) -> Table:
    """Tabulate each agent at each visit. `visit_number` counts from 1, as the figure does, and `visit` from 0."""
    if findings.visits == 1:
        return Table(pd.DataFrame(), [])
    own = findings.manifest.get("metrics", [])
    figures = [name + end for name in (*METRIC_NAMES, *own) for end in ("", "_low", "_high")]
    rows = [
        {"cell": place, "agent": agent, "visit_number": number, **summary.loc[agent, ["episodes", *figures]]}
        for place, cell in enumerate(findings.cells)
        for agent in cell.agents
        for number, summary in enumerate(cell.by_visit, 1)
    ]
    shown = [metric(name, interval=True) for name in ("gain_per_min", *VISIT_METRICS, *own)]
    return _by_cell(findings, pd.DataFrame(rows), [_AGENT, Column("visit_number", "Visit", "d"), *shown])


def _by_cell(findings: Findings, frame: pd.DataFrame, columns: Sequence[Column]) -> Table:
    values = pd.DataFrame([findings.cells[place].values for place in frame["cell"]], index=frame.index, dtype=object)
    rest = frame.drop(columns=["cell", "baseline_cell"], errors="ignore")
    return Table(pd.concat([values, rest], axis=1), [*(Column(key, key) for key in findings.swept), *columns])
