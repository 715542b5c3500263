"""Reading a file of products, and inferring its categories and attributes.

`files` gives a table, `shops` says what its columns mean, `variants` folds its rows, and `assemble` builds the stock.
"""

import gc
from dataclasses import replace
from pathlib import Path

from shopsim._catalog.stock import Stock
from shopsim._importers.files import read_grid
from shopsim._importers.files.header import lay_out
from shopsim._importers.files.table import Hints, Subject
from shopsim._importers.products.assemble import assemble
from shopsim._importers.products.exported import is_exported, read_exported
from shopsim._importers.products.mapping import Mapping
from shopsim._importers.products.roles import role_of
from shopsim._importers.values.words import header_key
from shopsim._types.errors import within

__all__ = ["read_table"]


def read_table(path: Path, mapping: Mapping | None = None) -> Stock:
    """The catalog in a file of products. It depends on the content and the mapping, never on the file's name."""
    mapping, was_collecting = mapping or Mapping(format=1, file=path.name or "."), gc.isenabled()
    named = {header_key(name): role for role, name in mapping.columns.items() if name}
    subject = Subject("product", lambda name: named.get(header_key(name)) or _role(name), "price", "variants")
    gc.disable()  # It would go through the millions of cells again and again, and they hold no cycles.
    try:
        with within(path):
            grid = read_grid(path, subject, Hints(mapping.encoding, mapping.separator, mapping.sheet))
            table, format = lay_out(grid, subject, mapping.header_row), grid.format
            if is_exported(table):
                return read_exported(table, grid)
            del grid
            return assemble(replace(table, decimal_mark=mapping.decimal_mark or ""), mapping, format)
    finally:
        if was_collecting:
            gc.enable()


def _role(header: str) -> str | None:
    return "price" if header == "pricing" else (match := role_of(header)) and match.role
