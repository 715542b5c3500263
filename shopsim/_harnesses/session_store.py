"""A server's sessions, saved as they are played, so that a server that is killed loses none."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from shopsim._results.fingerprint import fingerprint, words_digest
from shopsim._results.folders import require_no_results, writing_to
from shopsim._results.results import Results
from shopsim._results.session_results import SessionResult
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._world.world import load_world

FORMAT = 1
FILE = "sessions.sqlite"


def identity_of(config: Config) -> dict[str, Any]:
    """What a server with these settings plays."""
    words = words_digest(load_world(config, quiet=True).catalog)
    return {**config.model_dump(mode="json"), "fingerprint": fingerprint(config), "words": words}


class SessionStore:
    """The sessions in a folder. `identity` says what the server plays, and only the same may go on in that folder."""

    def __init__(self, folder: Path, label: str, identity: Mapping[str, Any]) -> None:
        self._folder, self._label, self._lock = folder, label, threading.RLock()
        with ExitStack() as stack:
            stack.enter_context(writing_to(folder))
            if not (folder / FILE).exists():
                require_no_results(folder)
            with self._using():
                database = sqlite3.connect(folder / FILE, isolation_level=None, check_same_thread=False)
                self._database = stack.enter_context(closing(database))
                stored = self._open(json.dumps(identity))
            if differing := [name for name, value in stored.items() if value != identity.get(name, value)]:
                raise InputError(f"{folder} holds sessions that differ in {', '.join(differing)}. Choose a new folder.")
            self._held = stack.pop_all()

    def _open(self, identity: str) -> dict[str, Any]:
        database = self._database
        database.execute("PRAGMA locking_mode = EXCLUSIVE")  # It needs no shared memory, which network disks lack.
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
                Results.from_sessions({self._label: sessions})._write(self._folder)

    def close(self) -> None:
        with self._using():
            self._held.close()
