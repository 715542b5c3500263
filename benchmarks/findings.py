"""Runs experiments, or resumes them, and draws their figures. By default, those of `docs/version-0.md`.

python benchmarks/findings.py RUNS FIGURES [EXPERIMENT]...

An experiment is a shipped one's name, or a file. Its figure is NAME.png: the sweep, or without one the visits. With
both, the visits go to NAME_visits.png.
"""

from pathlib import Path
from typing import Annotated

import numpy as np
import pandas as pd
import typer

import shopsim
from shopsim._results.plots import SWEEP_METRICS, VISIT_METRICS, plot_sweep, plot_visits
from shopsim._results.statistics import mean

METRICS = {
    "questions": ("reward", "gain_per_min", "alignment"),
    "history": ("gain",),
    "requests": ("alignment", "gain"),
    "ladder": ("alignment",),
    "complexity": ("reward", "gain_per_min", "alignment"),
    "fidelity": ("reward", "alignment"),
    **dict.fromkeys(("memory", "vars", "rubric", "profile"), VISIT_METRICS),
    "marketplace": ("alignment", "reward"),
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


def leads(results: shopsim.Results) -> None:
    first, *others = results.manifest["agents"]
    ends = results.episodes[results.episodes["visit"].isin((0, results.episodes["visit"].max()))]
    print(ends.pivot_table(["effort_s", "alignment"], "agent", "visit").round(3).to_string())
    for other in others:
        print(f"  {first} less {other}", results.paired(first, other).round(3).to_string(), sep="\n")


def price_of_the_profile(episodes: pd.DataFrame) -> None:
    """For each shopper: at the visits with a profile, and at the others from the first of those on."""
    plain, shown = (
        episodes[episodes["agent"] == agent].set_index(["task", "visit"]) for agent in episodes["agent"].unique()
    )
    then = shown["profile_lines"].notna()
    for when, among in (("at a profile", then), ("later", ~then & then.groupby("task").cummax())):
        for metric in ("effort_s", "alignment", "reward"):
            change = ((shown[metric] - plain[metric]) * among).groupby("task").sum()
            print(
                f"  {metric} {when}, summed over {among.groupby('task').sum().mean():.1f} visits:",
                mean(change.to_numpy()),
            )
    print(shown.filter(like="_lines").sum().to_string())


def main(runs: Path, figures: Path, experiments: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    figures.mkdir(parents=True, exist_ok=True)
    for experiment in experiments or METRICS:
        name = Path(experiment).stem
        results = shopsim.run(experiment, runs / name)
        returning = results.episodes["visit"].any()
        metrics = METRICS.get(name, VISIT_METRICS if returning else SWEEP_METRICS)
        plot = plot_visits if returning and "sweep" not in results.manifest else plot_sweep
        plot(results, metrics).savefig(figures / f"{name}.png", dpi=110)
        if returning and plot is plot_sweep:
            plot_visits(results).savefig(figures / f"{name}_visits.png", dpi=110)
        print(results.manifest.get("question", name), results.summary()[list(metrics)].round(3).to_string(), sep="\n")
        if name == "fidelity":
            price_of_fidelity(results.episodes)
        if name == "profile":
            price_of_the_profile(results.episodes)
        if plot is plot_visits:
            leads(results)


if __name__ == "__main__":
    typer.run(main)
