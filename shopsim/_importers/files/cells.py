"""Converting typed values to the text of cells, and reading lists and mappings back out of that text."""

import ast
import json
import re
from contextlib import suppress
from decimal import Decimal
from typing import Any

_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_LONGEST_LITERAL = 100_000


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float | Decimal):
        # Seven digits hide the noise of a 32-bit float, and larger amounts keep their cents.
        number = float(value)
        text = f"{number:.7g}" if abs(number) < 1e5 else f"{number:.2f}".removesuffix(".00")
        return f"{text}0" if _LIKE_THOUSANDS.fullmatch(text) else text
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, default=str, skipkeys=True) if value else ""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


def unpacked(cell: str) -> Any:
    """The list or mapping in a cell, as JSON or as pandas writes it. Any other cell is returned as it is."""
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if len(cell) < _LONGEST_LITERAL and isinstance(value := ast.literal_eval(cell), list | dict):
                return value
    return cell


def entries(cell: str) -> list[str]:
    """The non-empty items of the list in a cell. Any other cell counts as a list of one."""
    value = unpacked(cell)
    texts = (as_text(each).strip() for each in (value if isinstance(value, list) else [cell]))
    return [text for text in texts if text]
