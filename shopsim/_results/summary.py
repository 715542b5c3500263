"""Summing episodes up into a table of agents, or of the paired differences between two."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from shopsim._results.statistics import Floats, estimate, resampled_totals
from shopsim._results.status import AGENT_ERROR, OK, SIMULATOR_ERROR, UNFINISHED
from shopsim._types.errors import InputError
from shopsim._visit import responses
from shopsim._visit.market import market_state
from shopsim._visit.returning import profile

_SUMMED = ("alignment", "gain", "effort_s", "reward", "violation", "left")
_MEANS = ("alignment", "gain", "effort_s", "reward", "violation_rate", "left_rate")
USAGE = (
    "invalid_actions",
    "agent_tokens",
    "shopper_tokens",
    "cost_usd",
    "llm_replies",
    "retried_replies",
    "replaced_replies",
)
METRICS = ("gain_per_min", *_MEANS)
_KEYS = ("agent", "task", "repeat", "visit", "cell", "side", "status", "reason", "category", "wrapped_reward")
LISTS = ("defects", "exposed")  # Of an outcome. Results keep them with the transcript.
_COUNTS = ("episodes", "agent_errors", "simulator_errors", "unfinished", "uses_hidden_state")
# These are in the outcomes of only those visits that they apply to.
MEASURES = (*profile.MEASURES, *responses.MEASURES, *market_state.MEASURES)
REPORTED = {
    "Lines in a visit with a profile": profile.MEASURES,
    "Of the responses written": responses.MEASURES,
    "In the marketplace": market_state.MEASURES[:3],
}
WHO = ("style", "archetype", "use", "circumstances")  # Only a version with circumstances has these columns.
STARTS = "times_started"  # Over 1 if a worker or the run ended in the middle of the task.
DROPPED = ("no_purchase_gain", "no_purchase_effort_s")  # Only an episode that has no score has these.
COUNTED = "gain_per_min_counted"  # With every task counted, and each episode that has no score as no purchase.
COUNTED_METRICS = ("gain_per_min", "reward")  # Those that a summary also gives in that way.
RESERVED = frozenset(
    (STARTS, *DROPPED, COUNTED, "reward_counted", *METRICS, *MEASURES, *LISTS, *_SUMMED, *USAGE, *_KEYS, *_COUNTS)
)


def scored_episodes(episodes: pd.DataFrame) -> pd.DataFrame:
    """Drop each task that has no score for some agent, so that all agents keep the same tasks."""
    failed = episodes["status"].isin((SIMULATOR_ERROR, UNFINISHED))
    if not failed.any():
        return episodes
    return episodes[~failed.groupby([episodes["task"], episodes["repeat"]]).transform("any")]


def counting_all(episodes: pd.DataFrame, effort_price: float) -> pd.DataFrame:
    """The episodes with each that has no score as no purchase. Results from before `DROPPED` are left as they are."""
    is_dropped = episodes["reward"].isna()
    if not is_dropped.any() or DROPPED[0] not in episodes or episodes.loc[is_dropped, DROPPED[0]].isna().any():
        return episodes
    gain, effort_s = (episodes[name] for name in DROPPED)
    filled = {"alignment": 0.0, "gain": gain, "effort_s": effort_s, "reward": -effort_price * effort_s / 60}
    columns = {name: episodes[name].mask(is_dropped, value) for name, value in filled.items()}
    return episodes.assign(
        **columns, status=episodes["status"].astype(str).where(episodes["status"] == OK, AGENT_ERROR)
    )


def _by_shopper(episodes: pd.DataFrame, extra: Sequence[str]) -> Floats:
    """Return a row for each task: the sums of the standard and extra columns, then the counts for their means."""
    grouped = episodes[[*_SUMMED, *extra]].astype(float).groupby(episodes["task"])
    counts = grouped[["reward", *extra]].count()
    return np.hstack([grouped.sum().to_numpy(np.float64), counts.to_numpy(np.float64)])


def _metrics(totals: Floats, extra: Sequence[str]) -> dict[str, Floats]:
    sums = dict(zip((*_SUMMED, *extra), totals.T, strict=False))
    episodes, *counts = totals.T[len(sums) :]
    with np.errstate(invalid="ignore"):  # An agent with no scored episode has no figures.
        means = {metric: sums[column] / episodes for metric, column in zip(_MEANS, _SUMMED, strict=True)}
        means |= {name: sums[name] / count for name, count in zip(extra, counts, strict=True)}
        return {"gain_per_min": sums["gain"] / (sums["effort_s"] / 60), **means}


def summarize(episodes: pd.DataFrame, extra: Sequence[str] = ()) -> pd.DataFrame:
    scored, rows = scored_episodes(episodes), {}
    for agent in episodes["agent"].unique():
        played = episodes.loc[episodes["agent"] == agent, episodes.columns.intersection(["status", *USAGE])]
        own = scored.loc[scored["agent"] == agent, ["task", *_SUMMED, *extra]]
        shoppers = _by_shopper(own, extra)
        row: dict[str, float] = {"episodes": len(own)}
        for metric, values in _metrics(resampled_totals(shoppers), extra).items():
            row[metric], row[f"{metric}_low"], row[f"{metric}_high"] = estimate(values, len(shoppers))
        row["agent_errors"] = int((played["status"] == AGENT_ERROR).sum())
        row["simulator_errors"] = int((played["status"] == SIMULATOR_ERROR).sum())
        row["unfinished"] = int((played["status"] == UNFINISHED).sum())
        row |= {column: played[column].sum(skipna=False) for column in USAGE if column in played}
        rows[agent] = row
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("agent")
    return best_first(table, table["gain"] >= 0)


def best_first(table: pd.DataFrame, gains: "pd.Series[bool]") -> pd.DataFrame:
    """Rank agents by gain per minute. A negative ratio improves as time is wasted, so those that lose go by return."""
    order = pd.DataFrame({"gains": gains, "by": table["gain_per_min"].where(gains, table["reward"])})
    return table.loc[order.sort_values(["gains", "by"], ascending=False, kind="stable").index]


def pair(first: pd.DataFrame, second: pd.DataFrame, extra: Sequence[str] = ()) -> pd.DataFrame:
    """Return the first agent's metrics less the second's, on the tasks that both have a score for."""
    both = scored_episodes(pd.concat([first.assign(side=0), second.assign(side=1)], ignore_index=True))
    both = both[both.groupby(["task", "repeat", "visit"])["side"].transform("size") == 2]
    if both.empty:
        raise InputError("The two agents have no scored task in common. Run them on the same tasks.")
    shoppers = np.hstack([_by_shopper(both[both["side"] == side], extra) for side in (0, 1)])
    ours, theirs = (_metrics(totals, extra) for totals in np.hsplit(resampled_totals(shoppers), 2))
    rows = {metric: (*estimate(ours[metric] - theirs[metric], len(shoppers)), len(shoppers)) for metric in ours}
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["difference", "low", "high", "tasks"])
    return table.rename_axis("metric")
