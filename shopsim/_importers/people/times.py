"""Reading when the events of a log happened."""

import re
from datetime import UTC, datetime

from dateutil.parser import parse

from shopsim._importers.files.table import Column
from shopsim._importers.values.decimals import read_numbers
from shopsim._types.errors import InputError

DAY_S = 86_400
_NUMBER = re.compile(r"\d{1,20}([.,]\d+)?(e\+?\d\d?)?", re.IGNORECASE)
_LOCAL = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b.*")
_SPREADSHEET_DAYS = range(20_000, 80_000)


def read_seconds(column: Column, *, days_ago: bool) -> list[float]:
    """Each event's time in seconds: since 1970, or with `days_ago` a negative count from now."""
    if "" in column.cells:
        raise InputError(f"{column.locate('')}: The cell is empty. Give every event its time, or remove the row.")
    if days_ago:
        return [-DAY_S * (days or 0.0) for days in read_numbers(column, "a number of days")]
    cells = list(dict.fromkeys(column.cells))
    day_first, seconds = _is_day_first(column, cells), {}
    for cell in cells:
        try:
            seconds[cell] = _moment(cell, day_first=day_first)
        except (ValueError, OverflowError):
            wanted = "a date such as 2024-03-31 14:05, or a Unix time"
            raise InputError(f"{column.locate(cell)}: {cell[:40]!r} should be {wanted}.") from None
    return [seconds[cell] for cell in column.cells]


def _is_day_first(column: Column, cells: list[str]) -> bool:
    """Whether dates start with the day, as dots or a first number above 12 show. Raises if it could be either."""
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
        number = float(cell.replace(",", "."))
        while number > 1e11:  # Milliseconds, and finer.
            number /= 1000
        return number * DAY_S if int(number) in _SPREADSHEET_DAYS else number
    try:
        moment = datetime.fromisoformat(cell)
    except ValueError:
        if not (_LOCAL.match(cell) or re.search(r"\b\d{4}\b", cell)):  # The parser would take the year from the clock.
            raise
        moment = parse(cell.upper(), default=datetime(2000, 1, 1), dayfirst=day_first and bool(_LOCAL.match(cell)))
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
