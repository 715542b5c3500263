"""Reading a file of products, and inferring its categories and attributes.

`files` gives a table, `shops` says what its columns mean, `variants` folds its rows, and `assemble` builds the stock.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from shopsim._catalog.stock import Stock
from shopsim._importers.files import read_grid
from shopsim._importers.files.header import lay_out
from shopsim._importers.files.table import Grid, Hints, Subject, Table
from shopsim._importers.products.assemble import Shop, assemble, survey
from shopsim._importers.products.exported import is_exported, read_exported
from shopsim._importers.products.mapping import Mapping
from shopsim._importers.products.roles import role_of
from shopsim._importers.values.words import header_key
from shopsim._types.errors import InputError, within
from shopsim._types.versions import PRESETS

__all__ = ["read_shop", "read_table"]


def read_table(path: Path, mapping: Mapping | None = None, version: int = 0) -> Stock:
    """The catalog in a file of products. It depends on the content and the mapping, never on the file's name."""
    mapping, has_needs = mapping or _no_mapping(path), PRESETS[version].needs
    with _reading(path):
        table, grid = _table(path, mapping)
        if is_exported(table):
            return read_exported(table, grid, has_needs=has_needs)
        format = grid.format
        del grid
        return assemble(survey(table, mapping, format, has_needs=has_needs), mapping)


def read_shop(path: Path, mapping: Mapping | None = None) -> Shop:
    """The file's products and categories as a version with needs has them, for drafting a mapping."""
    mapping = mapping or _no_mapping(path)
    with _reading(path):
        table, grid = _table(path, mapping)
        if is_exported(table):
            raise InputError("It is an exported catalog, which holds its own definitions. Give the shop's file.")
        return survey(table, mapping, grid.format, has_needs=True)


def _no_mapping(path: Path) -> Mapping:
    return Mapping(format=1, file=path.name or ".")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    was_collecting = gc.isenabled()
    gc.disable()  # It would go through the millions of cells again and again, and they hold no cycles.
    try:
        with within(path):
            yield
    finally:
        if was_collecting:
            gc.enable()


def _table(path: Path, mapping: Mapping) -> tuple[Table, Grid]:
    named = {header_key(name): role for role, name in mapping.columns.items() if name}
    subject = Subject("product", lambda name: named.get(header_key(name)) or _role(name), "price", "variants")
    grid = read_grid(path, subject, Hints(mapping.encoding, mapping.separator, mapping.sheet))
    return replace(lay_out(grid, subject, mapping.header_row), decimal_mark=mapping.decimal_mark or ""), grid


def _role(header: str) -> str | None:
    return "price" if header == "pricing" else (match := role_of(header)) and match.role
