"""Loading a world, once in each process."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from shopsim._catalog import personas
from shopsim._catalog.inflated_listings import inflated
from shopsim._catalog.keyed_random import split_key
from shopsim._catalog.layout import Records, copy_records
from shopsim._catalog.needs_definition import Needs
from shopsim._catalog.pack import shoppable
from shopsim._catalog.stock import Stock
from shopsim._catalog.world_tables import Tables
from shopsim._importers.catalog_check import lacking_circumstances
from shopsim._importers.catalogs import files_of, read_catalog
from shopsim._rules.priors import count_priors
from shopsim._rules.records import NEED
from shopsim._types.config import HELD_OUT, Config, Names
from shopsim._types.errors import InputError, unknown
from shopsim._types.versions import PRESETS
from shopsim._world.on_sight import with_qualities_on_sight
from shopsim._world.population import populate
from shopsim._world.public_catalog import Catalog
from shopsim._world.sources import Source, digest_of, locate_catalog, require_unchanged, source_of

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
    wanted: tuple[Names, Names] = (None, None)  # The settings `categories` and `archetypes`.

    @property
    def has_people(self) -> bool:
        return isinstance(self.archetypes[0], personas.Person)

    def require(self, split: str) -> None:
        """Raise an InputError if the personas are real people and none of them is in this split."""
        wanted = self.tables.archetypes["unwanted"] == 0
        if (
            self.has_people
            and not np.isin(self.tables.archetypes["known"]["split_key"][wanted], (0, split_key(split))).any()
        ):
            raise InputError(
                f"None of the {wanted.sum()} people is in the {split} split, since each is in only one. "
                "Use another split, add people, or give the personas a column 'split', where 'all' is allowed."
            )

    def __deepcopy__(self, memo: object) -> "World":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _narrowed, (self.catalog._source, *self.wanted)


def load_world(config: Config, *, quiet: bool = False) -> World:
    """Build or reuse the world that the settings describe. Unless `quiet`, warn of what was left out."""
    world = _build(source := source_of(config))
    if config.categories or config.archetypes:
        world = _narrowed(world.catalog._source, config.categories, config.archetypes)
    if not quiet:
        _warn(Path(source.catalog), world.notes)
        if world.people_notes:
            warnings.warn("\n  ".join(["Reading the personas:", *world.people_notes]), CatalogWarning, stacklevel=1)
    return world


def load_stock(given: str | None, version: int = 0) -> Stock:
    """Read a catalog, or the built-in one for None, and warn of what was left out."""
    catalog = locate_catalog(given)
    stock = _read_stock(str(catalog), digest_of(*files_of(catalog)), version)
    _warn(catalog, stock.notes)
    return stock


def _warn(catalog: Path, notes: Sequence[str]) -> None:
    more = [f"And {len(notes) - _NOTES_SHOWN} more: see shopsim catalog check."] * (len(notes) > _NOTES_SHOWN)
    if notes:
        lines = [f"Reading {catalog.name}:", *notes[:_NOTES_SHOWN], *more]
        warnings.warn("\n  ".join(lines), CatalogWarning, stacklevel=1)


@lru_cache(maxsize=4)
def _read_stock(catalog: str, digest: str, version: int) -> Stock:
    """Read a catalog's shoppable categories. `digest` is only a cache key, so that a changed file is read anew."""
    stock = shoppable(read_catalog(path := Path(catalog), version))
    if not stock.product_sets:
        raise InputError("\n  ".join([f"{path.name} has too little to shop in.", *stock.notes[:_NOTES_SHOWN]]))
    if not PRESETS[version].needs:
        return stock
    product_sets = [
        replace(each, needs=each.needs or Needs(), category=replace(each.category, _version=version))
        for each in stock.product_sets
    ]
    return replace(stock, product_sets=product_sets, notes=lacking_circumstances(stock) + stock.notes)


@lru_cache(maxsize=16)
def _build(source: Source) -> World:
    """Build the world of a source, once in each process."""
    require_unchanged(source)
    stock = _read_stock(source.catalog, source.digests[0], source.version)
    stock = replace(stock, product_sets=[with_qualities_on_sight(each, source.on_sight) for each in stock.product_sets])
    stock, archetypes, tables, notes = populate(stock, source)
    count_priors(tables, np.zeros(1, NEED))
    product_sets, tables = inflated(stock.product_sets, tables) if source.marketplace else (stock.product_sets, tables)
    catalog = Catalog(source, product_sets, tables.categories, tables.listings, tables.columns)
    catalog._rebuild = _catalog_of
    true_ratings = tuple(item.rating for product_set in stock.product_sets for item in product_set.items)
    return World(catalog, tables, archetypes, tuple(stock.notes), true_ratings, notes)


@lru_cache(maxsize=16)
def _narrowed(source: Source, categories: Names, archetypes: Names) -> World:
    """The world in which only these archetypes come, and for these categories. Its priors stay those of everyone."""
    world = _build(source)
    if not (categories or archetypes):
        return world
    tables = world.tables._replace(
        categories=copy_records(world.tables.categories), archetypes=copy_records(world.tables.archetypes)
    )
    if categories == HELD_OUT:
        if not tables.categories["held_out"].any():
            raise InputError(
                "categories: this catalog holds none out. Name some, or set needs.held_out in some "
                "definitions but not all."
            )
        tables.categories["unwanted"] = 1 - tables.categories["held_out"]
    elif categories:
        tables.categories["unwanted"] = _unnamed("categories", "category", categories, list(world.catalog.categories))
    if archetypes:
        unwanted = _unnamed("archetypes", "archetype", archetypes, [each.name for each in world.archetypes])
        tables.archetypes["unwanted"] = unwanted[tables.archetypes["index"]]
    return replace(world, tables=tables, wanted=(categories, archetypes))


def _unnamed(setting: str, what: str, named: Sequence[str], names: list[str]) -> Records:
    """For each of `names`, whether a setting leaves it out."""
    for name in named:
        if name not in names:
            raise InputError(f"{setting}: {unknown(what, name, names)}")
    return ~np.isin(names, named)


def _catalog_of(source: Source) -> Catalog:
    return _build(source).catalog
