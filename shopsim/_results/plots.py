"""Plots of sweeps and of visits. They use no global state of matplotlib, so they need no display."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, NullLocator, PercentFormatter

from shopsim._results.frontier import one_line, short_label
from shopsim._results.results import Results
from shopsim._types.errors import InputError, unknown

# The first six are Okabe and Ito's, which stay apart for color-blind readers. Markers differ too, for print.
_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b4c9a", "#8c6d31", "#9aa33a")
_GRAYS, _MARKERS = ("#222222", "#888888"), "osv^PX<>"
_MOST_TICKS = 9
METRIC_NAMES = {
    "gain_per_min": "Gain per minute",
    "gain": "Gain",
    "alignment": "Alignment",
    "effort_s": "Effort, s",
    "reward": "Return",
    "violation_rate": "Violations",
    "left_rate": "Left",
}
SWEEP_METRICS = ("gain_per_min", "alignment", "effort_s")
VISIT_METRICS = ("reward", "effort_s", "alignment")
Summaries = Sequence[tuple[Mapping[str, Any], pd.DataFrame]]  # For each cell of a sweep, its values and its summary.


def plot_sweep(results: Results, metrics: Sequence[str] = SWEEP_METRICS) -> Figure:
    """Plot each metric against the first swept key, with a line and its 95% band for each agent.

    Each metric has a column of panels, and each value of the other keys has a row. With one metric, those panels stand
    side by side. With one agent, those values are the lines.
    """
    if not results.manifest.get("sweep"):
        raise InputError("These results have no sweep to plot. Give the results of an experiment that has one.")
    return plot_curves([(values, cell.summary()) for values, cell in results.cells()], metrics)


def plot_curves(summaries: Summaries, metrics: Sequence[str] = SWEEP_METRICS) -> Figure:
    """Draw the figure of `plot_sweep` from summaries that are already made."""
    known = [name for name in summaries[0][1] if f"{name}_low" in summaries[0][1]]
    for metric in metrics or [""]:
        if metric not in known:
            raise InputError(unknown("metric", metric, map(str, known)))
    key, (styles, facets) = next(iter(summaries[0][0])), _arrange(summaries)
    panels = [(title, cells, metric) for title, cells in facets.items() for metric in metrics]
    columns = (
        len(metrics) if len(metrics) > 1 and len(facets) > 1 else math.ceil(len(panels) / math.ceil(len(panels) / 4))
    )
    rows = math.ceil(len(panels) / columns)
    figure = Figure(figsize=(max(2.6 * columns, 4.2), 2.2 * rows + 0.45), layout="constrained")
    first: dict[str, Axes] = {}
    for place, (title, cells, metric) in enumerate(panels):
        axes = figure.add_subplot(rows, columns, place + 1, sharey=first.get(metric))
        first.setdefault(metric, axes)
        x = _lay_out_x(axes, [values[key] for values, _ in cells])
        _draw_curves(axes, x, [summary for _, summary in cells], metric, styles)
        if place + columns >= len(panels):
            axes.set_xlabel(short_label(key.removeprefix("*.")), size=9, parse_math=False)
        if len(metrics) > 1 or place % columns == 0:
            axes.set_ylabel(short_label(METRIC_NAMES.get(metric, metric)), size=9, parse_math=False)
        if title and metric == metrics[0]:
            axes.set_title(title, loc="left", size=9, weight="bold", parse_math=False)
    add_legend(figure, {agent: Line2D([], [], **style) for agent, style in styles.items()})
    return figure


def plot_visits(results: Results, metrics: Sequence[str] = VISIT_METRICS) -> Figure:
    """Plot each metric against the visit's number, with a line and its 95% band for each agent.

    Each cell of a sweep has its own panels.
    """
    if not results.episodes["visit"].any():
        raise InputError("These results have one visit a shopper. Give the results of a run with several.")
    return plot_visit_curves([(values, cell._by_visit()) for values, cell in results.cells()], metrics)


def plot_visit_curves(
    cells: Sequence[tuple[Mapping[str, Any], Sequence[pd.DataFrame]]], metrics: Sequence[str] = VISIT_METRICS
) -> Figure:
    """Draw the figure of `plot_visits` from each cell's values and its summary at each visit."""
    most, summaries = max(len(visits) for _, visits in cells), []
    for values, visits in cells:
        # Where `visits` is swept, a shorter line stops early on the same axis.
        blank = visits[0][["uses_hidden_state"]].reindex(columns=visits[0].columns)
        padded = [*visits, *[blank] * (most - len(visits))]
        summaries += [({"Visit": number, **values}, summary) for number, summary in enumerate(padded, 1)]
    figure = plot_curves(summaries, metrics)
    for axes in figure.axes:
        axes.set_xlim(0.7, most + 0.3)
        if most > _MOST_TICKS:
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    return figure


