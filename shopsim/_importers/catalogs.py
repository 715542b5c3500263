"""Reading whatever the `catalog` setting names."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from shopsim._catalog.documents import YAML, read_yaml
from shopsim._catalog.generate import definition_files, generate
from shopsim._catalog.stock import Stock

if TYPE_CHECKING:
    from shopsim._importers.products.mapping import Mapping

Stamp = tuple[tuple[int, int], ...]


def stamp_of(*paths: Path) -> Stamp:
    """The files' sizes and modification times, as a cache key that changes when one of them does."""
    return tuple((stat.st_size, stat.st_mtime_ns) for stat in (path.stat() for path in paths if path.exists()))


@lru_cache(maxsize=16)
def _mapping(path: Path, stamp: Stamp) -> "tuple[Path, Mapping] | None":
    """The product file and the mapping in a YAML file, or None if the path is anything else, such as a category."""
    if path.is_dir() or path.suffix.lower() not in YAML:
        return None
    document = read_yaml(path)
    if not isinstance(document, dict) or document.keys().isdisjoint(("file", "columns")):
        return None
    from shopsim._importers.products.mapping import Mapping

    mapping = Mapping._checked(document, str(path))
    return path.parent / Path(mapping.file).expanduser(), mapping


def mapping_in(path: Path) -> "tuple[Path, Mapping] | None":
    return _mapping(path, stamp_of(path))


def files_of(path: Path) -> list[Path]:
    mapped = mapping_in(path)
    return [path, mapped[0]] if mapped else definition_files(path)


def read_catalog(path: Path, version: int = 0) -> Stock:
    mapped = mapping_in(path)
    if not mapped and (path.is_dir() or path.suffix.lower() in YAML):
        return generate(path, version)
    from shopsim._importers.products import read_table

    file, mapping = mapped or (path, None)
    return read_table(file, mapping, version)
