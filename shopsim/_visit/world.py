"""Loading a world, once in each process."""

import hashlib
import warnings
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from shopsim._rules.priors import count_priors
from shopsim._rules.state import NEED
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._visit.catalog import Catalog, Source
from shopsim._world import personas
from shopsim._world.documents import PACKAGE
from shopsim._world.generate import generate
from shopsim._world.inflation import inflated
from shopsim._world.layout import Records, Tables
from shopsim._world.pack import pack, shoppable
from shopsim._world.stock import Stock

_YAML = (".yaml", ".yml")


class CatalogWarning(UserWarning):
    """Part of a catalog was left out."""


@dataclass(frozen=True, eq=False)
class World:
    catalog: Catalog
    tables: Tables
    archetypes: tuple[personas.Archetype, ...]
    notes: tuple[str, ...]
    true_ratings: tuple[float | None, ...]

    @cached_property
    def digest(self) -> str:
        """Of everything in it that a score can depend on, and of nothing about where its files lie."""
        digest = hashlib.sha256(repr([item[:-1] for item in self.catalog._items]).encode())
        for table in self.tables[:-1]:  # The columns only repeat the listings.
            _feed(digest, table)
        return digest.hexdigest()

    def __deepcopy__(self, memo: object) -> "World":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (self.catalog._source,)


def _feed(digest: Any, array: Records) -> None:
    """Field by field, since the padding between fields holds arbitrary bytes."""
    for name in array.dtype.names or ():
        _feed(digest, array[name])
    if not array.dtype.names:
        digest.update(array.tobytes())


def load_world(config: Config, *, quiet: bool = False) -> World:
    catalog = _locate(config.catalog, PACKAGE / "catalogs", "catalog")
    archetypes = _locate(config.personas, personas.BUILT_IN, "personas")
    files = [*(sorted(catalog.glob("*.y*ml")) if catalog.is_dir() else [catalog]), archetypes]
    stamp = tuple((stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, files))
    world = _build(Source(str(catalog), str(archetypes), config.fidelity, stamp, config.marketplace))
    if world.notes and not quiet:
        warnings.warn(f"Reading {catalog.name}:\n  " + "\n  ".join(world.notes), CatalogWarning, stacklevel=1)
    return world


def _locate(given: str | None, built_in: Path, setting: str) -> Path:
    if given is None:
        return built_in.resolve()
    try:
        if given and (path := Path(given).expanduser().resolve()).exists():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise InputError(
        f"There is no {setting} file at {given!r}. Check the path, or leave it out to use the built-in one."
    )


@lru_cache(maxsize=2)
def _read_stock(catalog: str, stamp: object) -> Stock:
    path = Path(catalog)
    if path.is_dir() or path.suffix.lower() in _YAML:
        stock = shoppable(generate(path))
    else:
        from shopsim._world.tables import read_table

        stock = shoppable(read_table(path))
    if not stock.shelves:
        raise InputError("\n  ".join([f"{path.name} has no category to shop in. Add products to it.", *stock.notes]))
    return stock


@lru_cache(maxsize=16)
def _build(source: Source) -> World:
    stock = _read_stock(source.catalog, source.stamp)
    archetypes = personas.read_archetypes(Path(source.personas))
    tables = pack(stock.shelves, archetypes, source.fidelity)
    count_priors(tables, np.zeros(1, NEED))
    shelves, tables = inflated(stock.shelves, tables) if source.marketplace else (stock.shelves, tables)
    return World(
        Catalog(source, shelves, tables.aisles, tables.listings, tables.columns),
        tables,
        archetypes,
        tuple(stock.notes),
        tuple(item.rating for shelf in stock.shelves for item in shelf.items),
    )


def catalog_of(source: Source) -> Catalog:
    return _build(source).catalog
