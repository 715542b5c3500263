"""Reading a user's file into rows of text. The format is told from the content, never from the name."""

import re
from pathlib import Path

from shopsim._importers.files.delimited import read_delimited
from shopsim._importers.files.raw import decode, read_bytes
from shopsim._importers.files.sheets import read_parquet, read_workbook
from shopsim._importers.files.structured import parse_json, parse_xml, records_to_grid
from shopsim._importers.files.table import Grid, Hints, Subject
from shopsim._types.errors import InputError

_REFUSED = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel workbook",
    b"%PDF": "a PDF document",
    b"SQLite format": "an SQLite database",
}
_NO_HINTS = Hints()
_XML = re.compile(rb"\s*<(\?xml|!|\w[^>]*>\s*<)")
_MARKS_AND_PADDING = b"\xef\xbb\xbf\xfe\xff\0"  # The bytes of byte-order marks, and UTF-16's zeros.


def read_grid(path: Path, subject: Subject, hints: Hints = _NO_HINTS) -> Grid:
    data = read_bytes(path)
    for signature, what in _REFUSED.items():
        if data.startswith(signature):
            raise InputError(f"This is {what}, which is not supported. Save it as CSV or xlsx.")
    if data.startswith(b"PAR1"):
        return read_parquet(data)
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, subject, hints)
    if _XML.match(data[:4096].translate(None, _MARKS_AND_PADDING)):
        # XML declares its own encoding, so the parser gets the bytes unless the user has named another.
        return records_to_grid(parse_xml(decode(data, hints.encoding)[0] if hints.encoding else data), subject, "XML")
    text, encoding = decode(data, hints.encoding)
    del data
    if re.match(r'\s*(\{\s*["}]|\[\s*[\[\]{])', text):
        return records_to_grid(parse_json(text), subject, "JSON")
    return read_delimited(text, encoding, subject, hints)
