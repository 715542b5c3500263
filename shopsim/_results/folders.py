"""The files of a results folder, and keeping a second writer out of it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import filelock

from shopsim._types.errors import InputError

MANIFEST, EPISODES, TRANSCRIPTS, PLOT = "manifest.json", "episodes.parquet", "transcripts.jsonl", "frontier.png"
RESULT_FILES = (MANIFEST, EPISODES, TRANSCRIPTS, PLOT)
JOURNAL, ATTEMPTS = "journal.sqlite", "attempts"  # Only an unfinished run has these.
_LOCK = ".writing.lock"


def make_writable_folder(folder: Path) -> None:
    """Create the folder if need be, and raise an `OSError` unless a file can be made in it."""
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


@contextmanager
def writing_to(given: str | os.PathLike[str]) -> Iterator[Path]:
    """Hold a folder against other writers. Raises now, rather than after the work, if it cannot be written."""
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"Results are saved to a folder's path, not {given!r:.80}.")
    folder = Path(given)
    lock = filelock.FileLock(folder / _LOCK, timeout=0, thread_local=False)
    try:
        make_writable_folder(folder)
        lock.acquire()
    except filelock.Timeout:
        raise InputError(f"Another run is using {folder}. Wait for it, or choose a new folder.") from None
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from None
    try:
        yield folder
    finally:
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


def require_no_results(folder: Path) -> None:
    if any(os.path.lexists(folder / name) for name in (*RESULT_FILES, JOURNAL)):
        raise InputError(f"{folder} already holds results. Choose a new folder, or delete that one.")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Open a file that takes the place of `path` only once it is whole and on the disk."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
