"""Storing a model's replies on disk. SQLite makes the file safe to share between threads and processes."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from shopsim._llm.failures import ProviderError
from shopsim._types.errors import InputError

FORMAT = 1
_APPLICATION = 0x53484F50  # "SHOP"
_WAIT_S = 60
_SHAPES = ({"text", "calls", "tokens", "cost_usd"}, {"overflow", "tokens", "cost_usd"})
_OPTIONAL = {"reasoning", "signatures", "spent_limit"}


def default_path() -> Path:
    folder = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("SHOPSIM_CACHE") or Path(folder) / "shopsim" / "llm.sqlite")


class Cache:
    """A file of replies, by the digest of their request."""

    def __init__(self, path: Path) -> None:
        self.path, self._local = path, threading.local()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._prepare()
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"Cannot use {path} as a cache: {error}. Give another file as cache=.") from None

    def _prepare(self) -> None:
        database = self._database
        with database:
            database.execute("BEGIN IMMEDIATE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.execute("CREATE TABLE replies (request TEXT PRIMARY KEY, reply TEXT NOT NULL)")
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                database.execute(f"PRAGMA user_version = {FORMAT}")
        found = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")]
        if found[0] != _APPLICATION:
            raise sqlite3.DatabaseError("it is another program's database")
        if found[1] != FORMAT:
            raise InputError(f"{self.path} is a cache of format {found[1]}. Upgrade shopsim to read it.")
        # With it, readers never wait for a writer. It stays set, so losing a race to set it does no harm.
        with suppress(sqlite3.OperationalError):
            database.execute("PRAGMA journal_mode = WAL")

    @property
    def _database(self) -> sqlite3.Connection:
        """The connection of this thread and process, since one must stay where it was opened."""
        if getattr(self._local, "process", None) != os.getpid():
            self._local.process = os.getpid()
            self._local.database = sqlite3.connect(self.path, timeout=_WAIT_S, isolation_level=None)
            self._local.database.execute("PRAGMA synchronous = NORMAL")
        database: sqlite3.Connection = self._local.database
        return database

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        """Gives the connection, and raises its errors as `ProviderError`, so no agent is blamed for a full disk."""
        try:
            yield self._database
        except (sqlite3.Error, ValueError, TypeError) as error:
            message = f"The cache {self.path} failed: {error}. If it is damaged, move it away."
            raise ProviderError(message, is_outage=True) from None

    def get(self, request: str) -> dict[str, Any] | None:
        with self._using() as database:
            row = database.execute("SELECT reply FROM replies WHERE request = ?", (request,)).fetchone()
            reply: dict[str, Any] | None = json.loads(row[0]) if row else None
            if reply is not None and set(reply) - _OPTIONAL not in _SHAPES:
                raise ValueError("an entry is not a reply")
            return reply

    def put(self, request: str, reply: dict[str, Any], stale: dict[str, Any] | None) -> dict[str, Any]:
        """Stores the reply, in place of any `stale` one that `get` gave, and returns the one that stands.

        The first wins, so racing episodes agree with their rerun.
        """
        with self._using() as database:
            database.execute(
                "INSERT INTO replies VALUES (?, ?) ON CONFLICT (request) "
                "DO UPDATE SET reply = excluded.reply WHERE reply = ?",
                (request, json.dumps(reply), json.dumps(stale)),
            )
        return self.get(request) or reply

    def __reduce__(self) -> tuple[Any, ...]:
        return Cache, (self.path,)
