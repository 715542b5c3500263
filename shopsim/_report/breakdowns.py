"""Each agent's score on each kind of task."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from shopsim._report.run_cells import Cell
from shopsim._results.fingerprint import DRAW_THE_TASKS
from shopsim._results.replay import unplayed_visits
from shopsim._results.statistics import estimate, resampled_totals
from shopsim._results.summary import WHO
from shopsim._types.dialogue import OCCASIONS
from shopsim._visit.visit import Context

MOST_TASKS, MOST_DRAWN = 4000, 16_000
TITLES = {
    "category": "Category",
    "complexity": "Complexity",
    "attention": "Attention budget",
    "occasion": "Occasion",
    "style": "Style",
    "archetype": "Archetype",
    "use": "Use",
    "circumstance": "Personal circumstance",
}
MOST_ARCHETYPES = 40  # With real people, each is an archetype of their own.
_UNFORMED = ("under 40% unformed", "40 to 60% unformed", "over 60% unformed")
_POOLED = ["agent", "task", "visit", "category", "gain", "effort_s", "alignment"]
_PER_MINUTE = ("gain_per_min", "gain_per_min_low", "gain_per_min_high")
_COLUMNS = ["by", "level", "agent", "tasks", *_PER_MINUTE, "alignment", "effort_s"]


class Breakdowns(NamedTuple):
    """The agents' scores on each kind of task in `TITLES`."""

    table: pd.DataFrame  # A row for each breakdown (`by`), level and agent.
    tasks: int  # How many tasks were sampled for it.


def breakdowns(
    cells: Sequence[Cell], tasks: NDArray[np.int64], agents: Sequence[str], *, by_shopper: bool
) -> Breakdowns:
    """Score each agent on each kind of task, in a sample from the start of `tasks`.

    The cells of a sweep are pooled, and a shopper counts once however many cells and visits they are in.
    `by_shopper` says that the episodes have the shopper's style, archetype and circumstances.
    """
    contexts = {_what_shapes_tasks(cell.context): cell.context for cell in cells if cell.context}
    drawn_each = max(sum(context.config.visits for context in contexts.values()), 1)
    tasks = tasks[: min(MOST_TASKS, max(MOST_DRAWN // drawn_each, 1))]
    traits = {key: _traits(context, tasks) for key, context in contexts.items()}
    parts = []
    for cell in cells:
        part = cell.scored.loc[cell.scored["task"].isin(tasks)].reindex(columns=_POOLED + [*WHO] * by_shopper)
        part = part.join(traits[_what_shapes_tasks(cell.context)], on=["task", "visit"]) if cell.context else part
        parts.append(part.assign(episodes=1.0, swept=cell.values.get("complexity", np.nan)))
    pooled = pd.concat(parts, ignore_index=True)

    rows = []
    for by, levels in _levels(pooled).items():
        for level, group in pooled.join(levels.rename("level")).groupby("level", observed=True):
            sums = group.groupby(["task", "agent"], observed=True)[["gain", "effort_s", "alignment", "episodes"]].sum()
            wide = sums.unstack("agent", fill_value=0)
            totals = dict(zip(wide.columns, resampled_totals(wide.to_numpy(dtype=np.float64)).T, strict=True))
            for agent in (agent for agent in agents if ("gain", agent) in totals):
                gain, effort_s, alignment, episodes = (totals[name, agent] for name in sums.columns)
                with np.errstate(invalid="ignore"):
                    per_minute = estimate(gain / (effort_s / 60), len(wide))
                means = (total[0] / episodes[0] for total in (alignment, effort_s))
                rows.append((by, level, agent, len(wide), *per_minute, *means))
    return Breakdowns(pd.DataFrame(rows, columns=_COLUMNS), len(tasks))


def _what_shapes_tasks(context: Context) -> tuple[object, ...]:
    """Return the settings that a task's traits depend on. Cells that agree on them share one drawing of the tasks."""
    shaping = (*DRAW_THE_TASKS, "complexity", "attention_s", "visits", "drift", "styles", "behaviors")
    return tuple(getattr(context.config, name) for name in shaping)


def _traits(context: Context, tasks: NDArray[np.int64]) -> pd.DataFrame:
    rows = []
    for visit in (visit for task in tasks.tolist() for visit in unplayed_visits(context, task)):
        need, dialogue = visit.records["need"][0], visit.records["dialogue"][0]
        unformed = int(dialogue["unformed"]).bit_count() / max(int(np.count_nonzero(need["level"])), 1)
        rows.append((unformed, float(dialogue["attention_s"]), OCCASIONS[need["occasion"]].replace("_", " ")))
    index = pd.MultiIndex.from_product([tasks.tolist(), range(context.config.visits)])
    return pd.DataFrame(rows, index=index, columns=["unformed", "attention_s", "occasion"])


def _levels(pooled: pd.DataFrame) -> dict[str, "pd.Series[str]"]:
    """Return the level of each episode, for each breakdown that can be made. An episode may have none or several."""
    levels = {"category": pooled["category"]}
    drawn = "unformed" in pooled and pooled["unformed"].notna().any()
    if pooled["swept"].notna().any():
        levels["complexity"] = pooled["swept"].astype("category").cat.rename_categories("complexity = {}".format)
    elif drawn:
        levels["complexity"] = pd.cut(pooled["unformed"], [-1, 0.399, 0.601, 1], labels=_UNFORMED)
    if drawn:
        low, high = pooled["attention_s"].quantile([1 / 3, 2 / 3]).round()
        high = max(high, low + 1)
        names = (f"up to {low:.0f} s", f"{low:.0f} to {high:.0f} s", f"over {high:.0f} s")
        levels["attention"] = pd.cut(pooled["attention_s"], [-1, low, high, np.inf], labels=names)
        levels["occasion"] = pooled["occasion"]
    if "style" in pooled:
        levels["style"] = pooled["style"]
        if pooled["archetype"].nunique() <= MOST_ARCHETYPES:
            levels["archetype"] = pooled["archetype"]
        use = pooled["use"].fillna("").astype(str)  # A category without circumstances has none.
        levels["use"] = (pooled["category"].astype(str) + ": " + use).where(use != "")
        personal = pooled["circumstances"].fillna("").astype(str).str.split("; ").str[1:].explode()
        levels["circumstance"] = personal.dropna().astype(str).str.replace("=", ": ", n=1)
    return levels
