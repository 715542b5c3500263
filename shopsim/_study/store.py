"""A study's records, in SQLite. Each write is committed before its request is answered."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from shopsim._types.errors import InputError

FORMAT = 1
_APPLICATION = 0x53484F50
_SCHEMA = """
CREATE TABLE study (design TEXT NOT NULL);
CREATE TABLE participants (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL DEFAULT 'invited'  -- Then consented, declined or withdrawn.
);
CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT, participant INTEGER NOT NULL REFERENCES participants,
    agent TEXT NOT NULL, mode TEXT NOT NULL, task INTEGER NOT NULL, category TEXT NOT NULL,
    ending TEXT, error TEXT, alignment REAL, gain REAL, defects TEXT, judged_case TEXT,
    satisfaction INTEGER, ease INTEGER, complaints TEXT, comment TEXT
);
CREATE TABLE turns (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, number INTEGER NOT NULL,
    kind TEXT NOT NULL, action TEXT NOT NULL, prompt TEXT NOT NULL,
    answer TEXT, reply TEXT, facts TEXT, seconds REAL, counts TEXT, wrong INTEGER, chances REAL,
    PRIMARY KEY (conversation, number)
);
"""
_JSON = frozenset(("design", "defects", "judged_case", "complaints", "answer", "facts", "counts"))
Row = dict[str, Any]


class Store:
    """A study's database, which any thread may use.

    Names of tables and columns come from the code, never from a user.
    """

    def __init__(self, path: Path, design: Row | None = None) -> None:
        """Open the database. With a `design`, it is created if need be. Without, it is only read."""
        self.path, self._lock, self._depth = path, threading.RLock(), 0
        try:
            address = f"{path.resolve().as_uri()}?mode={'rwc' if design else 'ro'}"
            self._db = sqlite3.connect(address, uri=True, check_same_thread=False)
            self._db.row_factory = sqlite3.Row
            self._db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
            if design and not self.rows("SELECT name FROM sqlite_master"):
                self._create(design)
            (found,) = self.rows("SELECT * FROM pragma_application_id, pragma_user_version")
            if found["application_id"] != _APPLICATION:
                raise InputError(f"{path} is a database, but not of a study. Name another file.")
            if found["user_version"] != FORMAT:
                raise InputError(f"{path} has format {found['user_version']}, and this version reads only {FORMAT}.")
            self.design: Row = self.rows("SELECT design FROM study")[0]["design"]
        except sqlite3.Error as error:
            raise InputError(f"Cannot open the study {path}: {error}. Check the path.") from None

    def _create(self, design: Row) -> None:
        marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT};"
        self._db.executescript(f"BEGIN; {marks} {_SCHEMA}")
        self.insert("study", design=design)  # Which commits all of it.
        with suppress(OSError):
            self.path.chmod(0o600)  # It holds the participants' links.

    def rows(self, query: str, *values: object) -> list[Row]:
        with self._lock:
            found = self._db.execute(query, values).fetchall()
        return [
            {k: json.loads(v) if k in _JSON and v is not None else v for k, v in dict(row).items()} for row in found
        ]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit all that is written inside the block together, or none of it."""
        with self._lock, nullcontext() if self._depth else self._db:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1

    def _write(self, statement: str, values: Row, *more: object) -> int:
        stored = [json.dumps(value) if name in _JSON and value is not None else value for name, value in values.items()]
        with self.transaction():
            return self._db.execute(statement, [*stored, *more]).lastrowid or 0

    def insert(self, table: str, **values: object) -> int:
        return self._write(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})", values)

    def update(self, table: str, where: Row, **values: object) -> None:
        changes, key = ", ".join(f"{name} = ?" for name in values), " AND ".join(f"{name} = ?" for name in where)
        self._write(f"UPDATE {table} SET {changes} WHERE {key}", values, *where.values())

    def invite(self, count: int) -> list[str]:
        """Add participants until there are at least `count`, and return the tokens of all."""
        for _ in range(count - len(self.rows("SELECT id FROM participants"))):
            self.insert("participants", token=secrets.token_urlsafe(24))
        return [row["token"] for row in self.rows("SELECT token FROM participants ORDER BY id")]

    def withdraw(self, participant: int) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM conversations WHERE participant = ?", [participant])
            self._db.execute("UPDATE participants SET status = 'withdrawn' WHERE id = ?", [participant])

    def close(self) -> None:
        self._db.close()
