"""A run's finished episodes, saved as they come. SQLite keeps the file whole through a kill or a full disk."""

import json
import sqlite3
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from shopsim._results.folders import ATTEMPTS, EPISODES, JOURNAL, MANIFEST, TRANSCRIPTS, replacing
from shopsim._results.replay import same_score
from shopsim._results.status import SCORED
from shopsim._results.summary import STARTS
from shopsim._runner.run_identity import require_same
from shopsim._runner.worker import Played, records
from shopsim._runner.workers.attempts import Attempts
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.responses import return_of

FORMAT = 2  # Format 1 had no checksums.
_ROWS_AT_ONCE = 20_000
_EVERY_ROW = "SELECT * FROM episodes ORDER BY place"
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
Entry = tuple[int, int, bytes, bytes]  # A place, whether it has a score, the row and the transcript.


def _checksum(entry: Entry) -> int:
    return zlib.crc32(b"%r %r %b %b" % entry)


class Journal:
    """The database that a run saves its `total` episodes to, until `publish` turns it into results."""

    def __init__(self, folder: Path, manifest: dict[str, Any], total: int) -> None:
        self._folder, self._manifest, self._total = folder, manifest, total
        self._database = _connect(folder / JOURNAL)

    def open(self) -> None:
        """Check that the journal is this run's, and write it anew if it is damaged or of format 1."""
        _create(self._database, self._manifest)
        if (found := self._database.execute("PRAGMA user_version").fetchone()[0]) not in (1, FORMAT):
            raise InputError(
                f"{self._folder / JOURNAL} has format {found}, not {FORMAT}. Upgrade shopsim, or choose a new folder."
            )
        try:
            stored = dict(json.loads(self._database.execute("SELECT manifest FROM run").fetchone()[0]))
            require_same(self._folder, stored, self._manifest)
        except InputError:
            raise
        except (ValueError, TypeError, KeyError):
            raise InputError(
                f"{self._folder / JOURNAL} is damaged, or is not a journal. Choose a new folder."
            ) from None
        if found != FORMAT or not self._is_whole():
            self._rewrite(found)
        self._database.execute("PRAGMA journal_mode = WAL")
        self._database.execute("PRAGMA synchronous = NORMAL")
        self.attempts = Attempts(self._folder / ATTEMPTS)

    def _is_whole(self) -> bool:
        with suppress(sqlite3.DatabaseError, TypeError):
            is_sound = self._database.execute("PRAGMA quick_check").fetchall() == [(b"ok",)]
            return is_sound and all(_checksum(each[:4]) == each[4] for each in self._database.execute(_EVERY_ROW))
        return False

    def _rewrite(self, found: int) -> None:
        """Copy each episode that can be read and trusted into a new journal. The run plays the others again."""
        path, kept = self._folder / f"{JOURNAL}.partial", 0
        path.unlink(missing_ok=True)
        with closing(_connect(path)) as new:
            _create(new, self._manifest)
            with new:
                new.execute("BEGIN")
                for entry in filter(None, (self._trusted(place, found) for place in range(self._total))):
                    kept += _insert(new, [entry])
        was_whole = False
        with suppress(sqlite3.DatabaseError):
            was_whole = found == 1 and self._database.execute("SELECT count(*) FROM episodes").fetchone()[0] == kept
        if not was_whole:
            warnings.warn(
                f"{self._folder / JOURNAL} was damaged. {kept} episodes in it are sound, and are kept.", stacklevel=1
            )
        self._database.close()
        path.replace(self._folder / JOURNAL)
        self._database = _connect(self._folder / JOURNAL)

    def _trusted(self, place: int, found: int) -> Entry | None:
        with suppress(sqlite3.DatabaseError, ValueError, TypeError, LookupError):
            stored = self._database.execute("SELECT * FROM episodes WHERE place = ?", (place,)).fetchone()
            entry: Entry = stored[:4]
            if self._adds_up(entry) if found == 1 else _checksum(entry) == stored[4]:
                return entry
        return None

    def _adds_up(self, entry: Entry) -> bool:
        """Whether an episode with no checksum has figures that are in range and agree with each other."""
        row, transcript = json.loads(entry[2]), json.loads(entry[3])
        config = configure(
            self._manifest["cells"][row["cell"]]["settings"] if "cell" in row else self._manifest["settings"]
        )
        is_in_range = 0 <= row["alignment"] <= 1 and -1e-9 <= row["alignment"] - row["gain"] <= 1 + 1e-9
        return not entry[1] or (is_in_range and same_score(row["reward"], return_of(transcript | row, config)))

    def scored(self) -> NDArray[np.bool_]:
        """Return whether each row of the results already has a score. A resumed run plays the others."""
        done = np.zeros(self._total, np.bool_)
        places = self._database.execute("SELECT place FROM episodes WHERE scored")
        done[np.fromiter((place for (place,) in places), np.intp)] = True
        return done

    def add(self, played: Iterable[Played]) -> None:
        entries = []
        for job, episode in played:
            row, transcript = map(_json, records(job, episode, self._manifest))
            entries.append((job.place, int(episode.row["status"] in SCORED), row, transcript))
        with self._database:
            self._database.execute("BEGIN")
            _insert(self._database, entries)

    def publish(self) -> None:
        """Write the results' files, the manifest last, and delete the journal if every episode has a score."""
        if not self._is_whole() or self._database.execute("SELECT count(*) FROM episodes").fetchone()[0] != self._total:
            raise InputError(f"{self._folder / JOURNAL} was damaged during the run. Give the same command to mend it.")
        (self._folder / MANIFEST).unlink(missing_ok=True)
        entries, tables = self._database.execute(_EVERY_ROW), []
        with replacing(self._folder / TRANSCRIPTS) as file:
            while batch := entries.fetchmany(_ROWS_AT_ONCE):
                file.writelines(entry[3] + b"\n" for entry in batch)
                rows = [json.loads(entry[2]) for entry in batch]
                frame = pd.DataFrame([row | {STARTS: row.get(STARTS, 1)} for row in rows])
                tables.append(pa.Table.from_pandas(frame, preserve_index=False).replace_schema_metadata())
        with replacing(self._folder / EPISODES) as file:
            pq.write_table(pa.concat_tables(tables, promote_options="permissive"), file, row_group_size=100_000)
        with replacing(self._folder / MANIFEST) as file:
            file.write(f"{json.dumps(self._manifest, indent=2)}\n".encode())
        if self.scored().all():
            self.close()
            self.attempts.delete()
            (self._folder / JOURNAL).unlink()

    def close(self) -> None:
        self._database.close()


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=0, isolation_level=None)
    database.text_factory = bytes  # Damaged text may be no text at all.
    database.execute("PRAGMA locking_mode = EXCLUSIVE")  # It needs no shared memory, which network disks lack.
    database.execute("PRAGMA writable_schema = ON")  # With it, SQLite reads what is left of a file that was cut short.
    return database


