"""What a file holds, as text: a `Grid` as it was saved, and a `Table` once its header is found."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from shopsim._types.errors import first_few


class Subject(NamedTuple):
    """What a file is expected to be about, which helps to find its header and its records."""

    thing: str  # What one row is, for messages: "product".
    role_of: Callable[[str], str | None]  # The role of the column with this header, such as "price".
    vital: str  # The role that some column is sure to have.
    nested: str = ""  # The key of a list inside a record whose entries are rows of their own.


class Hints(NamedTuple):
    """What the user has said about how a file is saved. Whatever is None is detected."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None


class Grid(NamedTuple):
    """A file's rows of text, before the header is found. A list or a mapping is in its cell as JSON."""

    rows: Sequence[Sequence[str]]
    format: str  # How the file is saved, in words for the user.
    # Whether titles and totals may surround the table. Otherwise the names come first, and the first record is row 1.
    is_sheet: bool = False
    notes: tuple[str, ...] = ()  # What to tell the user about parts that were not read.


class Column(NamedTuple):
    """One column of a table, with what an error message needs to point at a cell."""

    header: str
    cells: Sequence[str]
    row_numbers: Sequence[int]
    decimal_mark: str = ""  # "." or "," if the user has stated it.

    def locate(self, cell: str) -> str:
        """Where `cell` first occurs, to open an error message."""
        return f"Row {self.row_numbers[self.cells.index(cell)]}, column {self.header!r}"

    def rows_with(self, cells: Container[str]) -> list[int]:
        """The numbers of the rows whose cell is one of these."""
        return [number for number, cell in zip(self.row_numbers, self.cells, strict=True) if cell in cells]


@dataclass(frozen=True, kw_only=True)
class Table:
    """Named columns of trimmed text, in which a missing value is the empty string."""

    header: list[str]
    columns: list[Sequence[str]]
    row_numbers: Sequence[int]  # As a spreadsheet would show them.
    notes: list[str] = field(default_factory=list)  # What was left out or replaced, for the user. Readers add to it.
    decimal_mark: str = ""  # "." or "," if the user has stated it.

    def __len__(self) -> int:
        return len(self.row_numbers)

    def column(self, index: int | None) -> Column:
        """The column at this index, or for None a column of empty cells."""
        header, cells = ("", [""] * len(self)) if index is None else (self.header[index], self.columns[index])
        return Column(header, cells, self.row_numbers, self.decimal_mark)

    def add(self, header: str, cells: Iterable[str]) -> int:
        self.header.append(header)
        self.columns.append(list(cells))
        return len(self.header) - 1

    def take(self, rows: Sequence[int]) -> "Table":
        """A table of only the rows at these indices, which must be in rising order."""
        if len(rows) == len(self):
            return self
        columns: list[Sequence[str]] = [list(map(cells.__getitem__, rows)) for cells in self.columns]
        return replace(self, columns=columns, row_numbers=[self.row_numbers[row] for row in rows])


def note_rows(what: str, row_numbers: Sequence[int]) -> list[str]:
    """One note that counts the rows and names the first few, or no note if there are none."""
    if not row_numbers:
        return []
    rows = "row" if len(row_numbers) == 1 else "rows"
    return [f"{what}: {len(row_numbers):,} ({rows} {first_few(row_numbers)})."]
