"""PAMR: what telling a source about the shopper buys, and what it costs."""

from collections.abc import Iterator
from typing import Any

import shopsim
from shopsim._results.statistics import Floats, mean
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial

MEASURES = {
    "Alignment, less that of telling nothing": "alignment",
    "Topics that reach sellers": "exposed_topics",
    "Surplus lost, cents": "surplus_lost_cents",
}


def disclosure(trial: Trial) -> Iterator[Point]:
    settings: dict[str, Any] = {"version": 1, "split": trial.split, "fidelity": 1}
    truthful = shopsim.compare(["voi"], trial.design["tasks"], workers=trial.workers, **settings).episodes
    for fidelity in trial.design["sweep"]["fidelity"]:

        def column(name: str, tells: str, fidelity: float = fidelity) -> Floats:
            return trial.column(name, fidelity=fidelity, agent=tells)[:, 0]

        line = f"Fidelity {fidelity}"
        for tells in trial.design["agents"]:
            for measure, name in MEASURES.items():
                yield Point(
                    measure, line, mean(column(name, tells) - column(name, "nothing")), "What the mediator tells", tells
                )
            yield Point("Return, likewise", line, mean(column("reward", tells) - column("reward", "nothing")), at=tells)
        room = truthful["alignment"].to_numpy() - column("alignment", "nothing")
        yield Point("Alignment, less that of telling nothing", line, mean(room), at="Oracle: every listing true")
