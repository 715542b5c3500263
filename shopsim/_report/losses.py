"""Each agent's lost alignment, by cause."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from shopsim._report.diagnosis import cause_of_zero, diagnose
from shopsim._report.run_cells import Cell, first_of_each

MOST_REPLAYED = 6000


class Losses(NamedTuple):
    """The alignment that each agent lost to each cause, and how well the replays behind it went."""

    table: pd.DataFrame  # A row for each cell and agent, whose causes add up to `lost`.
    replayable: int  # Episodes whose causes need a replay and can have one. The sample is drawn from these.
    astray: int  # Episodes that did not go as stored when replayed.
    examples: list[tuple[int, int]]  # For each cell, agent and cause, the places of the cell and of an episode with it.


def losses(cells: Sequence[Cell], tasks: NDArray[np.int64], causes: Sequence[str]) -> Losses:
    """Share each agent's lost alignment among the causes.

    Broken constraints and missed purchases are counted over every episode. The rest is shared as in a replayed sample.
    """
    quota = max(MOST_REPLAYED // max(sum(cell.replays(agent) for cell in cells for agent in cell.agents), 1), 1)
    rows, replayable, astray = [], 0, 0
    examples: dict[tuple[int, str, str | None], Any] = {}
    for place, cell in enumerate(cells):
        scored = cell.scored[["agent", "task", "repeat", "visit", "alignment", "violation", "reason"]]
        for agent in cell.agents:
            own = scored[scored["agent"] == agent]
            short = own[(own["alignment"] > 0) & (own["alignment"] < 1)]
            sampled, replayed = dict.fromkeys(causes, 0.0), 0
            zeros = first_of_each(own[own["alignment"] == 0], tasks, len(own)).drop_duplicates("reason")
            for zero in zeros.itertuples():
                examples.setdefault((place, agent, cause_of_zero(zero)), zero.Index)
            if cell.replays(agent):
                replayable += len(short)
                for episode in first_of_each(short, tasks, quota).itertuples():
                    if visits := cell.replay(episode):
                        replayed += 1
                        for shortfall, part in diagnose(visits):
                            sampled[shortfall.cause] += part
                            examples.setdefault((place, agent, shortfall.cause), episode.Index)
                    else:
                        astray += 1
                        sampled["undiagnosed"] += 1 - float(episode.alignment)  # type: ignore[arg-type]
            parts = pd.Series(sampled if any(sampled.values()) else sampled | {"undiagnosed": 1.0})
            parts *= (1 - short["alignment"]).sum() / parts.sum()
            parts["constraint"] = own["violation"].sum()
            if "requirement" in causes:
                parts["requirement"] = (own["reason"] == "missed_requirement").sum()
                parts["constraint"] -= parts["requirement"]
            parts["no_purchase"] = ((own["alignment"] == 0) & ~own["violation"]).sum()
            means = parts / (len(own) or np.nan)
            lost = 1 - own["alignment"].mean()
            rows.append({"cell": place, "agent": agent, "lost": lost, **means, "replayed": replayed})
    return Losses(pd.DataFrame(rows), replayable, astray, [(key[0], index) for key, index in examples.items()])
