"""The page: one file, with its style, script, figures and transcripts inside it."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from shopsim._report.breakdowns import TITLES
from shopsim._report.diagnosis import CAUSES
from shopsim._report.differences import METRICS
from shopsim._report.figures import CAUSE_COLORS, MOST_VISIT_CELLS
from shopsim._report.findings import Findings
from shopsim._report.formats import Table
from shopsim._report.headline import headline
from shopsim._report.tables import metric, summary_of
from shopsim._results.caveats import caveats
from shopsim._results.frontier import one_line, short_label
from shopsim._results.plots import METRIC_NAMES

MARK = '<meta name="generator" content="shopsim report">'
_ASSETS = Path(__file__).parent / "assets"


def page(findings: Findings, tables: Mapping[str, Table], svgs: Mapping[str, bytes]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"one_line": one_line, "short": short_label, "count": "{:,}".format, "leading": _leading}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script, cells, lost = (_ASSETS / "page.js").read_text(encoding="utf-8"), findings.cells, findings.losses.table
    return environment.get_template("page.html").render(
        mark=MARK,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        findings=findings,
        manifest=findings.manifest,
        manifest_text=json.dumps(findings.manifest | {"tasks": findings.tasks}, indent=2, ensure_ascii=False),
        episodes=sum(len(cell.episodes) for cell in cells),
        obstacles=list(dict.fromkeys(cell.obstacle for cell in cells if cell.obstacle)),
        references=findings.references,
        headline=headline(findings),
        caveats=[caveats(findings.manifest, cell.episodes, cell.summary) for cell in cells],
        illustrated={(each["cell"], each["agent"], cause) for each in findings.stories for cause in each["causes"]},
        data={
            "agents": findings.agents,
            "causes": {cause: CAUSES[cause][0] for cause in findings.causes},
            "stories": findings.stories,
        },
        most_visit_cells=MOST_VISIT_CELLS,
        tables=tables,
        images={name: base64.b64encode(svg).decode() for name, svg in svgs.items()},
        summaries=[summary_of(findings, place) for place in range(len(cells))],
        matrices=_matrices(findings),
        metrics={name: METRIC_NAMES[name] for name in METRICS},
        losses=[own.to_dict("records") for _, own in lost.groupby("cell")],
        most_lost=max(0.01, lost["lost"].max()),
        causes={cause: (*CAUSES[cause], CAUSE_COLORS[cause]) for cause in findings.causes},
        breakdowns=_breakdowns(findings.breakdowns.table),
    )


def _leading(table: Table) -> int:
    """How many of a table's columns, from the first, hold text. Together they label a row."""
    return next(place for place, column in enumerate(table.columns) if column.style)


def _matrices(findings: Findings) -> dict[tuple[int, str, str, str], dict[str, Any]]:
    """Lay out each difference within a cell, both ways round, under its cell, metric, row and column."""
    found = {}
    for row in findings.differences.query("cell == baseline_cell").to_dict("records"):
        margin = row["high"] - row["difference"]
        for one, other, sign in ((row["agent"], row["baseline"], 1), (row["baseline"], row["agent"], -1)):
            difference = sign * row["difference"] + 0.0  # Never a negative zero.
            found[row["cell"], row["metric"], one, other] = {
                "shown": ("n/a" if pd.isna(difference) else f"{difference:+.3f}", f"± {margin:.3f}" * (margin >= 0)),
                "tone": "up" if difference > margin else "down" if difference < -margin else "even",
            }
    return found


def _breakdowns(table: pd.DataFrame) -> dict[str, dict[str, dict[str, Any]]]:
    """Lay out each breakdown and level: its number of tasks, and each agent's figure with its tint."""
    column = metric("gain_per_min", interval=True)._replace(style="z.2f")
    reach = max(0.01, table["gain_per_min"].abs().max())
    found: dict[str, dict[str, dict[str, Any]]] = {}
    for row in table.to_dict("records"):
        level = found.setdefault(TITLES[row["by"]], {}).setdefault(row["level"], {"tasks": row["tasks"], "agents": {}})
        level["agents"][row["agent"]] = (column.show(row), row["gain_per_min"] / reach)
    return found
