"""Reading text whose cells are separated by commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from shopsim._importers.files.header import HEADER_SEARCH_ROWS, find_header
from shopsim._importers.files.table import Grid, Hints, Subject
from shopsim._types import file_limits
from shopsim._types.errors import InputError

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_LONGEST_CELL = 2**24
_OPENING = 2**22  # Characters in which to look for the header.
_BATCH = 10_000


def read_delimited(text: str, encoding: str, subject: Subject, hints: Hints) -> Grid:
    def fit(separator: str) -> tuple[int, ...]:
        return find_header(list(islice(_records(text[:_OPENING], separator), HEADER_SEARCH_ROWS)), subject).fit

    # The limit is global to the process, and its default is shorter than some descriptions.
    limit = csv.field_size_limit(_LONGEST_CELL)
    try:
        separator = hints.separator or max(_SEPARATORS, key=fit)
        try:
            rows = _rows(_records(text, separator, check_quotes=True))
        except _OpenQuoteError:
            # Feeds separated by tabs often quote nothing, so that a cell may start with a quotation mark.
            if separator != "\t" or len({line.count("\t") for line in text.split("\n") if line.strip()}) > 1:
                raise
            rows = _rows(line.split("\t") for line in text.split("\n"))
    finally:
        csv.field_size_limit(limit)
    return Grid(rows, f"text in {encoding}, separated by {_SEPARATORS.get(separator, separator)}", is_sheet=True)


class _OpenQuoteError(InputError):
    """A quoted cell is never closed."""


def _rows(records: Iterator[list[str]]) -> list[tuple[str, ...]]:
    """The records as tuples that share equal cells, which halves the memory that a large table takes."""
    rows: list[tuple[str, ...]] = []
    shared = dict[str, str]().setdefault
    while batch := [tuple(map(shared, record, record)) for record in islice(records, _BATCH)]:
        rows += batch
        file_limits.check_shape(len(rows) - 1, max(map(len, batch)))
    return rows


def _records(text: str, separator: str, *, check_quotes: bool = False) -> Iterator[list[str]]:
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    line = start = 0
    try:
        for record in reader:
            end = source.tell()
            if check_quotes and reader.line_num > line + 1 and _swallowed_a_row(record, separator):
                # A quote that was left open runs on to the end, or to one in the middle of a cell. Strict reading
                # refuses both, and takes a cell that is properly closed.
                list(csv.reader([text[start:end]], delimiter=separator, skipinitialspace=True, strict=True))
            line, start = reader.line_num, end
            yield record
    except csv.Error:
        if check_quotes:
            message = f'Line {line + 1} opens a quote (") and does not close it. Close or remove it.'
            raise _OpenQuoteError(message) from None


def _swallowed_a_row(record: list[str], separator: str) -> bool:
    """Whether a cell of several lines holds what looks like a whole row. Prose has a space after its commas."""
    bare = re.compile(rf"{re.escape(separator)}(?! )")
    lines = (line for cell in record for line in cell.splitlines()[1:])
    return any(len(bare.findall(line)) >= max(len(record) - 1, 2) for line in lines)
