"""The files that a world is built from, and noticing when they change."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from shopsim._catalog import personas
from shopsim._catalog.documents import PACKAGE
from shopsim._importers.catalogs import Stamp, files_of, stamp_of
from shopsim._types.config import Config
from shopsim._types.errors import InputError

_BUILT_IN = {"catalog": str((PACKAGE / "catalogs").resolve()), "personas": str(personas.BUILT_IN.resolve())}


class Source(NamedTuple):
    """All that a world is built from."""

    catalog: str  # The resolved path of the file or folder.
    personas: str | None  # None if the users of the log are all there is.
    event_log: str | None
    fidelity: float
    digests: tuple[str, str]  # Of the contents of the catalog's files, and of those on who shops.
    marketplace: bool
    version: int
    on_sight: int = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrived, (tuple(self), _BUILT_IN)


def _arrived(values: tuple[Any, ...], built_in_there: dict[str, str]) -> Source:
    """A source from another process, whose shopsim may be installed somewhere else."""
    source: Any = Source(*values)
    moved = {name: here for name, here in _BUILT_IN.items() if getattr(source, name) == built_in_there[name]}
    return Source(*source._replace(**moved))


def source_of(config: Config) -> Source:
    catalog, log = locate_catalog(config.catalog), config.event_log
    who = None if log is not None and config.personas is None else locate_personas(config.personas)
    events = None if log is None else _locate(log, "", "event_log")
    files = str(catalog), str(who) if who else None, str(events) if events else None
    return Source(*files, config.fidelity, _digests(*files), config.marketplace, config.version, config.on_sight or 0)


def require_unchanged(source: Source) -> None:
    """Raise unless the files still hold what they did when the source was first read, perhaps by another process."""
    people = source.personas, source.event_log
    now = _digests(source.catalog, *people)
    if now != source.digests:
        changed = source.catalog if now[0] != source.digests[0] else " or ".join(filter(None, people))
        raise InputError(
            f"{changed} has changed, or gone, since this run or environment was made. Put it back as it was to go on, "
            "or start anew."
        )


def _digests(catalog: str, *people: str | None) -> tuple[str, str]:
    return digest_of(*files_of(Path(catalog))), digest_of(*(Path(each) for each in people if each))


def digest_of(*paths: Path) -> str:
    return _digest(paths, stamp_of(*paths))


@lru_cache(maxsize=64)
def _digest(paths: tuple[Path, ...], stamp: Stamp) -> str:
    """A hash of the files' contents. `stamp` is only a cache key, so that a changed file is read anew."""
    digest = hashlib.sha256()
    for path in paths:
        with suppress(OSError), path.open("rb") as file:  # The file's own reader says what is wrong with it.
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def locate_catalog(given: str | None) -> Path:
    return _locate(given, _BUILT_IN["catalog"], "catalog")


def locate_personas(given: str | None) -> Path:
    return _locate(given, _BUILT_IN["personas"], "personas")


def _locate(given: str | None, built_in: str, setting: str) -> Path:
    """Resolve the path that a setting gives, or `built_in` if it gives none."""
    if given is None:
        return Path(built_in)
    with suppress(OSError, ValueError, RuntimeError):
        if given and (path := Path(given).expanduser().resolve()).exists():
            return path
    raise InputError(
        f"There is no {setting} file at {given!r}. Check the path, or leave it out to use the built-in one."
    )
