"""Reading when the events of a log happened."""

import re
from datetime import UTC, datetime

from shopsim._types.errors import InputError
from shopsim._world.files.table import Column

DAY_S = 86_400
_NUMBER = re.compile(r"\d+([.,]\d+)?(e\+?\d+)?", re.IGNORECASE)
_LOCAL = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b,? ?(.*)")
_CLOCK = re.compile(r"(?:(\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?)?", re.IGNORECASE)
_SPREADSHEET_DAYS = range(20_000, 80_000)


def read_seconds(column: Column, *, days_ago: bool) -> list[float]:
    """On any one scale, since only their differences count."""
    cells = list(dict.fromkeys(column.cells))
    day_first = _is_day_first(column, cells)
    seconds = {}
    for cell in cells:
        try:
            seconds[cell] = -DAY_S * _number(cell) if days_ago else _moment(cell, day_first=day_first)
        except (ValueError, OverflowError):
            wanted = "a number of days" if days_ago else "a date such as 2024-03-31 14:05, or a Unix time"
            raise InputError(f"{column.locate(cell)}: {cell[:40]!r} should be {wanted}.") from None
    return [seconds[cell] for cell in column.cells]


def _number(cell: str) -> float:
    if not _NUMBER.fullmatch(cell) or (number := float(cell.replace(",", "."))) > 1e20:
        raise ValueError
    return number


def _is_day_first(column: Column, cells: list[str]) -> bool:
    """A number above 12 settles it for the whole column. Dates with dots always start with the day."""
    dates = [match for cell in cells if (match := _LOCAL.match(cell))]
    if any(int(date[1]) > 12 or date[2] == "." for date in dates):
        return True
    doubtful = [date[0] for date in dates if int(date[1]) != int(date[3])]
    if doubtful and all(int(date[3]) <= 12 for date in dates):
        raise InputError(
            f"{column.locate(doubtful[0])}: {doubtful[0]!r} could start with the day or the month. "
            "Write dates as 2024-03-31."
        )
    return False


def _moment(cell: str, *, day_first: bool) -> float:
    if _NUMBER.fullmatch(cell) and not re.fullmatch(r"(19|20)\d{6}", cell):
        number = _number(cell)
        while number > 1e11:  # Milliseconds, and finer.
            number /= 1000
        return number * DAY_S if int(number) in _SPREADSHEET_DAYS else number
    if (date := _LOCAL.match(cell)) and (clock := _CLOCK.fullmatch(date[5])):
        day, month = (date[1], date[3]) if day_first else (date[3], date[1])
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        hour = hour % 12 + 12 * (clock[4].lower() == "pm") if clock[4] else hour
        moment = datetime(int(date[4]) + 2000 * (len(date[4]) == 2), int(month), int(day), hour, minute, second)
    else:
        moment = datetime.fromisoformat(cell.upper().removesuffix(" UTC").replace("/", "-"))
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
