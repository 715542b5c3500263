"""What a comparison produced, and its folder on disk."""

import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from shopsim._evaluation.manifest import FORMAT
from shopsim._evaluation.summary import pair, summarize
from shopsim._types.errors import InputError, unknown

MANIFEST, EPISODES, TRANSCRIPTS, PLOT = "manifest.json", "episodes.parquet", "transcripts.jsonl", "frontier.png"


def claim_folder(given: str | os.PathLike[str]) -> Path:
    """Fail now, rather than after the work, if results cannot be saved there."""
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"Results are saved to a folder's path, not {given!r:.80}.")
    folder = Path(given)
    if any(os.path.lexists(folder / name) for name in (MANIFEST, EPISODES, TRANSCRIPTS, PLOT)):
        raise InputError(f"{folder} already holds results. Choose a new folder, or delete that one.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from None
    return folder


class Results:
    """`episodes` has a row for each agent, task, repeat and visit, and `transcripts` has a dict for each row."""

    def __init__(self, episodes: pd.DataFrame, manifest: dict[str, Any], transcripts: Sequence[dict[str, Any]]) -> None:
        self.episodes, self.manifest, self.transcripts = episodes, manifest, transcripts

    def __repr__(self) -> str:
        return f"Results({len(self.episodes)} episodes of {', '.join(self.manifest['agents'])})"

    def summary(self) -> pd.DataFrame:
        """A row for each agent, best first. Each metric has its 95% interval in `_low` and `_high` columns."""
        table = summarize(self.episodes)
        hidden = [self.manifest["agents"][agent]["uses_hidden_state"] for agent in table.index]
        return table.assign(uses_hidden_state=hidden)

    def paired(self, agent: str, baseline: str, *, against: "Results | None" = None) -> pd.DataFrame:
        """`agent` less `baseline` on the same tasks, a row for each metric. The baseline may be in other results."""
        other = against or self
        if other.manifest["fingerprint"] != self.manifest["fingerprint"]:
            raise InputError(
                "These results come from different catalogs, personas, splits or rules, so their tasks are not the "
                "same. Run both agents in one comparison."
            )
        return pair(self._of(agent), other._of(baseline))

    def _of(self, agent: str) -> pd.DataFrame:
        if agent not in self.manifest["agents"]:
            raise InputError(unknown("agent", agent, self.manifest["agents"]))
        return self.episodes[self.episodes["agent"] == agent]

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the episodes, transcripts, manifest and plot. Earlier results are never overwritten."""
        from shopsim._evaluation.plots import plot_frontier

        path = claim_folder(folder)
        self.episodes.to_parquet(path / EPISODES, index=False)
        with (path / TRANSCRIPTS).open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(transcript) + "\n" for transcript in self.transcripts)
        (path / MANIFEST).write_text(json.dumps(self.manifest, indent=2) + "\n", encoding="utf-8")
        plot_frontier(self.summary(), self.manifest["settings"]["effort_price"]).savefig(path / PLOT, dpi=150)

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> "Results":
        path = Path(folder)
        try:
            manifest = json.loads((path / MANIFEST).read_text(encoding="utf-8"))
            if manifest["format"] != FORMAT:
                raise InputError(f"{path} has results of format {manifest['format']}. Upgrade shopsim to read them.")
            with (path / TRANSCRIPTS).open(encoding="utf-8") as file:
                transcripts = [json.loads(line) for line in file]
            episodes = pd.read_parquet(path / EPISODES)
        except InputError:
            raise
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path} does not hold whole results ({error}). Give a folder that compare wrote."
            ) from None
        if len(transcripts) != len(episodes):
            raise InputError(f"{path} has {len(episodes)} episodes but {len(transcripts)} transcripts. Restore it.")
        return cls(episodes, manifest, transcripts)
