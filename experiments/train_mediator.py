"""Learns the `mediator` agent's policy on the train split, from views and outcomes alone.

python experiments/train_mediator.py OUT.json [--tasks N] [--workers N] [--version 1]
"""

from collections import Counter
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import gymnasium as gym
import numpy as np
import typer

import shopsim
from shopsim.agents.mediator import SOURCES, Mediator, Policy, checks

EXPOSURE_PRICE = 0.005  # The return that it would give up to keep one topic from sellers.
ROUTES = (("tester",), ("platform",), ("seller",), ("tester", "platform"), ("platform", "tester"), ("tester", "seller"))
DISCLOSURES = ("nothing", "tastes", "everything")
VOUCHINGS = (0.0, 0.15, 0.4)
FIDELITIES = ((0.9,), (0.9, 0.5))  # By version, those of the shops that it learns in.


def learn_trust(tasks: int, version: int) -> dict[Any, float]:
    """It tries each source in turn, and counts how often the shopper's complaints bear it out."""
    env, seen = gym.make(f"shopsim/ShopText-v{version}", marketplace=True), Counter[tuple[str, bool]]()
    for task in range(tasks):
        route: Any = [(list(SOURCES)[1 + task % 3], "tastes")]
        agent, view = Mediator(Policy(route=route, trust={})), env.reset(options={"task": task})[1]["view"]
        agent.reset(np.random.default_rng(task))
        while not view.done:
            view = env.step(agent.act(view))[4]["view"]
        seen.update(checks(view))
    return {name: round((seen[name, True] + 1) / (seen[name, True] + seen[name, False] + 2), 3) for name in SOURCES}


def main(
    out: Path, tasks: int = 600, workers: int = 1, version: Annotated[int, typer.Option(min=0, max=1)] = 0
) -> None:
    trust = learn_trust(tasks, version)
    print(f"Trust: {trust}")

    def worth_in(policy: Policy, fidelity: float) -> float:
        shop: dict[str, Any] = {"split": "train", "marketplace": True, "fidelity": fidelity, "version": version}
        results = shopsim.compare({"it": partial(Mediator, policy)}, tasks, workers=workers, progress=False, **shop)
        means = results.episodes[["reward", "exposed_topics"]].mean()
        return float(means["reward"] - EXPOSURE_PRICE * means["exposed_topics"])

    @cache
    def worth(route: Any, vouching: float) -> float:
        found = fmean(
            worth_in(Policy(route=route, trust=trust, vouching=vouching), each) for each in FIDELITIES[version]
        )
        print(f"{found:.4f}  {route}, vouching {vouching:g}", flush=True)
        return found

    vouchings = VOUCHINGS if version else VOUCHINGS[:1]  # Version 0's sources suggest nothing to prefer.
    by_route = partial(worth, vouching=vouchings[len(vouchings) // 2])
    best: Any = max((tuple((source, "tastes") for source in route) for route in ROUTES), key=by_route)
    for place, (source, _) in enumerate(best):
        best = max(((*best[:place], (source, tells), *best[place + 1 :]) for tells in DISCLOSURES), key=by_route)
    vouching = max(vouchings, key=lambda each: worth(best, vouching=each))
    out.write_text(Policy(route=best, trust=trust, vouching=vouching).model_dump_json() + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