def _create(database: sqlite3.Connection, manifest: dict[str, Any]) -> None:
    """Make the tables, if the database is new."""
    if database.execute("SELECT 1 FROM sqlite_master").fetchone():
        return
    with database:
        database.execute("BEGIN")
        database.execute("CREATE TABLE run (manifest TEXT)")
        database.execute(
            "CREATE TABLE episodes (place INTEGER PRIMARY KEY, scored, row TEXT, transcript TEXT, checksum)"
        )
        database.execute("INSERT INTO run VALUES (?)", (json.dumps(manifest),))
        database.execute(f"PRAGMA user_version = {FORMAT}")


def _insert(database: sqlite3.Connection, entries: list[Entry]) -> int:
    statement = "INSERT OR REPLACE INTO episodes VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?)"
    return database.executemany(statement, [(*entry, _checksum(entry)) for entry in entries]).rowcount


def _json(record: dict[str, Any]) -> bytes:
    return json.dumps(record, default=lambda number: number.item()).encode()


@contextmanager
def open_journal(folder: Path, manifest: dict[str, Any], total: int) -> Iterator[Journal]:
    try:
        with closing(Journal(folder, manifest, total)) as journal:
            journal.open()
            yield journal
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorname", "") in _DAMAGE:
            raise InputError(f"{folder / JOURNAL} is damaged, or is not a journal. Choose a new folder.") from None
        raise InputError(
            f"Cannot save to {folder}: {error}. What was saved is kept: mend that and give the same command to resume."
        ) from None
