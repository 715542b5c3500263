"""Reading ratings and review counts."""

import re

from shopsim._importers.files.table import Column, note_rows
from shopsim._importers.values.decimals import NUMERAL, read_numerals

_SCALES = (5, 10, 100)
_RATING = re.compile(r"(\d{1,3}(?:[.,]\d+)?)(?![\d.,])")
_OUT_OF = re.compile(r"(?:/|of|\b[01] ?(?:-|to))[ _]?(5|10|20|100)\b", re.IGNORECASE)
_COUNT = re.compile(rf"\(?({NUMERAL}) ?(k\b)?", re.IGNORECASE)
# So few ratings above a scale's top are slips, and do not move the column to the next scale.
_SLIPS = 0.02


def read_ratings(column: Column, notes: list[str], inferred: list[str]) -> list[float | None]:
    """Each row's rating on a scale of 1 to 5, or None. A zero in the file means that nobody has rated it."""
    scores = {
        cell: float(match[1].replace(",", "."))
        for cell in dict.fromkeys(column.cells)
        if (match := _RATING.match(cell))
    }
    top = _stated_top(column.header) or _likely_top([scores[cell] for cell in column.cells if cell in scores])
    tops = {cell: _stated_top(cell) or top for cell in scores}
    ratings = {
        cell: max(1.0, round(5 * score / tops[cell], 2)) for cell, score in scores.items() if 0 < score <= tops[cell]
    }
    if top != 5:
        inferred.append(f"Ratings in {column.header!r} were read as out of {top}, and rescaled to 5.")
    unread = column.rows_with({cell for cell in column.cells if cell and cell not in ratings and scores.get(cell) != 0})
    notes += note_rows(f"Unreadable ratings in {column.header!r}, left empty", unread)
    return [ratings.get(cell) for cell in column.cells]


def read_counts(column: Column, notes: list[str]) -> list[int]:
    matches = {cell: match for cell in dict.fromkeys(column.cells) if (match := _COUNT.match(cell))}
    # A count is whole, so three digits after a mark are thousands.
    numerals = {cell: re.sub(r"[.,](?=\d{3}(?!\d))", "", match[1]) for cell, match in matches.items()}
    values = read_numerals({numeral: cell for cell, numeral in numerals.items()}, column)
    counts = {
        cell: round(values[numeral] * (1000 if matches[cell][2] else 1))
        for cell, numeral in numerals.items()
        if numeral in values
    }
    unread = column.rows_with(set(column.cells) - {"", *counts})
    notes += note_rows(f"Unreadable counts in {column.header!r}, taken as 0", unread)
    return [counts.get(cell, 0) for cell in column.cells]


def _stated_top(text: str) -> int:
    match = _OUT_OF.search(text)
    return int(match[1]) if match else 100 if "%" in text else 0


def _likely_top(scores: list[float]) -> int:
    slips = max(_SLIPS * len(scores), len(scores) >= 10)
    fitting = (top for top in _SCALES if sum(score > top for score in scores) <= slips)
    return next(fitting, _SCALES[-1])
