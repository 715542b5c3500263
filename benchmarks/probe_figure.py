"""Draws multiple-choice accuracy: `shopsim probe --json | python benchmarks/probe_figure.py OUT.png`."""

import json
import sys

from matplotlib.figure import Figure

TITLES = {"expression": "Expression", "tokens": "Tokens", "position": "Position", "generalized": "New category"}

report = json.load(sys.stdin)
figure = Figure(figsize=(10, 3), layout="constrained")
panels = figure.subplots(1, len(TITLES), sharey=True, width_ratios=(4.5, 3, 3, 2))
for axes, (by, title) in zip(panels, TITLES.items(), strict=True):
    for group in report["groups"]:
        if group["by"] == by and (score := group["choice"]):
            label = ("no", "yes")[group["level"]] if by == "generalized" else str(group["level"])
            axes.bar(label, score["mean"], color="#56b4e9")
            axes.vlines(label, *(score["ci"] or (0, 0)), color="black")
    axes.axhline(0.25, color="#777777", linestyle="--")
    axes.set(xlabel=title, ylim=(0, 1))
panels[0].set_ylabel("Multiple-choice accuracy")
figure.suptitle(f"{report['answerer']}, {report['tasks']} shoppers: 95% intervals, and chance dashed")
figure.savefig(sys.argv[1], dpi=110)
