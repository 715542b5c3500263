"""A run's scores on each track, as its folder and the leaderboard store them."""

import json
from collections.abc import Mapping
from typing import Any

import pandas as pd

from shopsim._belief.divisions import DIVISIONS, REFERENCE
from shopsim._bench.suite import SUITE
from shopsim._catalog.documents import PACKAGE
from shopsim._results.results import Results
from shopsim._results.status import OK
from shopsim._results.summary import best_first, counting_all, summarize

FORMAT = 1
SCORES, PROFILE = "scores.json", "profile.png"
LEADERBOARD = PACKAGE / "experiments" / "leaderboard.json"
FIGURES = ("gain_per_min", "gain_per_min_low", "gain_per_min_high", "alignment", "effort_s", "reward")
HEADINGS = DIVISIONS | {REFERENCE: "References, which use hidden state"}
Score = dict[str, Any]


def scores_of(tracks: Mapping[str, Results]) -> list[Score]:
    """A score for each track and agent. Every task counts, and one that failed for any reason is no purchase."""
    scores = []
    for track, results in tracks.items():
        episodes, agents = results.episodes, results.manifest["agents"]
        table = summarize(counting_all(episodes, results.manifest["settings"]["effort_price"]))
        for agent in episodes["agent"].unique():
            figures = {name: float(table[name][agent]) for name in FIGURES}
            failed = int(((episodes["agent"] == agent) & (episodes["status"] != OK)).sum())
            scores.append(
                {"agent": agent, "division": agents[agent]["division"], "track": track, **figures, "failed": failed}
            )
    return scores


def record_of(scores: list[Score], *, quick: bool, is_secret: bool) -> dict[str, Any]:
    """What `SCORES` holds."""
    return {"format": FORMAT, "suite": SUITE, "quick": quick, "secret": is_secret, "scores": scores}


def beside_baselines(scores: list[Score], *, quick: bool) -> pd.DataFrame:
    """The scores, and then the stored ones of the baselines that are not among them, on the public tasks."""
    stored = json.loads(LEADERBOARD.read_bytes())["quick" if quick else "full"]
    played = {score["agent"] for score in scores}
    baselines = [score for score in stored if score["is_baseline"] and score["agent"] not in played]
    rows = [*(score | {"stored": False} for score in scores), *(score | {"stored": True} for score in baselines)]
    return pd.DataFrame(rows, columns=[*scores[0], "stored"])


def ranked(table: pd.DataFrame) -> list[str]:
    """The agents, best first on the core track. Those that lose alignment there come last, by return."""
    core = table[table["track"] == "core"]
    return list(best_first(core, core["gain_per_min"] >= 0)["agent"])


def with_margin(score: Mapping[Any, Any]) -> str:
    """A gain per minute, with half the width of its 95% interval."""
    return f"{score['gain_per_min']:z.3f} ±{(score['gain_per_min_high'] - score['gain_per_min_low']) / 2:.3f}"
