"""How large and how deep a file may be. `docs/your-catalog.md` states the same figures."""

from shopsim._types.errors import InputError

MAX_BYTES = 512 * 2**20  # After unpacking.
MAX_YAML_BYTES = 8 * 2**20
MAX_ROWS = 2_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = 60_000_000
MAX_DEPTH = 32
TOO_DEEP = f"It is nested more than {MAX_DEPTH} levels deep, which is the limit. Flatten it."


def check_bytes(count: int, limit: int | None = None) -> None:
    """Raise an InputError if `count` bytes exceed the limit, which is `MAX_BYTES` unless given."""
    if count > (limit := limit or MAX_BYTES):
        raise InputError(f"It holds more than {limit // 2**20} MB, which is the limit. Use a part of it.")


def check_shape(rows: int, columns: int) -> None:
    """Raise an InputError if a table has too many rows, columns or cells."""
    sizes = ((rows, MAX_ROWS, "rows"), (columns, MAX_COLUMNS, "columns"), (rows * columns, MAX_CELLS, "cells"))
    for count, limit, what in sizes:
        if count > limit:
            raise InputError(f"It has more than {limit:,} {what}, which is the limit. Use a part of it.")
