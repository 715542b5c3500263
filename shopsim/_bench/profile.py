"""The figure of an agent's profile: its score on each track, among the baselines."""

from itertools import cycle, product
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from shopsim._bench.scores import ranked
from shopsim._bench.suite import TRACKS
from shopsim._results.frontier import short_label

_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MARKERS = "s^vDPX*<>"


def plot_profile(table: pd.DataFrame, title: str) -> Figure:
    """A row for each track. The agents that were played are in color, with intervals, and stored ones in gray."""
    table = table[table["stored"].eq(False) | table["agent"].ne("oracle")]  # It would squeeze the rest together.
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes, looks, markers = figure.subplots(), cycle(product("oxd", _COLORS)), cycle(_MARKERS)
    played = [agent for agent in ranked(table) if not table.loc[table["agent"] == agent, "stored"].any()]
    handles: list[Any] = []
    labels = []
    for agent in dict.fromkeys([*played, *ranked(table)]):
        own = table[table["agent"] == agent].set_index("track").loc[[track.name for track in TRACKS]]
        score, rows = own["gain_per_min"], np.arange(len(TRACKS))
        if agent in played:
            margins = [(score - own["gain_per_min_low"]).clip(0), (own["gain_per_min_high"] - score).clip(0)]
            above = rows - 0.4 * (len(played) - played.index(agent)) / len(played) + 0.2
            marker, color = next(looks)
            handles.append(axes.errorbar(score, above, xerr=margins, fmt=marker, color=color, capsize=2, zorder=3))
        else:
            handles.append(axes.errorbar(score, rows + 0.2, fmt=next(markers), color="#8a939e", markersize=4.5))
        labels.append(f"{short_label(agent)} ({own['division'].iloc[0]})")
    axes.set_yticks(range(len(TRACKS)), [track.name.replace("_", " ").capitalize() for track in TRACKS])
    axes.set_yticks(np.arange(len(TRACKS) - 1) + 0.5, minor=True)
    axes.grid(axis="y", which="minor", color="#dfe3e8")
    axes.tick_params(axis="y", which="both", length=0)
    axes.axvline(0, color="#dfe3e8", zorder=0)
    axes.set(xlabel="Gain per minute, with 95% intervals", ylim=(len(TRACKS) - 0.5, -0.5), title=title)
    axes.spines[["top", "right"]].set_visible(False)
    legend = figure.legend(handles, labels, loc="outside right center", frameon=False, title="Agent (division)")
    for text in legend.get_texts():
        text.set_parse_math(False)
    return figure
