"""Reading a plain table of products, one to a row, and inferring its categories and attributes.

`files` turns a file into a `Table` and `assemble` turns a `Table` into a `Stock`, so a reader for another format only
has to produce a `Table`.
"""

from pathlib import Path

from shopsim._types.errors import InputError
from shopsim._world.stock import Stock
from shopsim._world.tables.assemble import assemble
from shopsim._world.tables.files import read_file

__all__ = ["read_table"]


def read_table(path: Path) -> Stock:
    """The products in a CSV, TSV or Parquet file. The result depends on the file's content alone."""
    try:
        return assemble(read_file(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
