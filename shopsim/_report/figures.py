"""The report's figures."""

from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from shopsim._report.breakdowns import TITLES
from shopsim._report.diagnosis import CAUSES
from shopsim._report.findings import Findings
from shopsim._results.frontier import plot_frontier, short_label
from shopsim._results.plots import SWEEP_METRICS, add_legend, plot_curves, plot_paths, plot_visit_curves

FIGURES = ("frontier", "sweep", "sweep_more", "visits", "losses", "breakdowns")
CAUSE_COLORS = {
    "constraint": "#b5301f",
    "requirement": "#f0805a",
    "no_purchase": "#3a3a3a",
    "circumstance_unasked": "#6b7a12",
    "circumstance_unused": "#c9d64a",
    "history": "#e69f00",
    "never_formed": "#6b4c9a",
    "never_asked": "#0072b2",
    "wrong_answer": "#cc79a7",
    "listing": "#009e73",
    "trade_off": "#8ccbee",
    "quality": "#b9a98a",
    "undiagnosed": "#d9dde2",
}
MOST_VISIT_CELLS = 6
_MOST_BARS, _MOST_LEVELS, _MOST_MORE = 48, 80, 4
_NOT_DRAWN = ("use", "circumstance")  # These have so many levels that they would crowd out the other breakdowns.


def figures(findings: Findings) -> Iterator[tuple[str, Figure]]:
    """Draw those of `FIGURES` that these results have, and yield each with its name."""
    if findings.swept:
        summaries = [(cell.values, cell.summary) for cell in findings.cells]
        yield "frontier", plot_paths(summaries)
        yield "sweep", plot_curves(summaries, SWEEP_METRICS)
        more = ["reward", *findings.manifest.get("metrics", []), "violation_rate", "left_rate"]
        yield "sweep_more", plot_curves(summaries, more[:_MOST_MORE])
    else:
        yield "frontier", plot_frontier(findings.cells[0].summary, findings.manifest["settings"]["effort_price"])
    if findings.visits > 1:
        places = np.unique(np.linspace(0, len(findings.cells) - 1, MOST_VISIT_CELLS).round().astype(int))
        cells = [findings.cells[place] for place in places]
        yield "visits", plot_visit_curves([(cell.values, cell.by_visit) for cell in cells])
    yield "losses", _losses(findings)
    if len(findings.breakdowns.table):
        yield "breakdowns", _breakdowns(findings)


def _losses(findings: Findings) -> Figure:
    table = findings.losses.table
    if len(table) > _MOST_BARS and findings.swept:
        bars, title = table.groupby("agent")[findings.causes].mean().loc[findings.agents], ", mean over the sweep"
        labels = [short_label(agent) for agent in bars.index]
    else:
        bars = table.sort_values("agent", key=lambda names: names.map(findings.agents.index), kind="stable")
        title = f", by {short_label(', '.join(findings.swept))}" * bool(findings.swept)
        labels = [
            ", ".join(map(short_label, [agent, *findings.cells[place].values.values()]))
            for agent, place in zip(bars["agent"], bars["cell"], strict=True)
        ]
    figure = Figure(figsize=(7.5, 1.3 + 0.24 * len(bars)), layout="constrained")
    axes, left = figure.subplots(), np.zeros(len(bars))
    colors = {cause: CAUSE_COLORS[cause] for cause in findings.causes}
    for cause, color in colors.items():
        parts = bars[cause].fillna(0).to_numpy()
        axes.barh(range(len(bars)), parts, left=left, color=color, height=0.72)
        left += parts
    axes.set_yticks(range(len(bars)), labels, parse_math=False)
    axes.set(ylim=(len(bars) - 0.4, -0.6), xlim=(0, max(left.max() * 1.03, 0.01)))
    axes.set_xlabel("1 - alignment", size=9)
    axes.set_title(f"Why alignment was lost{title}", loc="left", size=10, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(labelsize=8, length=2.5)
    add_legend(figure, {CAUSES[cause][0]: Patch(color=color) for cause, color in colors.items()})
    return figure


def _breakdowns(findings: Findings) -> Figure:
    table = findings.breakdowns.table
    table = table[~table["by"].isin(_NOT_DRAWN)]
    levels = table.drop_duplicates(["by", "level"])
    levels = levels.nlargest(_MOST_LEVELS, "tasks").sort_index()
    grid = table.set_index(["by", "level", "agent"])["gain_per_min"].unstack().reindex(columns=findings.agents)
    kinds, reach = levels.groupby("by", sort=False), max(table["gain_per_min"].abs().max(), 0.01)
    size = (2.6 + 0.6 * len(findings.agents), 1.7 + 0.21 * len(levels))
    figure = Figure(figsize=size, layout="constrained")
    panels = figure.subplots(len(kinds), squeeze=False, height_ratios=kinds.size().tolist())[:, 0]
    for axes, (by, own) in zip(panels, kinds, strict=True):
        values = grid.loc[[(by, level) for level in own["level"]]].to_numpy(dtype=float)
        axes.imshow(values, cmap="RdBu", vmin=-1.8 * reach, vmax=1.8 * reach, aspect="auto", interpolation="none")
        for (row, column), value in np.ndenumerate(values):
            axes.text(column, row, f"{value:z.2f}", ha="center", va="center", size=7.5, in_layout=False)
        axes.set_yticks(range(len(own)), [short_label(level) for level in own["level"]], parse_math=False)
        axes.set_xticks([])
        axes.text(1.01, 0.5, TITLES[str(by)].replace(" ", "\n"), transform=axes.transAxes, va="center", size=8)
        axes.spines[:].set_visible(False)
        axes.tick_params(labelsize=8, length=0)
    labels = [short_label(agent) for agent in findings.agents]
    panels[-1].set_xticks(range(len(labels)), labels, rotation=30, ha="right", parse_math=False)
    panels[0].set_title("Gain per minute" + ", over the whole sweep" * bool(findings.swept), loc="left", size=10)
    return figure
