"""From a file to a `Table`. The format is told from the content, never from the name."""

import csv
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path

from shopsim._types.errors import InputError
from shopsim._world.tables.layout import HEADER_SEARCH_ROWS, find_header, lay_out
from shopsim._world.tables.numerals import is_ambiguous
from shopsim._world.tables.table import Table

_SEPARATORS = ",;\t|"
# Left to choose among every code page, the detector takes a few Western accents for Czech or Baltic letters.
_NARROW_ENCODINGS = ["cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_REMEDY = "Save the products as CSV (UTF-8), TSV or Parquet, with a header and one row for each product."
_SIGNATURES = {
    b"PK\x03\x04": "a spreadsheet workbook or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"%PDF": "a PDF document",
    b"SQLite format": "an SQLite database",
}
_OPENINGS = {r'\s*(\{\s*["}]|\[\s*[\[\]{"])': "JSON", r"\s*<[?!\w][^>]*>\s*<": "XML or HTML"}
_LONGEST_CELL = 2**24


def read_file(path: Path) -> Table:
    data = _read_bytes(path)
    if data.startswith(b"PAR1"):
        return _read_parquet(data)
    return _read_delimited(_decode(data))


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("This is a folder. Give the path of a CSV, TSV or Parquet file.")
        data = path.read_bytes()
        return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("The gzip file is damaged or cut short. Download or compress it again.") from None
    except OSError as error:
        raise InputError(f"Cannot read the file: {error.strerror}. Check the path.") from None


def _decode(data: bytes) -> str:
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(f"This is {what}, which is not supported. {_REMEDY}")
    text = _text_of(data)
    if text is None or re.search(r"[\x00-\x08]", text):
        raise InputError(f"This is binary data, or text in an unknown encoding. {_REMEDY}")
    for opening, what in _OPENINGS.items():
        if re.match(opening, text):
            raise InputError(f"This is {what}, which is not supported. {_REMEDY}")
    return text.rstrip("\x1a")


def _text_of(data: bytes) -> str | None:
    """Valid UTF-8 is taken as such, because the detector reads a short table's `€` as three Windows letters."""
    from charset_normalizer import from_bytes

    wide = b"\0" in data
    if not wide:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    match = from_bytes(data, cp_isolation=_WIDE_ENCODINGS if wide else _NARROW_ENCODINGS, threshold=1.0).best()
    return None if match is None else str(match)


def _read_delimited(text: str) -> Table:
    def fit(separator: str) -> tuple[int, ...]:
        return find_header(list(islice(_records(text, separator), HEADER_SEARCH_ROWS))).fit

    # The limit is global to the process, and its default is shorter than some descriptions.
    limit = csv.field_size_limit(_LONGEST_CELL)
    try:
        separator = max(_SEPARATORS, key=fit)
        return lay_out(list(map(tuple, _records(text, separator, check_quotes=True))))
    finally:
        csv.field_size_limit(limit)


def _records(text: str, separator: str, *, check_quotes: bool = False) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 0
    try:
        for record in reader:
            if check_quotes and reader.line_num > line + 1 and _swallowed_a_row(record, separator):
                raise csv.Error
            line = reader.line_num
            yield record
    except csv.Error:
        if check_quotes:
            raise InputError(f'Line {line + 1} opens a quote (") and does not close it. Close or remove it.') from None


def _swallowed_a_row(record: list[str], separator: str) -> bool:
    """Whether a cell of several lines holds what looks like a whole row. Prose has a space after its commas."""
    bare = re.compile(rf"{re.escape(separator)}(?! )")
    lines = (line for cell in record for line in cell.splitlines()[1:])
    return any(len(bare.findall(line)) >= max(len(record) - 1, 2) for line in lines)


def _read_parquet(data: bytes) -> Table:
    import pyarrow
    import pyarrow.parquet

    try:
        table = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data)).read()
        columns = [[_text(value) for value in column.to_pylist()] for column in table.columns]
    except (pyarrow.ArrowException, OSError, ValueError):
        raise InputError("The Parquet file is damaged or cut short. Download or export it again.") from None
    # Parquet has no header row, so its first product is row 1.
    return lay_out([table.column_names, *zip(*columns, strict=True)], first_row=0)


def _text(value: object) -> str:
    if isinstance(value, float):
        # Seven digits hide the noise of a 32-bit float, and larger amounts keep their cents.
        text = f"{value:.7g}" if abs(value) < 1e5 else f"{value:.2f}".removesuffix(".00")
        return f"{text}0" if is_ambiguous(text.lstrip("-")) else text
    if isinstance(value, Decimal):
        return _text(float(value))
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
