"""Finding the header and the products among a sheet's rows, past titles, blank rows and totals."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shopsim._types.errors import InputError
from shopsim._world.tables.roles import role_of
from shopsim._world.tables.table import Table, note_rows
from shopsim._world.tables.words import vocabulary

HEADER_SEARCH_ROWS = 50
_MISSING = vocabulary(
    r"- -- \N ? n/a n.a. na nan null unknown #n/a #value! #ref! #div/0! <na>".lower() + " \u2013 \u2014"
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad"))
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|average):?", re.IGNORECASE)
_EXCEL_TEXT = re.compile(r"""^="(.*)"$|^'(\d+)$""")

Rows = Sequence[Sequence[str]]


class Header(NamedTuple):
    fit: tuple[int, ...]  # Higher for a row that looks more like a header.
    position: int


def find_header(records: Rows) -> Header:
    """The first row that names a price and the most other known columns."""
    found = [Header(_fit(record), position) for position, record in enumerate(records[:HEADER_SEARCH_ROWS])]
    return max(found, key=lambda header: header.fit, default=Header((), 0))


def _fit(record: Sequence[str]) -> tuple[int, ...]:
    names = [name for name in map(_clean, record) if name]
    roles = {match.role for name in names if len(name) < 80 and (match := role_of(name))}
    return len(names) > 1, "price" in roles, len(roles), len(names)


def lay_out(records: Rows, *, first_row: int = 1) -> Table:
    clean = cache(_clean)
    if not any(clean(cell) for record in records for cell in record):
        raise InputError("The file is empty. It needs a header and one row for each product.")
    start = find_header(records).position
    header = tuple(map(clean, records[start]))
    named = max((index + 1 for index, name in enumerate(header) if name), default=0)
    rows, row_numbers = [], []
    skipped = [number for number, record in enumerate(records[:start], first_row) if any(map(clean, record))]
    for number, record in enumerate(records[start + 1 :], first_row + start + 1):
        row = tuple(map(clean, record))
        if not any(row):
            continue
        if _is_remark(row, named) or row == header:
            skipped.append(number)
            continue
        if len(row) < named or any(row[len(header) :]):
            raise _ragged(number, len(row), len(header))
        rows.append((row + ("",) * (len(header) - len(row)))[: len(header)])
        row_numbers.append(number)
    notes = note_rows("Titles, totals and other rows that are not products, left out", skipped)
    return Table(header=header, rows=rows, row_numbers=row_numbers, notes=notes)


def _clean(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE).translate(_FULL_WIDTH))
    cell = " ".join(cell.split())
    if cell.startswith(("=", "'")):
        cell = _EXCEL_TEXT.sub(r"\1\2", cell)
    return "" if cell.lower() in _MISSING else cell


def _is_remark(row: tuple[str, ...], width: int) -> bool:
    """A footnote, a comment or a row of totals."""
    first, *rest = filter(None, row)
    if len(row) < width and (not rest or first.startswith("#")):
        return True
    return bool(_TOTAL.fullmatch(first)) and not any(cell[0].isalpha() for cell in rest)


def _ragged(number: int, cells: int, columns: int) -> InputError:
    fix = (
        "Put quotes around any cell that contains the separator."
        if cells > columns
        else "Add the missing cells, even if they are empty, and check that the file is complete."
    )
    return InputError(f"Row {number} has {cells} cells, but the header has {columns}. {fix}")
