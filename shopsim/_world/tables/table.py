"""A header and rows of text: what every file reader produces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

SHOWN = 5


class Column(NamedTuple):
    header: str
    cells: Sequence[str]
    row_numbers: Sequence[int]

    def locate(self, cell: str) -> str:
        """Where `cell` first occurs, to open an error message."""
        return f"Row {self.row_numbers[self.cells.index(cell)]}, column {self.header!r}"


@dataclass(frozen=True, kw_only=True)
class Table:
    """Every row is as long as the header. Cells are trimmed, and a missing value is the empty string."""

    header: Sequence[str]
    rows: list[tuple[str, ...]]
    row_numbers: list[int]  # As a spreadsheet would show them.
    notes: list[str] = field(default_factory=list)

    def column(self, index: int) -> Column:
        return Column(self.header[index], self._columns[index], self.row_numbers)

    @cached_property
    def _columns(self) -> list[tuple[str, ...]]:
        return list(zip(*self.rows, strict=True)) or [()] * len(self.header)


def first_few(things: Sequence[object]) -> str:
    more = f" and {len(things) - SHOWN:,} more" if len(things) > SHOWN else ""
    return ", ".join(map(str, things[:SHOWN])) + more


def note_rows(what: str, row_numbers: Sequence[int]) -> list[str]:
    """One note that counts the rows and names the first few, or no note if there are none."""
    if not row_numbers:
        return []
    rows = "row" if len(row_numbers) == 1 else "rows"
    return [f"{what}: {len(row_numbers):,} ({rows} {first_few(row_numbers)})."]
