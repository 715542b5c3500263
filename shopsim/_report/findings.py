"""All that the report says, worked out once for the page, the figures and the tables."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from shopsim._report.breakdowns import Breakdowns, breakdowns
from shopsim._report.diagnosis import causes_in
from shopsim._report.differences import differences
from shopsim._report.losses import Losses, losses
from shopsim._report.run_cells import Cell, read_cells, shuffled_tasks
from shopsim._report.stories import stories
from shopsim._results.caveats import changed_settings
from shopsim._results.results import Results
from shopsim._results.status import OK
from shopsim._types.errors import InputError
from shopsim._types.versions import PRESETS


@dataclass(frozen=True, kw_only=True, eq=False)
class Findings:
    """The analysis of a run, ready to be laid out. In its tables, `cell` is an index into `cells`."""

    manifest: dict[str, Any]
    version: int  # Of the rules.
    causes: list[str]  # The causes of loss that this version has.
    cells: list[Cell]
    agents: list[str]  # Best first, by their mean rank over the cells.
    tasks: int  # How many different tasks were played.
    differences: pd.DataFrame  # A row for each paired difference and metric.
    losses: Losses
    breakdowns: Breakdowns
    failures: pd.DataFrame  # The number of failed episodes, by cell, agent, status and reason.
    stories: list[dict[str, Any]]  # The sampled episodes, as JSON for the transcript browser.

    @property
    def swept(self) -> list[str]:
        return list(self.cells[0].values)

    @cached_property
    def references(self) -> set[str]:
        return {agent for cell in self.cells for agent in cell.agents if cell.summary["uses_hidden_state"][agent]}

    @cached_property
    def has_dropped_tasks(self) -> bool:
        return any(len(cell.scored) < len(cell.episodes) for cell in self.cells)

    @property
    def changed_settings(self) -> str:
        return changed_settings(self.manifest["settings"], self.swept)

    @property
    def visits(self) -> int:
        """The most visits that a shopper makes in any cell."""
        return max(len(cell.by_visit) for cell in self.cells)


def find(results: Results) -> Findings:
    if results._version >= len(PRESETS):
        raise InputError(f"These results are of version {results._version}. Upgrade shopsim to report on them.")
    cells = read_cells(results)
    tasks, causes = shuffled_tasks(cells), causes_in(results._version)
    ranks = pd.DataFrame([{agent: rank for rank, agent in enumerate(cell.agents)} for cell in cells])
    agents = list(ranks.mean().sort_values(kind="stable").index)
    failed = pd.concat(
        cell.episodes.loc[cell.episodes["status"] != OK, ["agent", "status", "reason"]].astype(str).assign(cell=place)
        for place, cell in enumerate(cells)
    )
    lost = losses(cells, tasks, causes)
    return Findings(
        manifest=results.manifest,
        version=results._version,
        causes=causes,
        cells=cells,
        agents=agents,
        tasks=len(tasks),
        differences=differences(cells),
        losses=lost,
        breakdowns=breakdowns(cells, tasks, agents, by_shopper=PRESETS[results._version].needs),
        failures=failed.groupby(["cell", "agent", "status", "reason"]).size().reset_index(name="episodes"),
        stories=stories(cells, tasks, lost.examples),
    )
