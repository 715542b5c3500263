"""A file's bytes, and their text."""

import gzip
import re
import zlib
from contextlib import suppress
from pathlib import Path

from shopsim._types import file_limits
from shopsim._types.errors import InputError

# Left to choose among every code page, the detector takes a few Western accents for Czech or Baltic letters.
_NARROW_ENCODINGS = ["cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("This is a folder. Give the path of a file.")
        file_limits.check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            data = (gzip.open(file) if file.peek(2).startswith(b"\x1f\x8b") else file).read(file_limits.MAX_BYTES + 1)  # noqa: SIM115
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("The gzip file is damaged or cut short. Download or compress it again.") from None
    except OSError as error:
        raise InputError(f"Cannot read the file: {error.strerror}. Check the path.") from None
    file_limits.check_bytes(len(data))
    return data


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    encoding = encoding or _encoding_of(data)
    try:
        text = data.decode(encoding) if encoding else "\0"
    except (UnicodeError, LookupError) as error:
        raise InputError(f"It cannot be read as {encoding}: {error}. Save it as UTF-8.") from None
    if re.search(r"[\x00-\x08]", text):
        raise InputError("This is binary data, or text in an unknown encoding. Save it as CSV in UTF-8, or as xlsx.")
    return text.removeprefix("\ufeff").rstrip("\x1a"), str(encoding).replace("_", "-")


def _encoding_of(data: bytes) -> str | None:
    """Valid UTF-8 is taken as such, because the detector reads a short table's `€` as three Windows letters."""
    from charset_normalizer import from_bytes

    wide = b"\0" in data
    if not wide:
        with suppress(UnicodeDecodeError):
            data.decode()
            return "utf-8"
        if (declared := _DECLARED.match(data)) and declared[1].lower() != b"utf-8":
            return declared[1].decode()
    match = from_bytes(data, cp_isolation=_WIDE_ENCODINGS if wide else _NARROW_ENCODINGS, threshold=1.0).best()
    return None if match is None else match.encoding
