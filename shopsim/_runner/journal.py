"""A run's finished episodes, saved as they come. SQLite keeps the file whole through a kill or a full disk."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from shopsim._results.results import EPISODES, JOURNAL, MANIFEST, RESULT_FILES, TRANSCRIPTS
from shopsim._results.status import SCORED
from shopsim._runner.worker import Played, records
from shopsim._types.config import configure
from shopsim._types.errors import InputError

FORMAT = 1
_ROWS_AT_ONCE = 20_000


def _identity(manifest: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """Return the parts of `manifest` that must equal those of `other` for the two to be of one run.

    The fingerprint covers the rules, so another release may go on with the run. A setting that only the newer release
    has takes its default, and an agent's argument that only one of them records is ignored.
    """
    identity = {name: value for name, value in manifest.items() if name != "version"}
    identity["settings"] = configure(manifest["settings"]).model_dump(mode="json")
    identity["agents"] = {}
    for label, agent in manifest["agents"].items():
        theirs = other["agents"].get(label, agent)["arguments"]
        shared = {name: value for name, value in agent["arguments"].items() if name in theirs}
        identity["agents"][label] = agent | {"arguments": shared}
    if "cells" in manifest:
        identity["cells"] = [_identity(cell, other) for cell in manifest["cells"]]
    return {name: json.dumps(value) for name, value in identity.items()}


def _require_same(folder: Path, found: dict[str, Any], manifest: dict[str, Any]) -> None:
    theirs, ours = _identity(found, manifest), _identity(manifest, found)
    was, now = (each["settings"].get("version", 0) for each in (found, manifest))
    if was != now:
        raise InputError(f"{folder} holds a run of version {was}, and this is of version {now}. Choose a new folder.")
    edited = [
        path
        for path, digest in manifest.get("sources", {}).items()
        if found.get("sources", {}).get(path, digest) != digest
    ]
    if edited:
        raise InputError(f"{folder} holds a run from before {edited[0]} was edited. Choose a new folder.")
    if differing := [name for name in {**theirs, **ours} if theirs.get(name) != ours.get(name) and name != "cells"]:
        raise InputError(
            f"{folder} holds another experiment: it differs in {', '.join(differing)}. Choose a new folder."
        )
    if theirs != ours:
        raise InputError(f"{folder} holds another experiment, with other cells. Choose a new folder.")


def is_complete(folder: Path, manifest: dict[str, Any]) -> bool:
    """Whether the folder holds this experiment, finished. Raises if it holds anything else of ours."""
    if os.path.lexists(folder / JOURNAL):
        return False
    if not any(os.path.lexists(folder / name) for name in RESULT_FILES):
        return False
    try:
        found = dict(json.loads((folder / MANIFEST).read_bytes()))
        found["fingerprint"], found["settings"], found["agents"]
    except (OSError, ValueError, TypeError, KeyError):
        raise InputError(f"{folder} holds files that a run would overwrite. Choose a new folder.") from None
    _require_same(folder, found, manifest)
    return True


class Journal:
    """The database that a run saves its episodes to, until `publish` turns it into results."""

    def __init__(self, folder: Path, database: sqlite3.Connection, manifest: dict[str, Any]) -> None:
        self._folder, self._database, self._manifest = folder, database, manifest
        database.execute("PRAGMA locking_mode = EXCLUSIVE")  # Held until the end, so that two runs cannot share it.
        with database:
            database.execute("BEGIN EXCLUSIVE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.execute("CREATE TABLE run (manifest TEXT)")
                database.execute("CREATE TABLE episodes (place INTEGER PRIMARY KEY, scored, row TEXT, transcript TEXT)")
                database.execute("INSERT INTO run VALUES (?)", (json.dumps(manifest),))
                database.execute(f"PRAGMA user_version = {FORMAT}")
        if (found := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
            raise InputError(
                f"{folder / JOURNAL} has format {found}, not {FORMAT}. Upgrade shopsim, or choose a new folder."
            )
        _require_same(folder, json.loads(database.execute("SELECT manifest FROM run").fetchone()[0]), manifest)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")

    def scored(self, total: int) -> NDArray[np.bool_]:
        """Return whether each row of the results already has a score. A resumed run plays the others."""
        done = np.zeros(total, np.bool_)
        places = self._database.execute("SELECT place FROM episodes WHERE scored")
        done[np.fromiter((place for (place,) in places), np.intp)] = True
        return done

    def add(self, played: Iterable[Played]) -> None:
        entries = [
            (job.place, episode.row["status"] in SCORED, *map(_json, records(job, episode, self._manifest)))
            for job, episode in played
        ]
        with self._database:
            self._database.execute("BEGIN")
            self._database.executemany("INSERT OR REPLACE INTO episodes VALUES (?, ?, ?, ?)", entries)

    def publish(self) -> None:
        """Write the results' files, the manifest last, and delete the journal if every episode has a score."""
        (self._folder / MANIFEST).unlink(missing_ok=True)
        rows, tables = self._database.execute("SELECT row, transcript FROM episodes ORDER BY place"), []
        with self._replacing(TRANSCRIPTS) as file:
            while batch := rows.fetchmany(_ROWS_AT_ONCE):
                file.writelines(f"{transcript}\n".encode() for _, transcript in batch)
                frame = pd.DataFrame([json.loads(row) for row, _ in batch])
                tables.append(pa.Table.from_pandas(frame, preserve_index=False).replace_schema_metadata())
        with self._replacing(EPISODES) as file:
            pq.write_table(pa.concat_tables(tables, promote_options="permissive"), file, row_group_size=100_000)
        with self._replacing(MANIFEST) as file:
            file.write(f"{json.dumps(self._manifest, indent=2)}\n".encode())
        if not self._database.execute("SELECT 1 FROM episodes WHERE NOT scored").fetchone():
            self._database.close()
            (self._folder / JOURNAL).unlink()

    @contextmanager
    def _replacing(self, name: str) -> Iterator[Any]:
        partial = self._folder / f"{name}.partial"
        try:
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._folder / name)
        finally:
            partial.unlink(missing_ok=True)


def _json(record: dict[str, Any]) -> str:
    return json.dumps(record, default=lambda number: number.item())


@contextmanager
def open_journal(folder: Path, manifest: dict[str, Any]) -> Iterator[Journal]:
    database = None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(folder / JOURNAL, timeout=0, isolation_level=None)
        yield Journal(folder, database, manifest)
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise InputError(f"{folder / JOURNAL} is damaged, or is not a journal. Choose a new folder.") from None
        if code == "SQLITE_BUSY":
            raise InputError(f"Another run is using {folder}. Wait for it, or choose a new folder.") from None
        raise InputError(
            f"Cannot save to {folder}: {error}. What was saved is kept: mend that and give the same command to resume."
        ) from None
    finally:
        if database:
            database.close()
