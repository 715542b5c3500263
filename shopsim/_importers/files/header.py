"""Finding the header and the records among a sheet's rows, past titles, blank rows and totals."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shopsim._importers.files.table import Grid, Subject, Table, note_rows
from shopsim._types.errors import InputError

HEADER_SEARCH_ROWS = 50
_MISSING = {"-", "--", "\u2013", "\u2014", r"\n", "?", "n/a", "n.a.", "na", "nan", "null", "unknown", "<na>"}
_MISSING |= {"#n/a", "#value!", "#ref!", "#div/0!"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad"))
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|average):?", re.IGNORECASE)
_EXCEL_TEXT = re.compile(r"""^="(.*)"$|^'(\d+|[-+=@'].*)$""")


class Header(NamedTuple):
    """A row that may be the header."""

    fit: tuple[int, ...]  # Higher for a row that looks more like a header.
    position: int  # Its index among the rows.


def find_header(records: Sequence[Sequence[str]], subject: Subject) -> Header:
    """The first of the rows that look most like a header: naming the vital column, then the most known ones."""
    found = [Header(_fit(record, subject), position) for position, record in enumerate(records[:HEADER_SEARCH_ROWS])]
    return max(found, key=lambda header: header.fit, default=Header((), 0))


def _fit(record: Sequence[str], subject: Subject) -> tuple[int, ...]:
    names = [name for name in map(clean, record) if name]
    roles = {role for name in names if len(name) < 80 and (role := subject.role_of(name))}
    return len(names) > 1, subject.vital in roles, len(roles), len(names)


def lay_out(grid: Grid, subject: Subject, header_row: int | None = None) -> Table:
    records, first_row, cleaned = grid.rows, int(grid.is_sheet), cache(clean)
    if not any(cleaned(cell) for record in records for cell in record):
        raise InputError(f"The file is empty. It needs a header and one row for each {subject.thing}.")
    if header_row and header_row > len(records):
        raise InputError(f"header_row is {header_row}, but the file has only {len(records)} rows.")
    start = (header_row - 1 if header_row else find_header(records, subject).position) if grid.is_sheet else 0
    header = tuple(map(cleaned, records[start]))
    named = max((index + 1 for index, name in enumerate(header) if name), default=0)
    rows, row_numbers = [], []
    skipped = [number for number, record in enumerate(records[:start], first_row) if any(map(cleaned, record))]
    for number, record in enumerate(records[start + 1 :], first_row + start + 1):
        row = tuple(map(cleaned, record))
        if not any(row):
            continue
        if grid.is_sheet and (_is_remark(row, named) or row == header):
            skipped.append(number)
            continue
        if len(row) != len(header):
            if len(row) < named or any(row[len(header) :]):
                raise _ragged(number, len(row), len(header))
            row = (row + ("",) * (len(header) - len(row)))[: len(header)]
        rows.append(row)
        row_numbers.append(number)
    notes = [*grid.notes, *note_rows(f"Titles, totals and other rows that are no {subject.thing}, left out", skipped)]
    columns: list[Sequence[str]] = [[row[index] for row in rows] for index in range(len(header))]
    return Table(header=list(header), columns=columns, row_numbers=row_numbers, notes=notes)


def clean(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE).translate(_FULL_WIDTH))
    cell = " ".join(cell.split())
    if not cell.isprintable():
        cell = _UNPRINTABLE.sub("", cell)
    if cell.startswith(("=", "'")):
        cell = _EXCEL_TEXT.sub(r"\1\2", cell)
    return "" if cell.lower() in _MISSING else cell


def _is_remark(row: tuple[str, ...], width: int) -> bool:
    """Whether the row is a footnote, a comment or a row of totals."""
    first = row[0] or next(filter(None, row))
    if len(row) < width and (row.count("") == len(row) - 1 or first.startswith("#")):
        return True
    return bool(_TOTAL.fullmatch(first)) and sum(cell[:1].isalpha() for cell in row) == 1


def _ragged(number: int, cells: int, columns: int) -> InputError:
    fix = (
        "Put quotes around any cell that contains the separator."
        if cells > columns
        else "Add the missing cells, even if they are empty, and check that the file is complete."
    )
    return InputError(f"Row {number} has {cells} cells, but the header has {columns}. {fix}")
