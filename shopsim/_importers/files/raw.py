"""Reading a file's bytes, and decoding them to text."""

import gzip
import re
import zlib
from pathlib import Path

from chardet import detect

from shopsim._types import file_limits
from shopsim._types.errors import InputError

# Left to choose among every code page, the detector takes a few Western accents for Czech or Baltic letters.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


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
    """The text and the name of its encoding, which is detected unless it is given."""
    if not encoding:
        encoding = detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    try:
        text = data.decode(encoding) if encoding else None
    except (UnicodeError, LookupError) as error:
        raise InputError(f"It cannot be read as {encoding}: {error}. Save it as UTF-8.") from None
    if text is None or re.search(r"[\x00-\x08]", text):
        raise InputError("This is binary data, or text in an unknown encoding. Save it as CSV in UTF-8, or as xlsx.")
    return text.removeprefix("\ufeff").rstrip("\x1a"), "utf-8" if encoding in ("ascii", "utf-8-sig") else str(encoding)
