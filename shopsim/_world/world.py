"""Loading a world, once in each process."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from shopsim._catalog import personas
from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.inflated_listings import inflated
from shopsim._catalog.keyed_random import split_key
from shopsim._catalog.pack import shoppable
from shopsim._catalog.stock import Stock
from shopsim._catalog.world_tables import Tables
from shopsim._importers.catalogs import files_of, read_catalog, stamp_of
from shopsim._rules.priors import count_priors
from shopsim._rules.records import NEED
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._world.population import populate
from shopsim._world.public_catalog import Catalog, Source

_NOTES_SHOWN = 5


class CatalogWarning(UserWarning):
    """Part of a catalog or of the personas was left out."""


@dataclass(frozen=True, eq=False)
class World:
    """A catalog and its shoppers, with the hidden truth about both. It pickles as a reference to its source."""

    catalog: Catalog  # The part that agents may see.
    tables: Tables  # The arrays that the rules read.
    archetypes: tuple[personas.Archetype, ...]  # The personas: all archetypes, or all real people.
    notes: tuple[str, ...]  # What was left out of the catalog, and why.
    true_ratings: tuple[float | None, ...]  # Each product's rating before any seller inflated it.
    people_notes: tuple[str, ...]  # What was left out of the personas and the event log, and why.

    @property
    def has_people(self) -> bool:
        return isinstance(self.archetypes[0], personas.Person)

    def require(self, split: str) -> None:
        """Raise an InputError if the personas are real people and none of them is in this split."""
        if self.has_people and not np.isin(self.tables.archetypes["known"]["split_key"], (0, split_key(split))).any():
            raise InputError(
                f"None of the {len(self.tables.archetypes)} people is in the {split} split, since each is in only one. "
                "Use another split, add people, or give the personas a column 'split', where 'all' is allowed."
            )

    def __deepcopy__(self, memo: object) -> "World":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _build, (self.catalog._source,)


def load_world(config: Config, *, quiet: bool = False) -> World:
    """Build or reuse the world that the settings describe. Unless `quiet`, warn of what was left out."""
    catalog, log = locate_catalog(config.catalog), config.event_log
    who = None if log is not None and config.personas is None else locate_personas(config.personas)
    events = None if log is None else _locate(log, Path(), "event_log")
    stamps = stamp_of(*files_of(catalog)), stamp_of(*filter(None, (who, events)))
    files = str(catalog), str(who) if who else None, str(events) if events else None
    world = _build(Source(*files, config.fidelity, stamps, config.marketplace))
    if not quiet:
        _warn(catalog, world.notes)
        if world.people_notes:
            warnings.warn("\n  ".join(["Reading the personas:", *world.people_notes]), CatalogWarning, stacklevel=1)
    return world


def load_stock(given: str | None) -> Stock:
    """Read a catalog, or the built-in one for None, and warn of what was left out."""
    catalog = locate_catalog(given)
    stock = _read_stock(str(catalog), stamp_of(*files_of(catalog)))
    _warn(catalog, stock.notes)
    return stock


def _warn(catalog: Path, notes: Sequence[str]) -> None:
    more = [f"And {len(notes) - _NOTES_SHOWN} more: see shopsim catalog check."] * (len(notes) > _NOTES_SHOWN)
    if notes:
        lines = [f"Reading {catalog.name}:", *notes[:_NOTES_SHOWN], *more]
        warnings.warn("\n  ".join(lines), CatalogWarning, stacklevel=1)


def locate_catalog(given: str | None) -> Path:
    return _locate(given, PACKAGE / "catalogs", "catalog")


def locate_personas(given: str | None) -> Path:
    return _locate(given, personas.BUILT_IN, "personas")


def _locate(given: str | None, built_in: Path, setting: str) -> Path:
    """Resolve the path that a setting gives, or `built_in` if it gives none."""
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
    """Read a catalog's shoppable categories. `stamp` is only a cache key, so that a changed file is read anew."""
    stock = shoppable(read_catalog(path := Path(catalog)))
    if not stock.product_sets:
        raise InputError("\n  ".join([f"{path.name} has too little to shop in.", *stock.notes[:_NOTES_SHOWN]]))
    return stock


@lru_cache(maxsize=16)
def _build(source: Source) -> World:
    """Build the world of a source, once in each process."""
    stock = _read_stock(source.catalog, source.stamps[0])
    stock, archetypes, tables, notes = populate(stock, source)
    count_priors(tables, np.zeros(1, NEED))
    product_sets, tables = inflated(stock.product_sets, tables) if source.marketplace else (stock.product_sets, tables)
    catalog = Catalog(source, product_sets, tables.categories, tables.listings, tables.columns)
    catalog._rebuild = _catalog_of
    true_ratings = tuple(item.rating for product_set in stock.product_sets for item in product_set.items)
    return World(catalog, tables, archetypes, tuple(stock.notes), true_ratings, notes)


def _catalog_of(source: Source) -> Catalog:
    return _build(source).catalog
