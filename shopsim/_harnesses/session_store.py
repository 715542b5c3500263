"""A server's sessions, saved as they are played, so that a server that is killed loses none."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from shopsim._results.fingerprint import fingerprint
from shopsim._results.results import RESULT_FILES, Results, claim_folder
from shopsim._results.session_results import SessionResult
from shopsim._types.config import Config
from shopsim._types.errors import InputError

FORMAT = 1
FILE = "sessions.sqlite"


def identity_of(config: Config) -> dict[str, Any]:
    """What a server with these settings plays."""
    return {**config.model_dump(mode="json"), "fingerprint": fingerprint(config)}


class SessionStore:
    """The sessions in a folder. `identity` says what the server plays, and only the same may go on in that folder."""

    def __init__(self, folder: Path, label: str, identity: Mapping[str, Any]) -> None:
        self._folder, self._label, self._lock = folder, label, threading.RLock()
        if not (folder / FILE).exists():
            claim_folder(folder)
        with self._using():
            self._database = sqlite3.connect(folder / FILE, timeout=0, isolation_level=None, check_same_thread=False)
            stored = self._open(json.dumps(identity))
        if differing := [name for name, value in stored.items() if value != identity.get(name, value)]:
            self._database.close()
            raise InputError(f"{folder} holds sessions that differ in {', '.join(differing)}. Choose a new folder.")

    def _open(self, identity: str) -> dict[str, Any]:
        database = self._database
        database.execute("PRAGMA locking_mode = EXCLUSIVE")  # Held until the end, so that two servers cannot share it.
        with database:
            database.execute("BEGIN EXCLUSIVE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.execute("CREATE TABLE server (identity TEXT)")
                database.execute("CREATE TABLE sessions (id INTEGER PRIMARY KEY, task INTEGER, result TEXT)")
                database.execute("INSERT INTO server VALUES (?)", (identity,))
                database.execute(f"PRAGMA user_version = {FORMAT}")
        if (found := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
            raise InputError(f"{self._folder / FILE} has format {found}, not {FORMAT}. Upgrade shopsim to read it.")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        return dict(json.loads(database.execute("SELECT identity FROM server").fetchone()[0]))

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                    raise InputError(
                        f"Another server is using {self._folder}. Stop it, or choose a new folder."
                    ) from None
                raise InputError(f"Cannot save sessions in {self._folder}: {error}.") from None

    def save(self, result: SessionResult, place: int | None = None) -> int | None:
        """Save a new session's result, or replace the one at `place`. Returns its place."""
        with self._using():
            entry = place, result["task"], json.dumps(result)
            return self._database.execute("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?)", entry).lastrowid

    def tasks(self) -> set[int]:
        """The tasks that have been started."""
        with self._using():
            return {task for (task,) in self._database.execute("SELECT task FROM sessions")}

    def publish(self, more: Iterable[SessionResult] = ()) -> None:
        """Write the folder's results from the saved sessions and any `more`, in place of those written before."""
        with self._using():
            saved = [json.loads(text) for (text,) in self._database.execute("SELECT result FROM sessions ORDER BY id")]
            if sessions := [*saved, *more]:
                results = Results.from_sessions({self._label: sessions})
                for name in RESULT_FILES:
                    (self._folder / name).unlink(missing_ok=True)
                results.save(self._folder)

    def close(self) -> None:
        with self._using():
            self._database.close()
