"""Runs the six shipped experiments, or resumes them, and draws the figures of `docs/findings.md`.

python benchmarks/findings.py RUNS FIGURES
"""

from pathlib import Path

import numpy as np
import pandas as pd
import typer

import shopsim
from shopsim._evaluation.plots import plot_sweep
from shopsim._evaluation.statistics import mean

METRICS = {
    "questions": ("reward", "gain_per_min", "alignment"),
    "history": ("gain",),
    "requests": ("alignment", "gain"),
    "ladder": ("alignment",),
    "complexity": ("reward", "gain_per_min", "alignment"),
    "fidelity": ("reward", "alignment"),
}


def price_of_fidelity(episodes: pd.DataFrame) -> None:
    """A platform gives less fidelity to the shoppers who gain less from it, whatever it costs to supply."""
    for metric in ("reward", "alignment"):
        table = episodes.pivot(index="task", columns=["fidelity", "attention_s"], values=metric)
        gains = table[episodes["fidelity"].max()] - table[episodes["fidelity"].min()]
        for attention_s in gains:
            print(f"  {metric} gained from fidelity at {attention_s} s: {mean(gains[attention_s].to_numpy())}")
        patient_less_hurried = gains[gains.columns.max()] - gains[gains.columns.min()]
        print(f"  the most patient less the least: {mean(patient_less_hurried.to_numpy(np.float64))}")


def main(runs: Path, figures: Path) -> None:
    figures.mkdir(parents=True, exist_ok=True)
    for name, metrics in METRICS.items():
        results = shopsim.run(name, runs / name)
        plot_sweep(results, metrics).savefig(figures / f"{name}.png", dpi=110)
        print(results.manifest["question"], results.summary()[list(metrics)].round(3).to_string(), sep="\n")
        if name == "fidelity":
            price_of_fidelity(results.episodes)


if __name__ == "__main__":
    typer.run(main)
