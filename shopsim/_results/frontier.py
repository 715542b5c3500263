"""The plot of alignment against effort that is saved with results. It needs no display."""

import re

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

AGENT, REFERENCE, GUIDE = "#1f5fa8", "#c2410c", "#777777"
_BACKING = {"facecolor": "white", "edgecolor": "none", "alpha": 0.85, "pad": 0.5}
_LINE_HEIGHT = 0.04  # Of the axes.


def plot_frontier(summary: pd.DataFrame, effort_price: float) -> Figure:
    """Plot alignment against effort. An agent above the line through `browse` beats shopping alone in return."""
    figure = Figure(figsize=(7.5, 5), layout="constrained")
    axes = figure.subplots()
    table = summary.dropna(subset=["alignment"])
    for hidden, label, color, marker in ((False, "agent", AGENT, "o"), (True, "uses hidden state", REFERENCE, "D")):
        rows = table[table["uses_hidden_state"] == hidden]
        x, y = rows["effort_s"], rows["alignment"]
        x_error, y_error = (np.abs(rows[[f"{each.name}_low", f"{each.name}_high"]].T - each) for each in (x, y))
        if len(rows):
            axes.errorbar(x, y, y_error, x_error, fmt=marker, color=color, markersize=5, linewidth=1, label=label)
    axes.set_xlim(0, max(table["effort_s"].max() * 1.25, 1) if len(table) else 1)
    axes.margins(y=0.08)
    if "browse" in table.index:
        browse = table.loc["browse"]
        point = (float(browse["effort_s"]), float(browse["alignment"]))  # type: ignore[arg-type]
        axes.axline(point, slope=effort_price / 60, color=GUIDE, linestyle="--", lw=1, label="same return as browse")
    _label_points(axes, table)
    axes.set(xlabel="Shopper's effort (seconds)", ylabel="Alignment")
    axes.set_title("Alignment against effort, with 95% intervals", loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.2)
    if len(table):
        axes.legend(loc="lower right", frameon=False)
    return figure


def one_line(text: object) -> str:
    """Replace line breaks, control characters, overrides of direction and lone surrogates with spaces."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]", " ", str(text))


def short_label(agent: object) -> str:
    """Shorten a long name by cutting its middle, since agents that differ in an argument often share the start."""
    name = one_line(agent)
    return name if len(name) <= 32 else f"{name[:14]}…{name[-17:]}"


def _label_points(axes: Axes, table: pd.DataFrame) -> None:
    """Label each point on its right, or on its left if another point is in the way, and above other labels."""
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    placed: list[tuple[float, float]] = []
    for agent, row in table.sort_values("alignment").iterrows():
        x, y = (row["effort_s"] - left) / (right - left) + 0.015, (row["alignment"] - bottom) / (top - bottom) + 0.012
        ahead = (table["effort_s"] - row["effort_s"]).between(0.01 * (right - left), 0.1 * (right - left))
        crowded = (ahead & ((table["alignment"] - row["alignment"]).abs() < 0.02 * (top - bottom))).any()
        x -= 0.1 * crowded  # Where a short label would start.
        y = max([y, *(other_y + _LINE_HEIGHT for other_x, other_y in placed if abs(other_x - x) < 0.1)])
        placed.append((x, y))
        color = REFERENCE if row["uses_hidden_state"] else "black"
        axes.text(
            x + 0.07 * crowded,
            y,
            short_label(agent),
            ha="right" if crowded else "left",
            transform=axes.transAxes,
            va="center",
            color=color,
            size=9,
            parse_math=False,
            bbox=_BACKING,
        )
