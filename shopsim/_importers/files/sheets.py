"""Reading Excel workbooks and Parquet files."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from shopsim._importers.files.cells import as_text
from shopsim._importers.files.header import HEADER_SEARCH_ROWS, find_header
from shopsim._importers.files.table import Grid, Hints, Subject
from shopsim._types import file_limits
from shopsim._types.errors import InputError, first_few, unknown

_CURRENCY_FORMAT = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥₹])")


def read_parquet(data: bytes) -> Grid:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        file_limits.check_shape(file.metadata.num_rows, len(file.schema_arrow))
        rows, size = [tuple(file.schema_arrow.names)], 0
        for batch in file.iter_batches(1024):
            file_limits.check_bytes(size := size + batch.nbytes)
            rows += zip(*(map(as_text, column.to_pylist()) for column in batch.columns), strict=True)
    except InputError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError):
        raise InputError("The Parquet file is damaged or cut short. Download or export it again.") from None
    return Grid(rows, "Parquet")


def read_workbook(data: bytes, subject: Subject, hints: Hints) -> Grid:
    import openpyxl

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        file_limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which hold no data.
            sheets = {each.title: each for each in openpyxl.load_workbook(io.BytesIO(data), True, data_only=True)}
            if hints.sheet is not None and hints.sheet not in sheets:
                raise InputError(unknown("sheet", hints.sheet, sheets))
            openings = {name: list(islice(_rows(sheet), HEADER_SEARCH_ROWS)) for name, sheet in sheets.items()}
            name = hints.sheet or max(sheets, key=lambda name: find_header(openings[name], subject).fit[:3])
            rows = list(_rows(sheets[name]))
            _fill_merged(rows, archive.read(sheets[name]._worksheet_path))  # type: ignore[attr-defined]
    except InputError:
        raise
    except Exception:  # openpyxl lets out whatever its parts raise.
        raise InputError("This is a damaged workbook, or another zip archive. Save it as xlsx, or unzip it.") from None
    width = max(map(len, rows), default=0)
    file_limits.check_shape(len(rows), width)
    # A row of one cell stays short, which marks it as a remark.
    rows = [row + [""] * (width - len(row)) if len(row) > 1 else row for row in rows]
    others = [repr(other) for other in sheets if other != name and any(map(any, openings[other]))]
    notes = (f"Only the sheet {name!r} was read, and not {first_few(others)}.",) if others else ()
    return Grid(rows, f"the sheet {name!r} of a workbook", is_sheet=True, notes=notes)


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs record the wrong ones.
    for number, cells in enumerate(sheet.iter_rows()):
        row = list(map(_shown, cells))
        while row and not row[-1]:
            row.pop()
        file_limits.check_shape(number, len(row))
        yield row


def _fill_merged(rows: list[list[str]], sheet: bytes) -> None:
    """Copies a merged cell down the rows that it spans, found in the XML since openpyxl's stream omits them."""
    from openpyxl.utils import column_index_from_string

    for letters, first, last in re.findall(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', sheet):
        column = column_index_from_string(letters.decode()) - 1
        top, *below = rows[int(first) - 1 : int(last)] or [[]]
        for row in below:
            if column < min(len(top), len(row)):
                row[column] = top[column]


def _shown(cell: Any) -> str:
    """The cell's text, with the currency or percent sign that its format adds."""
    if type(cell.value) not in (int, float):
        return as_text(cell.value)
    if re.search(r'(?<!["\\])%', cell.number_format):
        return f"{as_text(100.0 * cell.value)}%"
    sign = _CURRENCY_FORMAT.search(cell.number_format)
    return f"{sign[1] or sign[2]}{as_text(cell.value)}" if sign else as_text(cell.value)
