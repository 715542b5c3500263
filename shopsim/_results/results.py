"""What a comparison produced, and its folder on disk."""

import json
import math
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from shopsim._results.folders import (
    EPISODES,
    JOURNAL,
    MANIFEST,
    PLOT,
    TRANSCRIPTS,
    replacing,
    require_no_results,
    writing_to,
)
from shopsim._results.session_results import SessionResult, gather
from shopsim._results.status import UNFINISHED
from shopsim._results.summary import COUNTED_METRICS, MEASURES, counting_all, pair, scored_episodes, summarize
from shopsim._results.transcripts import read_transcripts
from shopsim._types.errors import InputError, unknown

FORMAT = 1


class Results:
    """The episodes of a run, with their summaries and paired comparisons.

    `episodes` has a row for each agent, task, repeat and visit, `transcripts` has a dict for each row, and `manifest`
    says how they were made.
    """

    def __init__(self, episodes: pd.DataFrame, manifest: dict[str, Any], transcripts: Sequence[dict[str, Any]]) -> None:
        self.episodes, self.manifest, self.transcripts = episodes, manifest, transcripts

    def __repr__(self) -> str:
        return f"Results({len(self.episodes)} episodes of {', '.join(self.manifest['agents'])})"

    @property
    def _version(self) -> int:
        """The version of the rules. The manifest's own `version` is that of the package."""
        return int(self.manifest["settings"].get("version", 0))

    def cells(self) -> list[tuple[dict[str, Any], "Results"]]:
        """Return the swept values and the results of each cell. Without a sweep there is one, with no values."""
        if "cells" not in self.manifest:
            return [({}, self)]
        shared = {name: value for name, value in self.manifest.items() if name not in ("sweep", "cells")}
        start, found = 0, []
        for number, cell in enumerate(self.manifest["cells"]):
            episodes = self.episodes[self.episodes["cell"] == number].reset_index(drop=True)
            manifest = shared | {name: value for name, value in cell.items() if name != "values"}
            found.append((cell["values"], Results(episodes, manifest, self.transcripts[start:][: len(episodes)])))
            start += len(episodes)
        return found

    def _by_visit(self) -> list[pd.DataFrame]:
        """Summarize one cell at each visit. A shopper who has no score at one visit is left out of all."""
        kept = self.episodes.index.isin(scored_episodes(self.episodes).index)
        episodes = self.episodes.assign(status=self.episodes["status"].astype(str).where(kept, UNFINISHED))
        return [Results(own, self.manifest, ()).summary() for _, own in episodes.groupby("visit")]

    @property
    def _extra(self) -> list[str]:
        """The metrics beyond the standard ones: the user's own, and those that some of these outcomes have."""
        return [*self.manifest.get("metrics", ()), *(name for name in MEASURES if name in self.episodes)]

    def _by_cell(self, tabulate: Callable[["Results"], pd.DataFrame]) -> pd.DataFrame:
        tables = {tuple(values.values()): tabulate(cell) for values, cell in self.cells()}
        return pd.concat(tables, names=list(self.manifest["sweep"]))

    def summary(self) -> pd.DataFrame:
        """Return a row for each agent, best first. Each metric has its 95% interval in `_low` and `_high` columns.

        A task that has no score for some agent is left out for all, but in the columns that end in `_counted`.
        With a sweep, the swept values lead the index, here and in `paired`.
        """
        if "cells" in self.manifest:
            return self._by_cell(Results.summary)
        table = summarize(self.episodes, self._extra)
        counted = table
        if self.episodes["reward"].isna().any():
            counted = summarize(episodes := self._counting_all(self.episodes))
            counted = counted if episodes["reward"].notna().all() else counted * math.nan
        ends = [(name, end) for name in COUNTED_METRICS for end in ("", "_low", "_high")]
        # Ranked with every task counted, so that dropping some can win no place.
        table = table.loc[counted.index].assign(**{f"{name}_counted{end}": counted[name + end] for name, end in ends})
        hidden = [self.manifest["agents"][agent]["uses_hidden_state"] for agent in table.index]
        return table.assign(uses_hidden_state=hidden)

    def paired(self, agent: str, baseline: str, *, against: "Results | None" = None) -> pd.DataFrame:
        """Return `agent` less `baseline` on the same tasks, a row for each metric.

        The baseline is taken from the results `against`, if they are given.
        """
        if against and "cells" in against.manifest:
            raise InputError("`against` has a sweep. Give one of its cells().")
        if "cells" in self.manifest:
            return self._by_cell(lambda cell: cell.paired(agent, baseline, against=against))
        other = against or self
        if other._version != self._version:
            raise InputError(
                f"These results are of version {self._version} and those of version {other._version}. Results of "
                "different versions never pair. Run both agents with the same version."
            )
        if other.manifest["fingerprint"] != self.manifest["fingerprint"]:
            raise InputError(
                "These results come from different versions, catalogs, personas, splits or rules, so their tasks are "
                "not the same. Run both agents in one comparison."
            )
        if len({each.manifest["words"] for each in (self, other) if "words" in each.manifest}) > 1:
            warnings.warn(
                "These have the same tasks, but their catalogs describe the products in other words.", stacklevel=2
            )
        ours, theirs = (each.manifest["settings"].get("visits", 1) for each in (self, other))
        if ours != theirs:
            warnings.warn(
                f"These have {ours} and {theirs} visits, so only the first {min(ours, theirs)} are paired.",
                stacklevel=2,
            )
        shared = [name for name in self._extra if name in other._extra]
        sides = self._of(agent), other._of(baseline)
        table = pair(*sides, shared)
        whole = self._counting_all(sides[0]), other._counting_all(sides[1])
        if any(filled is not side for filled, side in zip(whole, sides, strict=True)):
            counted = pair(*whole).loc[list(COUNTED_METRICS)].rename(index=lambda name: f"{name}_counted")
            message = "Tasks with no score were left out. The rows that end in _counted have them as no purchase."
            warnings.warn(message, stacklevel=2)
            return pd.concat([table, counted])
        return table

    def _counting_all(self, episodes: pd.DataFrame) -> pd.DataFrame:
        return counting_all(episodes, self.manifest["settings"]["effort_price"])

    def _of(self, agent: str) -> pd.DataFrame:
        if agent not in self.manifest["agents"]:
            raise InputError(unknown("agent", agent, self.manifest["agents"]))
        return self.episodes[self.episodes["agent"] == agent]

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the episodes, transcripts, manifest and plot. Earlier results are never overwritten."""
        with writing_to(folder) as path:
            require_no_results(path)
            self._write(path)

    def _write(self, folder: Path) -> None:
        """Write the files into a folder that the caller holds. The manifest marks them as whole, so it comes last."""
        from shopsim._results.frontier import plot_frontier

        try:
            (folder / MANIFEST).unlink(missing_ok=True)
            with replacing(folder / EPISODES) as file:
                self.episodes.to_parquet(file, index=False)
            with replacing(folder / TRANSCRIPTS) as file:
                file.writelines(f"{json.dumps(transcript)}\n".encode() for transcript in self.transcripts)
            with replacing(folder / MANIFEST) as file:
                file.write(f"{json.dumps(self.manifest, indent=2)}\n".encode())
            if "cells" not in self.manifest:
                plot_frontier(self.summary(), self.manifest["settings"]["effort_price"]).savefig(folder / PLOT, dpi=150)
        except OSError as error:
            raise InputError(f"Cannot save to {folder}: {error.strerror or error}.") from None

    @classmethod
    def from_sessions(cls, results: Mapping[str, Iterable[SessionResult]]) -> "Results":
        """Make results from what `Session.result()` gave, listed under each agent's label.

        The sessions have the same settings, and each agent has the same tasks. A task that comes again is a repeat.
        """
        episodes, manifest, transcripts = gather(results)
        return cls(episodes, {"format": FORMAT, **manifest}, transcripts)

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> "Results":
        path = Path(folder)
        if (path / JOURNAL).exists() and not (path / MANIFEST).exists():
            raise InputError(f"The run in {path} has not finished. Give the same command again to resume it.")
        try:
            manifest = json.loads((path / MANIFEST).read_text(encoding="utf-8"))
            if manifest["format"] != FORMAT:
                raise InputError(f"{path} has results of format {manifest['format']}. Upgrade shopsim to read them.")
            transcripts = read_transcripts(path / TRANSCRIPTS)
            episodes = pd.read_parquet(path / EPISODES)
        except InputError:
            raise
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path} does not hold whole results ({error}). Give a folder that compare or run wrote."
            ) from None
        if len(transcripts) != len(episodes):
            raise InputError(f"{path} has {len(episodes)} episodes but {len(transcripts)} transcripts. Restore it.")
        if any("division" in agent for agent in manifest["agents"].values()):  # In the suite, every task counts.
            episodes = counting_all(episodes, manifest["settings"]["effort_price"])
        return cls(episodes, manifest, transcripts)
