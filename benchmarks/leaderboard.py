"""Add runs of the suite to the leaderboard: `python benchmarks/leaderboard.py DIR... --source URL`.

Each folder is verified first. With no folder, it only writes the page again from the stored scores.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import pandas as pd

import shopsim
from shopsim._bench.scores import HEADINGS, LEADERBOARD, ranked, scores_of, with_margin
from shopsim._bench.suite import SUITE, TRACKS
from shopsim._bench.verify import verified_record
from shopsim._report.formats import Column, Table

PAGE = Path(__file__).parents[1] / "docs" / "leaderboard.md"
OPENING = f"""<!-- benchmarks/leaderboard.py writes this page. -->
# Leaderboard

Gain per minute on each track of [the full suite](bench.md), {SUITE}, with half the width of its 95% interval.
Every entry was verified by replay. Each division is ranked by its core track, and apart from the others, whose agents
are handed different things.
"""
CLOSING = """
## How to submit

1. Tune on the `train` and `validation` splits only. Then run `shopsim bench AGENT --out DIR`, and `shopsim verify DIR`.
2. Publish `DIR` with the agent's code and weights. Replay shows that the actions earn the scores, and only the code
   shows [how the actions were chosen](bench.md#what-cannot-be-checked).
3. Run `python benchmarks/leaderboard.py DIR --source URL`, with the address of what you published, and propose the
   change.

To cite shopsim, use `CITATION.cff`. Name the suite and your agent's division with any figure.
"""


def quick_scores(folder: Path) -> list[dict[str, Any]]:
    """The scores of the quick suite, whose tasks are the first of the full one's."""
    tracks = {}
    for track in TRACKS:
        full = shopsim.Results.load(folder / track.name)
        first = full.episodes[full.episodes["task"].isin(track.task_numbers(True, None))]
        tracks[track.name] = shopsim.Results(first, full.manifest, ())
    return scores_of(tracks)


def add(board: dict[str, Any], folder: Path, source: str | None) -> None:
    """Verify a run, and put its agents on the board. With no `source` they are baselines."""
    record = verified_record(folder)
    if record["quick"]:
        raise ValueError(f"{folder} is a quick run. The leaderboard takes only the full suite.")
    agents = {score["agent"] for score in record["scores"]}
    if taken := sorted(
        {each["agent"] for each in board["full"] if each["agent"] in agents and each["source"] != source}
    ):
        raise ValueError(f"The name {taken[0]!r} belongs to another entry. Give the agent a label of its own.")
    for size, scores in (("full", record["scores"]), ("quick", quick_scores(folder))):
        kept = [each for each in board[size] if each["agent"] not in agents]
        board[size] = kept + [each | {"is_baseline": source is None, "source": source} for each in scores]


def page(board: dict[str, Any]) -> str:
    table, parts = pd.DataFrame(board["full"]), [OPENING]
    columns = [Column(track.name, track.name.replace("_", " ").capitalize()) for track in TRACKS]
    for division, heading in HEADINGS.items():
        rows = []
        for agent in ranked(table[table["division"] == division]):
            own = [each for each in board["full"] if each["agent"] == agent]
            rows.append(
                {
                    "agent": agent,
                    **{each["track"]: with_margin(each) for each in own},
                    "source": own[0]["source"] or "Baseline",
                }
            )
        if rows:
            shown = Table(pd.DataFrame(rows), [Column("agent", "Agent"), *columns, Column("source", "Source")])
            parts.append(f"\n## {heading}\n\n{shown.markdown()}")
    return "".join([*parts, CLOSING])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR")
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--source", help="Where the run and the agent's code are published.")
    whose.add_argument("--baselines", action="store_true", help="They are built-in agents, which bench prints too.")
    arguments, board = parser.parse_args(), json.loads(LEADERBOARD.read_bytes())
    if arguments.folders and not (arguments.source or arguments.baselines):
        parser.error("Say where the run is published, with --source.")
    try:
        for folder in arguments.folders:
            add(board, folder, arguments.source)
    except ValueError as error:
        sys.exit(f"Nothing was added. {error}")
    lines = {size: ",\n".join(map(json.dumps, board[size])) for size in ("full", "quick")}
    text = f'{{"format": {board["format"]},\n"full": [\n{lines["full"]}\n],\n"quick": [\n{lines["quick"]}\n]}}\n'
    LEADERBOARD.write_text(text, encoding="utf-8")
    PAGE.write_text(page(board), encoding="utf-8")