def plot_paths(summaries: Summaries) -> Figure:
    """Plot alignment against effort in a sweep. Each agent's path follows the first key, to a large marker."""
    key, (styles, facets) = next(iter(summaries[0][0])), _arrange(summaries)
    columns = min(len(facets), 3)
    rows = math.ceil(len(facets) / columns)
    size = (7.5, 4.6) if len(facets) == 1 else (max(3.0 * columns, 7.5), 2.9 * rows + 0.8)
    figure, shared = Figure(figsize=size, layout="constrained"), None
    for place, (title, cells) in enumerate(facets.items()):
        axes = figure.add_subplot(rows, columns, place + 1, sharex=shared, sharey=shared)
        shared = shared or axes
        for agent, style in styles.items():
            x, y = (_across([summary for _, summary in cells], agent, name) for name in ("effort_s", "alignment"))
            axes.plot(x, y, **style, markerfacecolor="white")
            axes.plot(x[-1:], y[-1:], color=style["color"], marker=style["marker"], markersize=7)
        axes.set_title(title, loc="left", size=9, weight="bold", parse_math=False)
        axes.margins(0.1)
        axes.set_xlabel("Shopper's effort (seconds)", size=9)
        axes.set_ylabel("Alignment" * (place % columns == 0), size=9)
        _tidy(axes)
    start, end = (short_label(summaries[place][0][key]) for place in (0, -1))
    title = f"As {short_label(key)} goes from {start} to {end} (the filled marker)"
    figure.suptitle(title, x=0.01, ha="left", size=10, parse_math=False)
    add_legend(figure, {agent: Line2D([], [], **style) for agent, style in styles.items()})
    return figure


def add_legend(figure: Figure, entries: Mapping[str, Artist]) -> None:
    """Put a legend below the panels, in as many columns as fit. The figure grows to hold it."""
    labels = [short_label(label) for label in entries]
    fit = max(int(figure.get_figwidth() / (0.6 + 0.07 * max(map(len, labels)))), 1)
    rows = math.ceil(len(labels) / fit)
    figure.set_figheight(figure.get_figheight() + 0.19 * (rows - 1))
    # The labels are set afterwards, since a legend drops any that starts with an underscore.
    legend = figure.legend(
        list(entries.values()),
        ["label"] * len(labels),
        loc="outside lower center",
        ncols=math.ceil(len(labels) / rows),
        frameon=False,
        fontsize=8.5,
        columnspacing=1.2,
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set(text=label, parse_math=False)


def _arrange(summaries: Summaries) -> tuple[dict[str, dict[str, Any]], dict[str, Summaries]]:
    """Return the style of each line and the cells of each facet. A lone agent's facets become lines in one."""
    hidden = {str(agent): flag for _, summary in summaries for agent, flag in summary["uses_hidden_state"].items()}
    facets = _facets(summaries)
    if len(hidden) > 1 or not 1 < len(facets) <= len(_COLORS):
        return _styles(dict(sorted(hidden.items()))), facets  # By name, so that a rank never changes a color.
    names = [title.replace("\n", ", ") for title in facets]
    merged = [
        (cells[0][0], pd.concat([summary for _, summary in cells]).set_axis(names))
        for cells in zip(*facets.values(), strict=True)
    ]
    return _styles(dict.fromkeys(names, False)), {"": merged}


def _styles(hidden: Mapping[str, bool]) -> dict[str, dict[str, Any]]:
    """Give each agent a color and a marker. References are gray and dashed."""
    styles = {}
    for reference, colors in ((False, _COLORS), (True, _GRAYS)):
        for place, agent in enumerate(agent for agent in hidden if hidden[agent] == reference):
            styles[agent] = {
                "color": colors[place % len(colors)],
                "marker": "D" if reference else _MARKERS[place % len(_MARKERS)],
                "linestyle": "--" if reference else "-",
                "linewidth": 1.4,
                "markersize": 3.5,
            }
    return styles


def _facets(summaries: Summaries) -> dict[str, Summaries]:
    """Group the cells that share the values of all keys but the first, under a title that names those values."""
    facets: dict[str, list[tuple[Mapping[str, Any], pd.DataFrame]]] = {}
    for values, summary in summaries:
        title = "\n".join(one_line(f"{key} = {value}") for key, value in list(values.items())[1:])
        facets.setdefault(title, []).append((values, summary))
    return dict(facets)


def _lay_out_x(axes: Axes, values: Sequence[Any]) -> list[float]:
    """Set up the x axis and return where each value lies. A wide range is on a log scale, and words are spaced."""
    if not all(isinstance(value, int | float) and not isinstance(value, bool) for value in values):
        labels = [short_label(value) for value in values]
        slant: dict[str, Any] = {"rotation": 25, "ha": "right"} if sum(map(len, labels)) > 28 else {}
        axes.set_xticks(range(len(values)), labels, parse_math=False, **slant)
        axes.set_xlim(-0.3, len(values) - 0.7)
        return list(range(len(values)))
    if len(values) > 2 and 0 < 15 * min(values) < max(values) and np.median(values) < max(values) / 3:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    places = np.sort(np.log(values) if axes.get_xscale() == "log" else values)
    if len(values) <= _MOST_TICKS and (np.diff(places) >= np.ptp(places) / (_MOST_TICKS + 2)).all():
        axes.set_xticks(values, [f"{value:g}" for value in values])
    return list(values)


def _across(summaries: Sequence[pd.DataFrame], agent: str, column: str) -> Any:
    return np.array([summary[column].get(agent, np.nan) for summary in summaries], dtype=float)


def _draw_curves(
    axes: Axes, x: Sequence[float], summaries: Sequence[pd.DataFrame], metric: str, styles: Mapping[str, dict[str, Any]]
) -> None:
    order = np.argsort(x)
    for agent, style in styles.items():
        value, low, high = (_across(summaries, agent, metric + end)[order] for end in ("", "_low", "_high"))
        axes.fill_between(np.sort(x), low, high, color=style["color"], alpha=0.16, linewidth=0)
        if np.isfinite(value).sum() == 1:  # A band has no width.
            axes.vlines(x, low, high, color=style["color"], linewidth=1)
        axes.plot(np.sort(x), value, **style)
    if metric in ("violation_rate", "left_rate"):
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    _tidy(axes)


def _tidy(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(labelsize=8, length=2.5)
    axes.grid(alpha=0.2, linewidth=0.6)
