"""Learns the `mediator` agent's policy on the train split, from views and outcomes alone.

python experiments/train_mediator.py OUT.json [--tasks N] [--workers N]
"""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
import typer

import shopsim
from shopsim.agents.mediator import SOURCES, Mediator, Policy, checks

EXPOSURE_PRICE = 0.005  # The return that it would give up to keep one topic from sellers.
ROUTES = (("tester",), ("platform",), ("seller",), ("tester", "platform"), ("platform", "tester"), ("tester", "seller"))
DISCLOSURES = ("nothing", "tastes", "everything")


def learn_trust(tasks: int) -> dict[Any, float]:
    """It tries each source in turn, and counts how often the shopper's complaints bear it out."""
    env, seen = gym.make("shopsim/ShopText-v0", marketplace=True), Counter[tuple[str, bool]]()
    for task in range(tasks):
        route: Any = [(list(SOURCES)[1 + task % 3], "tastes")]
        agent, view = Mediator(Policy(route=route, trust={})), env.reset(options={"task": task})[1]["view"]
        agent.reset(np.random.default_rng(task))
        while not view.done:
            view = env.step(agent.act(view))[4]["view"]
        seen.update(checks(view))
    return {name: round((seen[name, True] + 1) / (seen[name, True] + seen[name, False] + 2), 3) for name in SOURCES}


def main(out: Path, tasks: int = 600, workers: int = 1) -> None:
    trust, worths = learn_trust(tasks), dict[Any, float]()
    print(f"Trust: {trust}")

    def worth(route: Any) -> float:
        if route not in worths:
            agent = partial(Mediator, Policy(route=route, trust=trust))
            results = shopsim.compare(
                {"it": agent}, tasks, workers=workers, split="train", marketplace=True, progress=False
            )
            means = results.episodes[["reward", "exposed_topics"]].mean()
            worths[route] = float(means["reward"] - EXPOSURE_PRICE * means["exposed_topics"])
            print(f"{worths[route]:.4f}  {route}", flush=True)
        return worths[route]

    best: Any = max((tuple((source, "tastes") for source in route) for route in ROUTES), key=worth)
    for place, (source, _) in enumerate(best):
        best = max(((*best[:place], (source, tells), *best[place + 1 :]) for tells in DISCLOSURES), key=worth)
    out.write_text(Policy(route=best, trust=trust).model_dump_json() + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
