"""An experiment's estimates, as a table and as a figure."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import pandas as pd
from matplotlib.figure import Figure

from shopsim._results.statistics import Estimate


class Point(NamedTuple):
    """One estimate. It is drawn in the panel of its measure, if it has a place along an axis."""

    measure: str
    line: str
    estimate: Estimate
    axis: str = ""
    at: object = ""


def table_of(points: Iterable[Point]) -> pd.DataFrame:
    rows = [(each.measure, each.line, each.axis, str(each.at), *each.estimate, bool(each.axis)) for each in points]
    return pd.DataFrame(rows, columns=["measure", "line", "axis", "at", "value", "low", "high", "is_drawn"])


def draw(table: pd.DataFrame) -> Figure:
    """A panel for each measure, with the 95% intervals as bars. Places are evenly spaced, in the order given."""
    panels = table[table["is_drawn"]].groupby("measure", sort=False)
    figure = Figure(figsize=(max(4.2 * len(panels), 6.0), 3.6), layout="constrained")
    legend: dict[Any, Any] = {}
    for axes, (measure, panel) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
        places, lines = list(dict.fromkeys(panel["at"])), panel.groupby("line", sort=False)
        for number, (name, line) in enumerate(lines):
            across = [places.index(at) + 0.06 * (number - (len(lines) - 1) / 2) for at in line["at"]]
            bars = [(line["value"] - line["low"]).clip(lower=0), (line["high"] - line["value"]).clip(lower=0)]
            axes.errorbar(across, line["value"], bars, label=str(name), marker="osv^PX"[number % 6], ms=4, lw=1.2)
        axes.axhline(0, color="#888888", lw=0.7, zorder=0)
        axes.set_xticks(range(len(places)), places)
        axes.set_xlabel(panel["axis"].iloc[0])
        axes.set_title(str(measure), fontsize=10)
        axes.spines[["top", "right"]].set_visible(False)
        legend |= dict(zip(*reversed(axes.get_legend_handles_labels()), strict=True))
    figure.legend(legend.values(), legend.keys(), loc="outside lower center", ncols=4, fontsize=8, frameon=False)
    return figure
